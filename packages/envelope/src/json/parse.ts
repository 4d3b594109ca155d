import type { JsonValue } from "./json-value.js";

/** An escape or a quote, which tell where strings are, or else a whole number of 16 digits or more. */
const TOKEN = /\\.|"|(?<![\d.Ee+-])-?\d{16,}(?![\d.Ee])/g;

/** Reads JSON. An integer too large for a number comes back as a bigint. */
export function parseJson(text: string): JsonValue {
  // This also makes a syntax error name its place in the text as it was given.
  const rounded: JsonValue = JSON.parse(text);
  if (!/\d{16}/.test(text)) return rounded;
  // Such an integer travels as a marked string, because Node 20 does not show a reviver the digits.
  const mark = `bigint${Math.random().toString(36).slice(2)}:`;
  let isInString = false;
  const marked = text.replace(TOKEN, (token) => {
    if (token === '"') isInString = !isInString;
    return isInString || token === '"' || Number.isSafeInteger(Number(token)) ? token : `"${mark}${token}"`;
  });
  if (marked.length === text.length) return rounded;
  const isMarked = (value: unknown): value is string => typeof value === "string" && value.startsWith(mark);
  return JSON.parse(marked, (_, value) => (isMarked(value) ? BigInt(value.slice(mark.length)) : value));
}
