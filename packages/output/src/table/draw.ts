import type { View } from "@rungrad/core";
import { prepareWidths, widthOf } from "@rungrad/core/width";
import { toText } from "@rungrad/envelope";
import { cellText, fieldsOf } from "../records.js";
import { type Style, style } from "../style.js";
import { coloredLine, withoutColor } from "../text/color-codes.js";
import { cut } from "../text/cut.js";
import type { Column } from "./column.js";
import { fitWidths } from "./widths.js";

const GAP = "  ";

/** One column's cells, the header first. */
interface Cells {
  texts: string[];
  isNumeric: boolean;
  styleAt(line: number): Style | undefined;
}

export async function drawTable<Row extends object>(
  rows: readonly Row[],
  view: View,
  chosen?: readonly Column<Row>[],
): Promise<string> {
  return rows.length === 0 ? toText([]) : drawColumns(rows, view, chosen ?? (fieldsOf(rows) as Column<Row>[]));
}

/** Draws the header, even if there are no rows, and a line for each row. */
export async function drawColumns<Row>(
  rows: readonly Row[],
  view: View,
  chosen: readonly Column<Row>[],
): Promise<string> {
  const { color } = view;
  const columns = chosen.map((column) => toCells(column, rows, color));
  const visible = columns.map(({ texts }) => texts.map(withoutColor));
  for (const texts of visible) await prepareWidths(texts);
  const widths = visible.map((texts) => texts.map(widthOf));
  const natural = widths.map((column) => column.reduce((widest, width) => Math.max(widest, width), 0));
  const fitted = fitWidths(natural, (view.columns ?? Number.POSITIVE_INFINITY) - GAP.length * (columns.length - 1));
  if (!fitted) return rows.map((_, index) => listing(columns, index + 1)).join("\n");

  const lines = Array.from({ length: rows.length + 1 }, (_, line) => {
    const cells = columns.map(({ texts, isNumeric, styleAt }, index) => {
      const room = fitted[index] ?? 0;
      const width = widths[index]?.[line] ?? 0;
      const fits = width <= room;
      const text = fits ? (texts[line] ?? "") : cut(texts[line] ?? "", room);
      const padding = " ".repeat(Math.max(0, room - (fits ? width : widthOf(withoutColor(text)))));
      const format = color && text !== "" && styleAt(line);
      const styled = format ? style(format, text) : text;
      return isNumeric ? padding + styled : index === columns.length - 1 ? styled : styled + padding;
    });
    return cells.join(GAP).trimEnd();
  });
  return lines.join("\n");
}

/** One row as `header: cell` lines, for a terminal that is too narrow for the table. */
function listing(columns: readonly Cells[], line: number): string {
  return `- ${columns.map(({ texts }) => `${texts[0]}: ${texts[line]}`.trimEnd()).join("\n  ")}`;
}

function toCells<Row>(column: Column<Row>, rows: readonly Row[], keepsColor: boolean): Cells {
  const {
    header,
    value,
    style: format,
  } = typeof column === "string"
    ? { header: column.toUpperCase(), value: (row: Row) => row[column], style: undefined }
    : column;
  const values = rows.map(value);
  return {
    texts: [header, ...values].map((cell) => coloredLine(cellText(cell), keepsColor)),
    isNumeric: values.every((cell) => typeof cell === "number" || typeof cell === "bigint" || cell == null),
    styleAt(line) {
      const row = rows[line - 1];
      return row === undefined ? "bold" : typeof format === "function" ? format(row) : format;
    },
  };
}
