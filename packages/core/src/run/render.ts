import { escapeControls, MAX_JSON_DEPTH, type Redactor } from "@rungrad/envelope";
import type { Render, View } from "../definition/command.js";
import type { Host, Session } from "./host.js";

// biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes start with one.
const COLOR_CODES = /(\x1b\[[\d;]*m)/;

/**
 * Calls an author's `render`. Its data is cleaned first, so it can neither cut a secret in half nor pass on an escape
 * sequence. Any colour code in its text is therefore the author's own, and may reach a terminal.
 */
export function renderText({ host }: Session, render: Render<never>, value: unknown, view?: View): Promise<string> {
  const clean = (text: string) => host.redactor.redact(text).replaceAll("\x1b", "\\u001b");
  return viewText(host, (shown) => render(mapStrings(value, clean, []) as never, shown), view);
}

/** Tells a writer what stdout is like, and makes its text fit to go there. */
export async function viewText(host: Host, write: (view: View) => unknown, view = viewOf(host)): Promise<string> {
  const text = await write(view);
  if (typeof text === "object" && text !== null) throw new TypeError("render must return a string");
  return screen(String(text ?? ""), COLOR_CODES, () => view.color, host.redactor);
}

/** Looking at the terminal takes time, and most renders never ask. */
function viewOf(host: Host): View {
  return {
    get columns() {
      return host.terminal?.("stdout")?.columns;
    },
    get color() {
      return host.terminal?.("stdout")?.color === true;
    },
  };
}

/** Spells out control characters, except for the `allowed` sequences, which are kept on a terminal or else dropped. */
export function screen(text: string, allowed: RegExp, keeps: () => boolean, { redact }: Redactor): string {
  const parts = redact(text).split(allowed);
  const keep = parts.length > 1 && keeps();
  const screened = parts.map((part, index) => (index % 2 === 0 ? escapeControls(part) : keep ? part : ""));
  // Dropping a sequence can join the halves of a secret.
  return parts.length > 1 ? redact(screened.join("")) : screened.join("");
}

/** Copies only what changes, and keeps each object's type. */
function mapStrings(value: unknown, map: (text: string) => string, ancestors: object[]): unknown {
  if (typeof value === "string") return map(value);
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return value;
  if (ancestors.includes(value) || ancestors.length > MAX_JSON_DEPTH) return value;

  const keys = value instanceof Map || value instanceof Set || Array.isArray(value) ? undefined : Object.keys(value);
  const before: unknown[] = keys ? Object.values(value) : [...(value as Iterable<unknown>)];
  ancestors.push(value);
  const after = before.map((item) => mapStrings(item, map, ancestors));
  ancestors.pop();
  const isSame = after.every((item, index) => Object.is(item, before[index]));
  if (isSame && !keys?.some((key) => map(key) !== key)) return value;

  if (value instanceof Set) return new Set(after);
  if (value instanceof Map) return new Map(after as [unknown, unknown][]);
  if (!keys) return after;
  const copy = Object.fromEntries(keys.map((key, index) => [map(key), after[index]]));
  return Object.setPrototypeOf(copy, Object.getPrototypeOf(value));
}
