import type { Style } from "../style.js";

/** A field of the rows, or a column that is worked out from each row. */
export type Column<Row> =
  | (keyof Row & string)
  | { header: string; value(row: Row): unknown; style?: Style | ((row: Row) => Style | undefined) };
