import type { JsonObject, JsonValue } from "@rungrad/envelope";
import { isRecord, ownField } from "../records.js";

type Picker = (row: JsonValue) => JsonValue;

/** The key that a name starts with, and the rest of it. A key that has dots of its own wins, the longest first. */
export function stepOf(name: string, isKey: (key: string) => boolean): [key: string, rest?: string] {
  if (isKey(name)) return [name];
  for (let dot = name.lastIndexOf("."); dot > 0; dot = name.lastIndexOf(".", dot - 1)) {
    if (isKey(name.slice(0, dot))) return [name.slice(0, dot), name.slice(dot + 1)];
  }
  const dot = name.indexOf(".");
  return dot > 0 ? [name.slice(0, dot), name.slice(dot + 1)] : [name];
}

const stepInto = (row: JsonObject, name: string) => stepOf(name, (key) => Object.hasOwn(row, key));

/** The value that a name such as `owner.name` leads to. Through a list it leads to a list. */
export function valueAt(row: JsonValue | undefined, name: string): JsonValue | undefined {
  if (Array.isArray(row)) return row.map((element) => valueAt(element, name) ?? null);
  if (!isRecord(row)) return undefined;
  if (Object.hasOwn(row, name)) return row[name];
  const [key, rest] = stepInto(row, name);
  return rest === undefined ? undefined : valueAt(ownField(row, key), rest);
}

/** For each place that a name leads to, whether the field is there. An empty list or a null on the way leads to none. */
export function presenceOf(value: JsonValue | undefined, name: string): boolean[] {
  if (Array.isArray(value)) return value.flatMap((element) => presenceOf(element, name));
  if (!isRecord(value)) return value === null ? [] : [false];
  const [key, rest] = stepInto(value, name);
  return rest !== undefined && Object.hasOwn(value, key) ? presenceOf(value[key], rest) : [Object.hasOwn(value, key)];
}

/** Makes a function that keeps the given fields of one row, in their order. A field that the row lacks is `null`. */
export function fieldPicker(names: readonly string[]): Picker {
  if (names.some((name) => name.includes("."))) return (row) => (isRecord(row) ? pickNested(row, names) : row);
  const pick = (row: JsonObject) => Object.fromEntries(names.map((name) => [name, ownField(row, name) ?? null]));
  const keepsOrder = hasOrder(pick({}), names);
  return (row) => (!isRecord(row) ? row : keepsOrder ? pick(row) : inOrder(pick(row), names));
}

function pickNested(value: JsonValue | undefined, names: readonly string[]): JsonValue {
  if (Array.isArray(value)) return value.map((element) => pickNested(element, names));
  if (!isRecord(value)) return null;
  const rests = new Map<string, (string | undefined)[]>();
  for (const name of names) {
    const [key, rest] = stepInto(value, name);
    rests.set(key, [...(rests.get(key) ?? []), rest]);
  }
  const fields = [...rests].map(([key, inner]) => {
    const whole = ownField(value, key) ?? null;
    return [key, inner.includes(undefined) ? whole : pickNested(whole, inner as string[])];
  });
  const [picked, keys] = [Object.fromEntries(fields), [...rests.keys()]];
  return hasOrder(picked, keys) ? picked : inOrder(picked, keys);
}

function hasOrder(row: JsonObject, keys: readonly string[]): boolean {
  return Object.keys(row).every((key, index) => key === keys[index]);
}

/** An object lists the keys that look like integers first, and only a proxy can say otherwise. */
function inOrder(row: JsonObject, keys: readonly string[]): JsonObject {
  return new Proxy(row, { ownKeys: () => keys });
}
