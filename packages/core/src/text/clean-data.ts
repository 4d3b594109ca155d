import { MAX_JSON_DEPTH, type Redactor } from "@rungrad/envelope";

type Clean = (value: unknown) => unknown;

const PLAIN_PROTOTYPES: unknown[] = [Object.prototype, Array.prototype, Map.prototype, Set.prototype, null];

const spellEscapes = (text: string) => (text.includes("\x1b") ? text.replaceAll("\x1b", "\\u001b") : text);

/** Takes secrets and escape sequences out of data of any type. What needs no change is not copied. */
export function cleanData(data: unknown, { redactData, redactLong }: Redactor): unknown {
  const ancestors: object[] = [];
  const cleanKey = (key: unknown) => (typeof key === "string" ? spellEscapes(redactLong(key)) : clean(key));

  function clean(value: unknown): unknown {
    if (typeof value === "string") return spellEscapes(redactData(value));
    if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return value;
    if (ancestors.includes(value) || ancestors.length > MAX_JSON_DEPTH) return value;
    const isPlain = PLAIN_PROTOTYPES.includes(Object.getPrototypeOf(value));
    ancestors.push(value);
    const copy = cleanCopy(value, isPlain, clean, cleanKey);
    ancestors.pop();
    return !copy ? value : isPlain ? copy : standIn(value, copy, clean);
  }
  return clean(data);
}

/** Gives nothing if no part has to change. */
function cleanCopy(value: object, isPlain: boolean, clean: Clean, cleanKey: Clean): object | undefined {
  const isList = isPlain && (Array.isArray(value) || value instanceof Set);
  const isMap = isPlain && value instanceof Map;
  // An error's message and stack are not enumerable.
  const keys = isList ? [] : isMap ? [...value.keys()] : (isPlain ? Object.keys : Object.getOwnPropertyNames)(value);
  const parts = isList || isMap ? [...value.values()] : keys.map((key) => value[key as keyof object]);
  const cleanKeys = keys.map(cleanKey);
  const cleanParts = parts.map(clean);
  if (isSame(keys, cleanKeys) && isSame(parts, cleanParts)) return undefined;

  if (isList) return Array.isArray(value) ? cleanParts : new Set(cleanParts);
  const entries = cleanKeys.map((key, index) => [key, cleanParts[index]] as [string, unknown]);
  return isMap ? new Map(entries) : Object.setPrototypeOf(Object.fromEntries(entries), Object.getPrototypeOf(value));
}

function isSame(before: readonly unknown[], after: readonly unknown[]): boolean {
  return before.every((part, index) => Object.is(part, after[index]));
}

/** A copy of a class instance would lack its private state, so getters and methods still run on the original. */
function standIn(original: object, copy: object, clean: Clean): object {
  for (const name of Object.keys(copy)) {
    const enumerable = Object.getOwnPropertyDescriptor(original, name)?.enumerable ?? true;
    Object.defineProperty(copy, name, { enumerable });
  }
  return new Proxy(copy, {
    get(_, key) {
      if (Object.hasOwn(copy, key) || key === "constructor") return Reflect.get(copy, key);
      const member: unknown = Reflect.get(original, key);
      return typeof member === "function" ? (...args: unknown[]) => clean(member.apply(original, args)) : clean(member);
    },
  });
}
