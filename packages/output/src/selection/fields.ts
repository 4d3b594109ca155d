import { UsageError, type View } from "@rungrad/core";
import { escapeLine, type JsonObject, type JsonValue, toText } from "@rungrad/envelope";
import { isRecord, ownField } from "../records.js";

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

export function requireFields(fields: readonly string[], known: readonly string[]): void {
  const unknown = fields.find((field) => !known.includes(field));
  if (unknown === undefined) return;
  throw new UsageError(`Unknown field in --fields: "${unknown}".`, { hint: fieldsHint(known) });
}

/** Makes a function that keeps the given fields of one row, in their order. A field that the row lacks is `null`. */
export function fieldPicker(fields: readonly string[]): (row: JsonValue) => JsonValue {
  const pick = (row: JsonObject) => Object.fromEntries(fields.map((field) => [field, ownField(row, field) ?? null]));
  // An object lists the keys that look like integers first, and only a proxy can say otherwise.
  const keepsOrder = Object.keys(pick({})).every((key, index) => key === fields[index]);
  const order = { ownKeys: () => fields };
  return (row) => (!isRecord(row) ? row : keepsOrder ? pick(row) : new Proxy(pick(row), order));
}

/** Writes a list of objects as a table with the given columns, and all else as `key: value` lines. */
export async function fieldsText(data: JsonValue, fields: readonly string[], view: View): Promise<string> {
  if (!Array.isArray(data) || !data.every((row) => row === null || isRecord(row))) return toText(data);
  // This data has not been cleaned as that of `render` is, and the table would take its colour codes for an author's.
  const columns = fields.map((field) => ({
    header: escapeLine(field.toUpperCase()),
    value(row: JsonObject | null) {
      const value = row && ownField(row, field);
      return typeof value === "string" ? escapeLine(value) : value;
    },
  }));
  return `${await (await import("../table/draw.js")).drawColumns(data, view, columns)}\n`;
}
