import { escapeControls, type JsonValue } from "@rungrad/envelope";
import { cellText, fieldsOf, isRecord, ownField } from "../records.js";

const ESCAPES: Record<string, string> = { "\\": "\\\\", "\t": "\\t", "\n": "\\n", "\r": "\\r" };

/** One line for each element of a list or field of an object, with tabs between the cells and no header. */
export function plainText(data: JsonValue): string {
  const cell = (value: unknown) =>
    escapeControls(cellText(value).replace(/[\\\t\n\r]/g, (character) => ESCAPES[character] ?? ""));
  return rowsOf(data)
    .map((row) => `${row.map(cell).join("\t")}\n`)
    .join("");
}

function rowsOf(data: JsonValue): unknown[][] {
  if (isRecord(data)) return fieldsOf([data]).map((field) => [field, data[field]]);
  if (!Array.isArray(data)) return data === null ? [] : [[data]];
  const fields = fieldsOf(data.filter(isRecord));
  return data.map((row) => (isRecord(row) ? fields.map((field) => ownField(row, field)) : [row].flat()));
}
