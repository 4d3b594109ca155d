import stringify from "safe-stable-stringify";
import { toJsonValue } from "./json/json-value.js";

/** Writes a value as JSON with sorted keys, so that equal content gives equal text. */
export function stableJson(value: unknown): string {
  return stringify(toJsonValue(value)) as string;
}
