import { type JsonObject, type JsonValue, stringify, toJsonValue } from "@rungrad/envelope";

export function isRecord(value: JsonValue | undefined): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Every field that some row has, in the order in which the rows list them. The order of the rows has no say. */
export function fieldsOf(rows: readonly object[]): string[] {
  const layouts = new Map<string, string[]>();
  for (const row of rows) {
    const names = Object.keys(row);
    layouts.set(names.join("\0"), names);
  }
  const fullestFirst = [...layouts].sort(
    ([a, aNames], [b, bNames]) => bNames.length - aNames.length || (a < b ? -1 : 1),
  );

  const fields: string[] = [];
  const placed = new Set<string>();
  for (const [, names] of fullestFirst) {
    // A new field goes before the one that follows it in its row, or else last.
    let follower: string | undefined;
    for (const name of names.toReversed()) {
      if (!placed.has(name)) fields.splice(follower === undefined ? fields.length : fields.indexOf(follower), 0, name);
      placed.add(name);
      follower = name;
    }
  }
  return fields;
}

export function ownField<Value>(row: Record<string, Value>, field: string): Value | undefined {
  return Object.hasOwn(row, field) ? row[field] : undefined;
}

/** One value as one cell: nothing for `null`, a string as it is, and all else as JSON. */
export function cellText(value: unknown): string {
  const data = typeof value === "string" ? value : toJsonValue(value);
  return typeof data === "string" ? data : data === null ? "" : stringify(data);
}

/** The objects in a list, or the one object that a result is. */
export function rowsOf(data: JsonValue): JsonObject[] {
  return (Array.isArray(data) ? data : [data]).filter(isRecord);
}
