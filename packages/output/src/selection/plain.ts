import { escapeControls, escapeLine, type JsonValue } from "@rungrad/envelope";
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
  return values.map(cell).join("\t");
}

function cell(value: unknown): string {
  const text = cellText(value);
  if (!text.includes("\\") && escapeLine(text) === text) return text;
  return escapeControls(text.replace(/[\\\t\n\r]/g, (character) => ESCAPES[character] ?? ""));
}
