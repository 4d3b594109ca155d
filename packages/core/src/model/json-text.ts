import { type JsonValue, parseJson, toJsonValue } from "@rungrad/envelope";

/** Reads JSON that a user wrote. It throws for a syntax error, a number too large to hold, or too deep a nesting. */
export function readJson(text: string): JsonValue {
  return toJsonValue(parseJson(text), "the value");
}
