import { stringify } from "@rungrad/envelope";
import type { Flag, KindName, MaybePromise, Positional } from "./input.js";

/** All that depends on an input's `type`. */
export interface Kind {
  takesValue: boolean;
  /** Gives `undefined` for text that is no such value. */
  fromText(text: string): MaybePromise<unknown>;
  /** The texts that give a value back. */
  toTexts(value: unknown): string[];
  /** Whether a JSON value, such as a default or an MCP input, is of this kind. */
  holds(value: unknown): boolean;
  /** How a usage error describes the text that it takes. */
  expected: string;
  /** What stands for the value in help, if not the kind's name. */
  placeholder?: string;
  jsonSchema: { type?: string; additionalProperties?: object };
  /** The names of Go's pflag, which the manifest uses: for one value, and for a list. */
  pflag: [one: string, many?: string];
  /** The fields that a flag of this kind cannot have. */
  forbids: readonly (keyof Flag)[];
}

/** The fields that make sense only for a flag that takes a value. */
const VALUE_FIELDS = ["choices", "schema", "complete", "multiple", "variadic", "separator"] as const;

const asOneText = (value: unknown) => [String(value)];

export const KINDS = {
  string: {
    takesValue: true,
    fromText: (text) => text,
    toTexts: asOneText,
    holds: (value) => typeof value === "string",
    expected: "text",
    jsonSchema: { type: "string" },
    pflag: ["string", "stringArray"],
    forbids: [],
  },
  boolean: {
    takesValue: false,
    fromText: toBoolean,
    toTexts: asOneText,
    holds: (value) => typeof value === "boolean",
    expected: "true or false",
    jsonSchema: { type: "boolean" },
    pflag: ["bool"],
    forbids: [...VALUE_FIELDS, "implicit", "fromFile", "secret"],
  },
  integer: {
    takesValue: true,
    fromText: (text) => (/^[+-]?\d+$/.test(text) && Number.isSafeInteger(+text) ? +text + 0 : undefined),
    toTexts: asOneText,
    holds: Number.isSafeInteger,
    expected: `a whole number in plain decimal, no larger than ${Number.MAX_SAFE_INTEGER}`,
    jsonSchema: { type: "integer" },
    pflag: ["int", "intSlice"],
    forbids: [],
  },
  number: {
    takesValue: true,
    fromText: (text) =>
      /^[+-]?(\d+(\.\d*)?|\.\d+)([Ee][+-]?\d+)?$/.test(text) && Number.isFinite(+text) ? +text : undefined,
    toTexts: asOneText,
    holds: Number.isFinite,
    expected: "a finite number in plain decimal",
    jsonSchema: { type: "number" },
    pflag: ["float64", "float64Slice"],
    forbids: [],
  },
  map: {
    takesValue: true,
    fromText(text) {
      const equals = text.indexOf("=");
      // A computed key is always an own property, even `__proto__`.
      return equals > 0 ? { [text.slice(0, equals)]: text.slice(equals + 1) } : undefined;
    },
    toTexts: (value) => Object.entries(value as object).map((pair) => pair.join("=")),
    holds: (value) =>
      Object.prototype.toString.call(value) === "[object Object]" &&
      Object.values(value as object).every((one) => typeof one === "string"),
    expected: "key=value",
    placeholder: "key=value",
    jsonSchema: { type: "object", additionalProperties: { type: "string" } },
    pflag: ["stringToString"],
    forbids: ["choices", "multiple", "implicit"],
  },
  json: {
    takesValue: true,
    fromText: async (text) => (await import("./json-text.js")).readJson(text),
    toTexts: (value) => [stringify(value)],
    holds: (value) => value !== undefined,
    expected: "JSON",
    jsonSchema: {},
    pflag: ["string", "stringArray"],
    forbids: ["choices", "separator"],
  },
} as const satisfies Record<KindName, Kind>;

const INTEGER_OF_ANY_SIZE: Kind = {
  ...KINDS.integer,
  fromText: (text) => KINDS.integer.fromText(text) ?? (/^[+-]?\d+$/.test(text) ? BigInt(text) : undefined),
  holds: (value) => typeof value === "bigint" || Number.isSafeInteger(value),
  expected: "a whole number in plain decimal",
};

/** The row of the table of kinds for an input. */
export function kindOf({ type = "string", bigint }: Pick<Flag | Positional, "type" | "bigint">): Kind {
  return bigint && type === "integer" ? INTEGER_OF_ANY_SIZE : KINDS[type];
}

/** Whether an input's value is an array. */
export function isList(input: Flag | Positional): boolean {
  return Boolean("name" in input ? input.variadic : input.multiple);
}

/** Whether a caller may give an input more than one value. */
export function takesMany(input: Flag | Positional): boolean {
  return isList(input) || input.type === "map";
}

/** What `--no-NAME` gives. */
export function clearedValue(flag: Flag): false | null | never[] {
  return flag.multiple ? [] : flag.type === "boolean" ? false : null;
}

/** Reads a switch from a variable or a config file. Other words give `undefined`. */
export function toBoolean(text: string): boolean | undefined {
  const word = text.trim().toLowerCase();
  if (["1", "true", "yes", "on"].includes(word)) return true;
  return ["0", "false", "no", "off"].includes(word) ? false : undefined;
}
