import { escapeControls, type JsonValue } from "@rungrad/envelope";
import { cellText, isRecord } from "../records.js";
import { valueAt } from "./field-path.js";

const ESCAPES: Record<string, string> = { "\\": "\\\\", "\t": "\\t", "\n": "\\n", "\r": "\\r" };

/** One line for each element of a list or column of an object, with tabs between the cells and no header. */
export function plainText(data: JsonValue, columns: readonly string[]): string {
  if (Array.isArray(data)) return data.map((row) => `${plainRow(row, columns)}\n`).join("");
  if (isRecord(data)) return columns.map((column) => `${line([column, valueAt(data, column)])}\n`).join("");
  return data === null ? "" : `${line([data])}\n`;
}

/** The line for one element of a list. It depends on no other element. */
export function plainRow(row: JsonValue, columns: readonly string[]): string {
  if (row === null || isRecord(row)) return line(columns.map((column) => valueAt(row, column)));
  return line(Array.isArray(row) ? row : [row]);
}

function line(values: readonly unknown[]): string {
  const cell = (value: unknown) =>
    escapeControls(cellText(value).replace(/[\\\t\n\r]/g, (character) => ESCAPES[character] ?? ""));
  return values.map(cell).join("\t");
}
