import { UsageError, type View } from "@rungrad/core";
import { type DeclaredFields, fieldNames } from "@rungrad/core/fields";
import { escapeLine, type JsonObject, type JsonValue, toText } from "@rungrad/envelope";
import { isRecord } from "../records.js";
import { stepOf, valueAt } from "./field-path.js";

const MAX_WORDS_IN_NAME = 8;

export function splitFields(list: string): string[] {
  const fields = list.split(",").map((field) => field.trim());
  if (fields.includes(""))
    throw new UsageError("--fields has an empty name.", { hint: "Write it as --fields id,name" });
  return [...new Set(fields)];
}

/**
 * PowerShell hands `id,name` to npm's shim as `id name`. This parts a lone name at its spaces if that gives a field and
 * the whole is none. Words that are a field together stay together.
 */
export function partJoinedFields(names: readonly string[], isField: (name: string) => boolean): readonly string[] {
  const [lone = "", ...others] = names;
  if (others.length > 0 || !lone.includes(" ") || isField(lone)) return names;
  const words = lone.split(" ");
  const parts: string[] = [];
  for (let start = 0; start < words.length; ) {
    let end = Math.min(words.length, start + MAX_WORDS_IN_NAME);
    while (end > start + 1 && !isField(words.slice(start, end).join(" "))) end--;
    parts.push(words.slice(start, end).join(" "));
    start = end;
  }
  return parts.some(isField) ? [...new Set(parts.filter(Boolean))] : names;
}

/** Whether the schema has a name, at any depth. */
export function declares(declared: DeclaredFields | undefined, name: string): boolean {
  const known = declared ? fieldNames(declared) : [];
  const [field, rest] = stepOf(name, (key) => known.includes(key));
  return known.includes(field) && (rest === undefined || declares(declared?.inside(field), rest));
}

/** Tells a caller who named a wrong field which ones there are. */
export function fieldsHint(known: readonly string[]): string {
  return known.length > 0 ? `The fields are: ${known.join(", ")}.` : "The result has no fields.";
}

/** Refuses a name that the schema rules out, at any depth. */
export function checkField(name: string, declared: DeclaredFields | undefined, above = ""): void {
  if (!declared) return;
  const known = fieldNames(declared);
  const [field, rest] = stepOf(name, (key) => known.includes(key));
  if (known.includes(field) && rest !== undefined) checkField(rest, declared.inside(field), `${above}${field}.`);
  if (known.includes(field) || declared.isOpen) return;
  const hint = fieldsHint(known.map((one) => above + one));
  throw new UsageError(`Unknown field in --fields: "${above}${name}".`, { hint });
}

/** Writes a list of objects as a table with the given columns, and all else as `key: value` lines. */
export async function fieldsText(data: JsonValue, fields: readonly string[], view: View): Promise<string> {
  if (!Array.isArray(data) || !data.every((row) => row === null || isRecord(row))) return toText(data);
  // This data has not been cleaned as that of `render` is, and the table would take its colour codes for an author's.
  const columns = fields.map((field) => ({
    header: escapeLine(field.toUpperCase()),
    value(row: JsonObject | null) {
      const value = row && valueAt(row, field);
      return typeof value === "string" ? escapeLine(value) : value;
    },
  }));
  return `${await (await import("../table/draw.js")).drawColumns(data, view, columns)}\n`;
}
