import type { Redactor } from "../redaction.js";

/** Data that JSON can carry exactly. A property that is `undefined` is left out. */
export type JsonValue = null | boolean | number | bigint | string | JsonValue[] | JsonObject;
/** The objects among JSON values. */
export type JsonObject = { [key: string]: JsonValue | undefined };

/** How many levels of arrays and objects a value may have. */
export const MAX_JSON_DEPTH = 500;

/** A value that is deeper than this may be a cycle, which only the full walk notices. */
const PLAIN_LEVELS = 12;
/** A number with fewer digits is too short to hold a long secret. */
const MIN_LONG_NUMBER = 1e15;

type Key = string | number;

interface Walk {
  name: string;
  redactor: Redactor | undefined;
  ancestors: object[];
  /** The key that is being visited in each ancestor. */
  keys: Key[];
}

/**
 * Turns a value into plain data without losing content, or throws a `TypeError` with the path of what JSON cannot
 * hold. Only the parts that change are copied, so a large plain result costs one walk and no memory.
 */
export function toJsonValue(value: unknown, name = "value", secrets?: Redactor): JsonValue {
  const redactor = secrets?.isEmpty() === false ? secrets : undefined;
  if (isPlain(value, PLAIN_LEVELS, redactor)) return value as JsonValue;
  return convert(value, "", { name, redactor, ancestors: [], keys: [] }) ?? null;
}

/**
 * Whether a value surely needs no change. Most need none, and this keeps no path. It is one small function because a
 * process cannot end until V8 has finished optimising what a large result has made hot.
 */
function isPlain(value: unknown, levels: number, redactor: Redactor | undefined): boolean {
  if (typeof value === "string") return !redactor || redactor.redactData(value) === value;
  if (typeof value === "number") return value < MIN_LONG_NUMBER && value > -MIN_LONG_NUMBER;
  if (typeof value !== "object" || value === null) return value === null || typeof value === "boolean";
  if (levels === 0 || "toJSON" in value) return false;
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length; index++) if (!isPlain(value[index], levels - 1, redactor)) return false;
    return true;
  }
  if (Object.getPrototypeOf(value) !== Object.prototype) return false;
  for (const key in value) {
    const property = (value as JsonObject)[key];
    if (redactor && redactor.redactLong(key) !== key) return false;
    if (property !== undefined && !isPlain(property, levels - 1, redactor)) return false;
  }
  return true;
}

function convert(value: unknown, key: Key, walk: Walk): JsonValue | undefined {
  switch (typeof value) {
    case "string":
      return walk.redactor ? walk.redactor.redactData(value) : value;
    case "number":
      return Number.isFinite(value) ? redactNumber(value, walk) : refuse(`is ${value}`, key, walk);
    case "bigint":
      return redactNumber(value, walk);
    case "object":
      return value === null ? null : convertObject(value, key, walk);
    case "boolean":
    case "undefined":
      return value;
    case "function":
      // A method is not data, but a function in the place of a result or an element is a mistake.
      return typeof key === "string" && walk.keys.length > 0 ? undefined : refuse("is a function", key, walk);
    default:
      return refuse("is a symbol", key, walk);
  }
}

function redactNumber(value: number | bigint, { redactor }: Walk): JsonValue {
  if (!redactor || (value < MIN_LONG_NUMBER && value > -MIN_LONG_NUMBER)) return value;
  const digits = String(value);
  const shown = redactor.redactLong(digits);
  return shown === digits ? value : shown;
}

function convertObject(value: object, key: Key, walk: Walk): JsonValue | undefined {
  const { ancestors, keys } = walk;
  if (ancestors.includes(value)) refuse("is part of a cycle", key, walk);
  if (ancestors.length === MAX_JSON_DEPTH) {
    throw new TypeError(`${walk.name} is nested more than ${MAX_JSON_DEPTH} levels deep`);
  }
  const plain = unwrap(value, key, walk);
  if (typeof plain !== "object" || plain === null) return convert(plain, key, walk);

  ancestors.push(value);
  keys.push(key);
  const converted = Array.isArray(plain) ? convertElements(plain, walk) : convertProperties(plain as JsonObject, walk);
  ancestors.pop();
  keys.pop();
  return converted;
}

/** Replaces one object by the primitive, array or plain object that has its content. */
function unwrap(value: object, key: Key, walk: Walk): unknown {
  const { toJSON } = value as { toJSON?: unknown };
  if (typeof toJSON === "function") {
    if (value instanceof Date && Number.isNaN(value.getTime())) refuse("is an invalid date", key, walk);
    const replacement: unknown = toJSON.call(value, String(key));
    return typeof replacement === "object" && replacement !== null ? contentOf(replacement, key, walk) : replacement;
  }
  return contentOf(value, key, walk);
}

function contentOf(value: object, key: Key, walk: Walk): unknown {
  if (Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype) return value;
  if (value instanceof Set) return [...value];
  if (value instanceof Map) {
    return [...value.keys()].every((name) => typeof name === "string") ? Object.fromEntries(value) : [...value];
  }
  if (value instanceof Error) {
    const { name, message, cause, errors } = value as AggregateError;
    return { name, message, ...(value as object), cause, errors };
  }
  if (value instanceof RegExp) return String(value);
  if (value instanceof Date) return value.toISOString();
  if (ArrayBuffer.isView(value) && "length" in value) return Array.from(value as Uint8Array);

  const type = Object.prototype.toString.call(value).slice("[object ".length, -1);
  if (["String", "Number", "Boolean", "BigInt"].includes(type)) return value.valueOf();
  // A promise, an iterator or a response keeps its content out of sight, and would print as {}.
  if (type !== "Object" && Object.keys(value).length === 0) refuse(`is of type ${type}`, key, walk);
  return { ...value };
}

function convertElements(elements: unknown[], walk: Walk): JsonValue[] {
  let copy: unknown[] | undefined;
  for (let index = 0; index < elements.length; index++) {
    const element = elements[index];
    const converted = convert(element, index, walk) ?? null;
    if (converted === element) continue;
    copy ??= [...elements];
    copy[index] = converted;
  }
  return (copy ?? elements) as JsonValue[];
}

function convertProperties(object: JsonObject, walk: Walk): JsonObject {
  let copy: JsonObject | undefined;
  let hasSecretKey = false;
  for (const key in object) {
    if (walk.redactor && walk.redactor.redactLong(key) !== key) hasSecretKey = true;
    const property = object[key];
    const converted = convert(property, key, walk);
    if (converted === property) continue;
    copy ??= { ...object };
    copy[key] = converted;
  }
  return walk.redactor && hasSecretKey ? redactKeys(copy ?? object, walk.redactor) : (copy ?? object);
}

function redactKeys(object: JsonObject, redactor: Redactor): JsonObject {
  const entries = new Map<string, JsonValue | undefined>();
  for (const [key, value] of Object.entries(object)) {
    const shown = redactor.redactLong(key);
    entries.set(entries.has(shown) ? `${shown} ${entries.size}` : shown, value);
  }
  return Object.fromEntries(entries);
}

function refuse(problem: string, key: Key, { name, keys }: Walk): never {
  const steps = [...keys, key].slice(1).map((step) => (typeof step === "number" ? `[${step}]` : `.${step}`));
  throw new TypeError(`${name}${steps.join("")} ${problem}`);
}
