import { isInteger, parse } from "lossless-json";
import type { JsonValue } from "./json-value.js";

/** Reads JSON. An integer too large for a number comes back as a bigint. */
export function parseJson(text: string): JsonValue {
  // The built-in parser is several times faster, and exact up to 15 digits.
  if (!/\d{16}/.test(text)) return JSON.parse(text);
  return parse(text, null, { parseNumber: exactNumber, onDuplicateKey: ({ newValue }) => newValue }) as JsonValue;
}

function exactNumber(digits: string): number | bigint {
  const number = Number(digits);
  return isInteger(digits) && !Number.isSafeInteger(number) ? BigInt(digits) : number;
}
