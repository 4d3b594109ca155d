import { UsageError } from "@rungrad/core";
import type { JsonObject, JsonValue } from "@rungrad/envelope";
import { fieldsOf, isRecord, ownField } from "../records.js";

interface Schema {
  items?: Schema;
  properties?: object;
}

export function splitFields(list: string): string[] {
  const fields = list.split(",").map((field) => field.trim());
  if (fields.includes(""))
    throw new UsageError("--fields has an empty name.", { hint: "Write it as --fields id,name" });
  return fields;
}

/** The fields that a result schema gives to its object, or to the objects of its list. */
export function declaredFields(schema: Schema | undefined): string[] | undefined {
  const properties = (schema?.items ?? schema)?.properties;
  return properties && Object.keys(properties);
}

export function requireFields(fields: readonly string[], known: readonly string[]): void {
  const unknown = fields.find((field) => !known.includes(field));
  if (unknown === undefined) return;
  const hint = known.length > 0 ? `The fields are: ${known.join(", ")}.` : "The result has no fields.";
  throw new UsageError(`Unknown field in --fields: "${unknown}".`, { hint });
}

/** Keeps the given fields of an object, or of each object in a list. A field that one of them lacks is `null`. */
export function pickFields(data: JsonValue, fields: readonly string[], isChecked: boolean): JsonValue {
  const rows = [data].flat() as JsonValue[];
  if (!isChecked && rows.length > 0) requireFields(fields, fieldsOf(rows.filter(isRecord)));
  const pick = (row: JsonValue): JsonObject | JsonValue =>
    isRecord(row) ? Object.fromEntries(fields.map((field) => [field, ownField(row, field) ?? null])) : row;
  return Array.isArray(data) ? data.map(pick) : pick(data);
}
