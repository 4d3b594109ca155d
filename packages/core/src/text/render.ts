import type { Render, View } from "../model/command.js";
import type { Host } from "../model/host.js";
import type { MaybePromise } from "../model/input.js";
import { cleanData } from "./clean-data.js";
import { safeText } from "./safe-text.js";

// biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes start with one.
const COLOR_CODES = /(\x1b\[[\d;:]*m)/;

/**
 * Calls an author's `render`. Its data is cleaned first, so it can neither cut a secret in half nor pass on an escape
 * sequence. Any colour code in its text is therefore the author's own, and may reach a terminal.
 */
export function renderText(host: Host, render: Render<never>, value: unknown, view: View): MaybePromise<string> {
  const text = render(cleanData(value, host.redactor) as never, view);
  return text instanceof Promise ? text.then((done) => fitText(host, done, view)) : fitText(host, text, view);
}

/** Makes what a render gave fit to go to stdout. */
export function fitText({ redactor }: Host, text: unknown, view: View): string {
  if (typeof text === "object" && text !== null) throw new TypeError("render must return a string");
  return safeText(String(text ?? ""), redactor.redactData, { sequences: COLOR_CODES, keeps: () => view.color });
}
