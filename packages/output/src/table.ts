import type { View } from "@rungrad/core";
import type { Column } from "./table/column.js";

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
