import { UsageError, type View } from "@rungrad/core";
import { type DeclaredFields, fieldNames } from "@rungrad/core/fields";
import { escapeLine, type JsonObject, type JsonValue, toText } from "@rungrad/envelope";
import { isRecord } from "../records.js";
import { stepOf, valueAt } from "./field-path.js";

export function splitFields(list: string): string[] {
  const fields = list.split(",").map((field) => field.trim());
  if (fields.includes(""))
    throw new UsageError("--fields has an empty name.", { hint: "Write it as --fields id,name" });
  return [...new Set(fields)];
}

/** Tells a caller who named a wrong field which ones there are. */
export function fieldsHint(known: readonly string[]): string {
  return known.length > 0 ? `The fields are: ${known.join(", ")}.` : "The result has no fields.";
}

/** Refuses a name that the schema rules out, at any depth. Tells whether the schema has it. */
export function isDeclared(name: string, declared: DeclaredFields | undefined, above = ""): boolean {
  if (!declared) return false;
  const known = fieldNames(declared);
  const [field, rest] = stepOf(name, (key) => known.includes(key));
  if (known.includes(field)) return rest === undefined || isDeclared(rest, declared.inside(field), `${above}${field}.`);
  if (declared.isOpen) return false;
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
