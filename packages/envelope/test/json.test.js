import { createRedactor, MAX_JSON_DEPTH, parseJson, toJson, toJsonValue } from "@rungrad/envelope";
import fc from "fast-check";
import { expect, test } from "vitest";
import { holdsFor, propertyTimeout } from "../../../test/support/properties.js";

class Point {
  x = 1;
}
const nested = (depth) => Array.from({ length: depth }).reduce((inner) => [inner], 0);
const shared = { a: 1 };

test.each([
  ["nothing", undefined, "null"],
  ["a bigint", { id: -9007199254740993n, text: "1n" }, '{"id":-9007199254740993,"text":"1n"}'],
  ["a Map with string keys", new Map([["k", new Set([1])]]), '{"k":[1]}'],
  ["a Map with other keys", new Map([[1, "a"]]), '[[1,"a"]]'],
  ["a Date", new Date(0), '"1970-01-01T00:00:00.000Z"'],
  [
    "an Error",
    Object.assign(new RangeError("far", { cause: 1 }), { code: "E" }),
    '{"name":"RangeError","message":"far","code":"E","cause":1}',
  ],
  ["a class instance", new Point(), '{"x":1}'],
  ["a typed array", new Uint8Array([1, 2]), "[1,2]"],
  ["a RegExp", /a/g, '"/a/g"'],
  ["what toJSON gives", { toJSON: () => new Set(["a"]) }, '["a"]'],
  ["an object met twice", [shared, shared], '[{"a":1},{"a":1}]'],
  ["the order of keys, and no methods", { b: 1, run() {}, a: undefined, c: 2 }, '{"b":1,"c":2}'],
  ["a key named __proto__", { ["__proto__"]: new Set([1]) }, '{"__proto__":[1]}'],
])("keeps %s", (_, value, json) => {
  expect(toJson(value)).toBe(json);
});

const cycle = { owner: {} };
cycle.owner.self = cycle;

test.each([
  [{ rows: [{ mean: Number.NaN }] }, "value.rows[0].mean is NaN"],
  [[Number.NEGATIVE_INFINITY], "value[0] is -Infinity"],
  [cycle, "value.owner.self is part of a cycle"],
  [{ when: new Date("never") }, "value.when is an invalid date"],
  [{ later: Promise.resolve(1) }, "value.later is of type Promise"],
  [{ keys: new Map().keys() }, "value.keys is of type Map Iterator"],
  [[() => {}], "value[0] is a function"],
  [{ tag: Symbol("a") }, "value.tag is a symbol"],
])("names the path of what JSON cannot hold: %#", (value, message) => {
  expect(() => toJson(value)).toThrow(message);
});

test("takes nesting up to the limit, and refuses more without overflowing the stack", () => {
  expect(toJson(nested(MAX_JSON_DEPTH))).toHaveLength(MAX_JSON_DEPTH * 2 + 1);
  expect(() => toJson(nested(1_000_000))).toThrow("nested more than 500 levels");
  const endless = () => ({ toJSON: () => ({ next: endless() }) });
  expect(() => toJson(endless())).toThrow("nested more than 500 levels");
});

test("copies nothing of plain data, and never changes its input", () => {
  const rows = [{ id: 1 }];
  expect(toJsonValue(rows)).toBe(rows);
  const mixed = Object.freeze({ rows, tags: new Set() });
  expect(toJsonValue(mixed)).toEqual({ rows, tags: [] });
});

test("agrees with JSON.stringify wherever that loses nothing", { timeout: propertyTimeout }, async () => {
  const values = fc.double({ noNaN: true, noDefaultInfinity: true });
  const anything = fc.anything({
    values: [
      values,
      fc.string({ unit: "binary" }),
      fc.boolean(),
      fc.constantFrom(null, undefined),
      fc.date({ noInvalidDate: true }),
    ],
    withNullPrototype: true,
    withSparseArray: true,
    withBoxedValues: true,
    withObjectString: true,
  });
  await holdsFor(anything, (value) => expect(toJson([value], 2)).toBe(JSON.stringify([value], undefined, 2)));
});

test("the quick look at plain data agrees with the full walk", { timeout: propertyTimeout }, async () => {
  const secrets = ["token-0123456789abcdef", "1234567890123456", "abc"];
  const redactor = createRedactor();
  secrets.forEach(redactor.add);
  const text = fc.oneof(fc.string(), fc.constantFrom(...secrets, "toJSON"));
  const numbers = fc.oneof(fc.double(), fc.constant(Number(secrets[1])));
  const rest = fc.constantFrom(null, undefined, true, () => {}, new Set([1]), new Date(0));
  const anything = fc.anything({ key: text, values: [text, numbers, rest], maxKeys: 2 });
  const verdict = (list) => {
    try {
      return toJsonValue(list, "value", redactor)[0];
    } catch (error) {
      return error.message;
    }
  };
  // A bigint anywhere sends the whole value through the full walk.
  await holdsFor(anything, (value) => void expect(verdict([value])).toEqual(verdict([value, 1n])));
});

test("a bigint beside any text reads back exactly", { timeout: propertyTimeout }, async () => {
  await holdsFor(fc.tuple(fc.bigInt({ min: 2n ** 53n }), fc.string()), (pair) =>
    expect(parseJson(toJson(pair))).toEqual(pair),
  );
});
