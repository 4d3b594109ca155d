import { type JsonObject, type JsonValue, stringify, toJsonValue } from "@rungrad/envelope";

export function isRecord(value: JsonValue | undefined): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Every field that some row has, in the order of first appearance. */
export function fieldsOf(rows: readonly object[]): string[] {
  const fields = new Set<string>();
  for (const row of rows) for (const [field, value] of Object.entries(row)) if (value !== undefined) fields.add(field);
  return [...fields];
}

export function ownField<Value>(row: Record<string, Value>, field: string): Value | undefined {
  return Object.hasOwn(row, field) ? row[field] : undefined;
}

/** One value as one cell: nothing for `null`, a string as it is, and all else as JSON. */
export function cellText(value: unknown): string {
  const data = typeof value === "string" ? value : toJsonValue(value);
  return typeof data === "string" ? data : data === null ? "" : stringify(data);
}
