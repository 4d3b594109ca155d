import type { View } from "@rungrad/core";
import { toJsonValue, toText } from "@rungrad/envelope";
import { table } from "@rungrad/output";
import { columnsOf } from "./columns.js";
import { fieldAt, isFields } from "./fields.js";

/** Prints a list of objects as a table, and anything else as any result is printed. */
export async function renderList(rows: unknown, view: View, chosen: readonly string[] | undefined): Promise<string> {
  const objects = Array.isArray(rows) && rows.every(isFields) ? rows : [];
  const paths = chosen ?? columnsOf(objects);
  if (objects.length === 0 || paths.length === 0) return toText(toJsonValue(rows));
  const columns = paths.map((path) => ({ header: path.toUpperCase(), value: (row: object) => fieldAt(row, path) }));
  return table(objects, view, columns);
}
