import type { JsonObject, JsonValue } from "@rungrad/envelope";
import { isRecord, ownField } from "../records.js";

type Picker = (row: JsonValue) => JsonValue;
type RecordPicker = (row: JsonObject) => JsonObject;
type Step = [key: string, rest?: string];

/** The key that a name starts with, and the rest of it. A key that has dots of its own wins, the longest first. */
export function stepOf(name: string, isKey: (key: string) => boolean): Step {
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
  const pick = recordPicker(names);
  return (row) => (isRecord(row) ? pick(row) : row);
}

/** Where a name with a dot leads depends on a row's keys, but most rows of a list agree. */
function recordPicker(names: readonly string[]): RecordPicker {
  if (!names.some((name) => name.includes("."))) return pickerFor(names.map((name) => [name]));
  const pickers = new Map<string, RecordPicker>();
  return (row) => {
    const steps = names.map((name) => stepInto(row, name));
    const layout = steps.map(([key]) => key.length).join();
    const pick = pickers.get(layout) ?? pickerFor(steps);
    pickers.set(layout, pick);
    return pick(row);
  };
}

function pickerFor(steps: readonly Step[]): RecordPicker {
  const keys = [...new Set(steps.map(([key]) => key))];
  const fields = keys.map((key) => {
    const rests = steps.filter((step) => step[0] === key).map(([, rest]) => rest);
    return { key, narrow: rests.includes(undefined) ? undefined : innerPicker(rests as string[]) };
  });
  const blank: JsonObject = Object.fromEntries(keys.map((key) => [key, null]));
  const keepsOrder = hasOrder(blank, keys);
  return (row) => {
    const picked = { ...blank };
    for (const { key, narrow } of fields) {
      const whole = ownField(row, key) ?? null;
      picked[key] = narrow ? narrow(whole) : whole;
    }
    return keepsOrder ? picked : inOrder(picked, keys);
  };
}

function innerPicker(names: readonly string[]): Picker {
  const pickRecord = recordPicker(names);
  const pick: Picker = (value) => (Array.isArray(value) ? value.map(pick) : isRecord(value) ? pickRecord(value) : null);
  return pick;
}

function hasOrder(row: JsonObject, keys: readonly string[]): boolean {
  return Object.keys(row).every((key, index) => key === keys[index]);
}

/** An object lists the keys that look like integers first, and only a proxy can say otherwise. */
function inOrder(row: JsonObject, keys: readonly string[]): JsonObject {
  return new Proxy(row, { ownKeys: () => keys });
}
