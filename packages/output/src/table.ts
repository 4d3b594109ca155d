import type { View } from "@rungrad/core";
import type { Style } from "./style.js";

/** A field of the rows, or a column that is worked out from each row. */
export type Column<Row> =
  | (keyof Row & string)
  | { header: string; value(row: Row): unknown; style?: Style | ((row: Row) => Style | undefined) };

/**
 * Writes rows as a table that fits the terminal. Use it in `render`: `(rows, view) => table(rows, view)`. Colour codes
 * in cells and headers are taken as the author's own, since `render` gets data in which they are spelled out.
 */
export async function table<Row extends object>(
  rows: readonly Row[],
  view: View,
  columns?: readonly Column<NoInfer<Row>>[],
): Promise<string> {
  return (await import("./table/draw.js")).drawTable(rows, view, columns);
}
