import type { View } from "@rungrad/core";
import { escapeLine, toText } from "@rungrad/envelope";
import { cut, widthOf } from "../cells.js";
import { cellText, fieldsOf } from "../records.js";
import { type Style, style } from "../style.js";
import type { Column } from "../table.js";
import { fitWidths } from "./widths.js";

const GAP = "  ";

export function drawTable<Row extends object>(
  rows: readonly Row[],
  view: View,
  chosen?: readonly Column<Row>[],
): string {
  if (rows.length === 0) return toText([]);
  const columns = (chosen ?? (fieldsOf(rows) as Column<Row>[])).map((column) => toCells(column, rows));
  const natural = columns.map(({ widths }) => widths.reduce((widest, width) => Math.max(widest, width), 0));
  const fitted = fitWidths(natural, (view.columns ?? Number.POSITIVE_INFINITY) - GAP.length * (columns.length - 1));
  if (!fitted) {
    return toText(rows.map((_, index) => Object.fromEntries(columns.map(({ texts }) => [texts[0], texts[index + 1]]))));
  }

  const { color } = view;
  const lines = Array.from({ length: rows.length + 1 }, (_, line) => {
    const cells = columns.map(({ texts, widths, isNumeric, styleAt }, index) => {
      const room = fitted[index] ?? 0;
      const fits = (widths[line] ?? 0) <= room;
      const text = fits ? (texts[line] ?? "") : cut(texts[line] ?? "", room);
      const padding = " ".repeat(Math.max(0, room - (fits ? (widths[line] ?? 0) : widthOf(text))));
      const format = color && text !== "" && styleAt(line);
      const styled = format ? style(format, text) : text;
      return isNumeric ? padding + styled : index === columns.length - 1 ? styled : styled + padding;
    });
    return cells.join(GAP).trimEnd();
  });
  return lines.join("\n");
}

/** One column's cells, the header first. */
function toCells<Row extends object>(column: Column<Row>, rows: readonly Row[]) {
  const {
    header,
    value,
    style: format,
  } = typeof column === "string"
    ? { header: column.toUpperCase(), value: (row: Row) => row[column], style: undefined }
    : column;
  const values = rows.map(value);
  const texts = [header, ...values].map((cell) => escapeLine(cellText(cell)));
  return {
    texts,
    widths: texts.map(widthOf),
    isNumeric: values.every((cell) => typeof cell === "number" || typeof cell === "bigint" || cell == null),
    styleAt(line: number): Style | undefined {
      const row = rows[line - 1];
      return row === undefined ? "bold" : typeof format === "function" ? format(row) : format;
    },
  };
}
