import { stringify } from "@rungrad/envelope";
import type { Flag, Positional } from "../../model/input.js";
import { kindOf, takesMany } from "../../model/kinds.js";
import { spellingDescription, spellingsOf } from "../../model/spellings.js";
import type { Row } from "./layout.js";

/** The fields that a row shows in its label or under a heading, or does not show. Every other one needs a note. */
type Unnoted = "type" | "description" | "short" | "aliases" | "negatable" | "fromFile" | "variadic" | "separator";
type Unshown = "group" | "hidden" | "schema" | "complete" | "bigint" | "secret" | "mcp" | "choices";

/** A flag's row, and another for its file form. */
export function flagRows(name: string, flag: Flag): Row[] {
  const spellings = spellingsOf(name, flag);
  const long = (form: string) => spellings.filter((one) => one.form === form && one.text.startsWith("--"));
  const names = long("value").map(({ text }) => text);
  const label = [names.join(", ") + valueToken(flag), ...long("negation").map(({ text }) => text)].join(", ");
  return [
    [`${flag.short ? `-${flag.short}, ` : "    "}${label}`, explain(flag, notesOf(flag))],
    ...long("file").map((spelling): Row => [`    ${spelling.text} <path>`, spellingDescription(spelling) ?? ""]),
  ];
}

function valueToken(flag: Flag): string {
  const { takesValue, placeholder = flag.type } = kindOf(flag);
  if (!takesValue) return "";
  const inner = `${placeholder}${flag.separator ?? ""}${flag.variadic || flag.separator ? "..." : ""}`;
  return flag.implicit === undefined ? ` <${inner}>` : ` [${inner}]`;
}

function notesOf(flag: Flag): unknown[] {
  const shown = (value: unknown) => (typeof value === "string" ? value || '""' : stringify(value));
  const note = (label: string, items: readonly unknown[] | undefined) =>
    items?.length && `${label} ${items.map(shown).join(", ")}`;
  const single = (value: unknown) => (value === undefined ? undefined : [value]);
  const dashed = (names?: readonly string[]) => names?.map((other) => other.replace(/^(--)?/, "--"));
  return Object.values({
    required: flag.required && "required",
    unless: flag.unless && note("unless there is", dashed([flag.unless])),
    multiple: takesMany(flag) && "repeatable",
    default: note("default:", flag.multiple ? (flag.default as unknown[]) : single(flag.default)),
    implicit: note("without a value:", single(flag.implicit)),
    env: note("env:", single(flag.env)),
    config: note("config:", single(flag.config)),
    needs: note("needs", dashed(flag.needs)),
    excludes: note("not with", dashed(flag.excludes)),
    deprecated: note("deprecated:", single(flag.deprecated)),
  } satisfies Record<Exclude<keyof Flag, Unnoted | Unshown>, unknown>);
}

/** An input's description, with its choices and other notes in brackets. */
export function explain({ description, choices }: Flag | Positional, notes: unknown[] = []): string {
  const remarks = [choices && `one of: ${choices.join(", ")}`, ...notes].filter(Boolean).join("; ");
  return [description, remarks && `(${remarks})`].filter(Boolean).join(" ");
}
