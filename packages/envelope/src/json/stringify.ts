import { toJsonValue } from "./json-value.js";

/** Writes any value as JSON, or throws a `TypeError` with the path of what JSON cannot hold. */
export function toJson(value: unknown, indent?: number): string {
  return stringify(toJsonValue(value), indent);
}

/** Writes data that has been through `toJsonValue`. A bigint keeps every digit. */
export function stringify(data: unknown, indent?: number): string {
  try {
    return JSON.stringify(data, undefined, indent);
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    // Only a bigint gets here. It travels as a marked string, because Node 20 has no JSON.rawJSON.
    const mark = `bigint${Math.random().toString(36).slice(2)}:`;
    const marked = JSON.stringify(data, (_, value) => (typeof value === "bigint" ? `${mark}${value}` : value), indent);
    return marked.replace(new RegExp(`"${mark}(-?\\d+)"`, "g"), "$1");
  }
}
