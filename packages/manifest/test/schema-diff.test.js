import { diffSurfaces } from "@rungrad/manifest";
import Ajv from "ajv/dist/2020.js";
import fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { description } from "../../../test/support/manifests.js";
import { holdsFor, propertyTimeout } from "../../../test/support/properties.js";

const plain = (schema) => (schema instanceof z.ZodType ? z.toJSONSchema(schema) : schema);
const asResult = (schema) => description({ result: plain(schema) });
const asInput = (schema) => description({ flags: [{ name: "--data", type: "json", schema: plain(schema) }] });
const changeOf = (as, before, after) => diffSurfaces(as(before), as(after)).changes[0];

/** The kinds of a change and of its reverse, for a result and then for an input. */
const kinds = (a, b) => [asResult, asInput].flatMap((as) => [changeOf(as, a, b)?.kind, changeOf(as, b, a)?.kind]);

const [text, number] = [z.string(), z.number()];
const tagged = (tag, fields) => z.object({ kind: z.literal(tag), ...fields });
const variants = (...options) => z.discriminatedUnion("kind", options);
const tree = (leaf) => {
  const node = z.object({ leaf, children: z.lazy(() => z.array(node)) });
  return node;
};
const referred = (name, schema, use = (reference) => reference) => ({
  ...use({ $ref: `#/$defs/${name}` }),
  $defs: { [name]: schema },
});

test.each([
  ["a field is no longer required", z.object({ a: text }), z.object({ a: text.optional() })],
  ["null is allowed", text, text.nullable()],
  ["an integer becomes a number", z.int(), number],
  ["an enum grows", z.enum(["a"]), z.enum(["a", "b"])],
  ["an enum becomes any text", z.enum(["a", "b"]), text.max(1)],
  ["a list of types grows", { type: ["string"] }, { type: ["string", "number"] }],
  ["a bound is loosened", number.gt(0), number.gte(0)],
  ["a length is loosened", z.array(text).max(2), z.array(text).max(3)],
  ["a step gets finer", number.multipleOf(10), number.multipleOf(5)],
  ["members may repeat", { type: "array", uniqueItems: true }, { type: "array" }],
  ["a format goes", z.email(), text],
  ["a record's values widen", z.record(text, z.int()), z.record(text, number)],
  ["a union gains a variant", variants(tagged("a"), tagged("b")), variants(tagged("c"), tagged("b"), tagged("a"))],
  ["a recursive schema widens", tree(text), tree(text.nullable())],
  ["a definition widens", referred("a", { type: "integer" }), referred("b", { type: "number" })],
  ["a field called title widens", z.object({ title: text }), z.object({ title: text.nullable() })],
])("a result may narrow and an input may widen: %s", (_, narrow, wide) => {
  expect(kinds(narrow, wide)).toEqual(["breaking", "additive", "additive", "breaking"]);
});

test.each([
  ["a tuple is swapped", z.tuple([text, number]), z.tuple([number, text])],
  [
    "an older draft's tuple is swapped",
    { items: [{ const: 1 }, { const: 2 }] },
    { items: [{ const: 2 }, { const: 1 }] },
  ],
  ["a field is renamed", z.object({ title: text.optional() }), z.object({ description: text.optional() })],
  ["a constant has a description", { const: { description: "a" } }, { const: { description: "b" } }],
  ["a pattern changes", text.regex(/a/), text.regex(/b/)],
  ["an unknown keyword appears", { type: "string" }, { type: "string", "x-unit": "ms" }],
  ["a definition changes under not", ...["a", "b"].map((tag) => referred("x", { const: tag }, (not) => ({ not })))],
  [
    "an anchor's schema changes",
    ...["null", "string"].map((type) => ({ $ref: "#a", $defs: { a: { $anchor: "a", type } } })),
  ],
  [
    "oneOf gains a branch that overlaps",
    { oneOf: [{ type: "number" }] },
    { oneOf: [{ type: "number" }, { minimum: 1 }] },
  ],
])("it is breaking either way when %s", (_, a, b) => {
  expect(kinds(a, b)).toEqual(Array(4).fill("breaking"));
});

test.each([
  ["a description", text, text.describe("Words")],
  ["the order of an enum", z.enum(["a", "b"]), z.enum(["b", "a"])],
  ["a union for a list of types", { type: ["string", "null"] }, text.nullable()],
  [
    "a reference for its schema",
    { type: "string" },
    { $ref: "#/$defs/a~1b%20c", $defs: { "a/b c": { type: "string" } } },
  ],
  ["a description in a recursive schema", tree(text), tree(text.describe("Words"))],
])("%s is cosmetic", (_, a, b) => {
  expect(kinds(a, b)).toEqual(Array(4).fill("cosmetic"));
});

test.each([
  ["title", text.optional(), ["additive", "breaking", "additive", "breaking"]],
  ["description", text, ["additive", "breaking", "breaking", "breaking"]],
])("a field called %s is a field", (name, field, expected) => {
  expect(kinds(z.object({}), z.object({ [name]: field }))).toEqual(expected);
});

test("the message says where and how", () => {
  const page = (id) => z.object({ items: z.array(z.object({ id })) });
  expect(changeOf(asResult, page(text), page(text.nullable())).message).toBe("result.items[].id may now be null");
  expect(changeOf(asInput, page(text), page(text.min(1))).message).toBe(
    "flag --data: value.items[].id has a stricter minLength",
  );
});

test("definitions that share definitions are compared once each", () => {
  const chain = (description) => {
    const next = (level) => ({ $ref: `#/$defs/${level + 1}` });
    const levels = Array.from({ length: 60 }, (_, level) => ({ properties: { a: next(level), b: next(level) } }));
    return { $ref: "#/$defs/0", $defs: { ...[...levels, { description }] } };
  };
  expect(changeOf(asResult, chain("a"), chain("b")).kind).toBe("cosmetic");
});

test("a change that passes never lets a validator tell a caller's value apart", {
  timeout: propertyTimeout,
}, async () => {
  const scalars = [null, true, 0, 1, 1.5, 2, "", "a", "ab"];
  const values = [...scalars, [], {}, ...scalars.flatMap((one) => [[one], [one, "a"], [1, one], { a: one }])];
  const type = fc.constantFrom("string", "number", "integer", "null", "boolean", "array", "object");
  const { schema } = fc.letrec((tie) => ({
    schema: fc.oneof(
      { maxDepth: 2 },
      fc.record({ type: fc.oneof(type, fc.uniqueArray(type, { minLength: 1 })) }),
      fc.record({ enum: fc.subarray(scalars, { minLength: 1 }) }),
      fc.dictionary(fc.constantFrom("minimum", "exclusiveMinimum", "maximum", "minLength", "maxItems"), fc.nat(2)),
      fc.record(
        { prefixItems: fc.array(tie("schema"), { minLength: 1, maxLength: 2 }), items: tie("schema") },
        { requiredKeys: [] },
      ),
      fc.record({ properties: fc.record({ a: tie("schema") }), required: fc.subarray(["a"]) }),
      fc.dictionary(
        fc.constantFrom("anyOf", "oneOf", "allOf"),
        fc.array(tie("schema"), { minLength: 1, maxLength: 2 }),
      ),
    ),
  }));
  const ajv = new Ajv({ strict: false, validateSchema: false });
  const asParsed = (one) => JSON.parse(JSON.stringify(one));
  await holdsFor(
    fc.array(schema.map(asParsed), { minLength: 6, maxLength: 6 }),
    (schemas) => {
      const allowed = schemas.map((one) => values.filter((value) => ajv.validate(one, value)));
      for (const [a, before] of schemas.entries()) {
        for (const [b, after] of schemas.entries()) {
          const passes = (as) => changeOf(as, before, after)?.kind !== "breaking";
          // A new field is additive by design, though a validator can tell it apart.
          const known = (list) => list.filter((value) => before.properties || value?.a === undefined);
          if (passes(asResult)) expect(allowed[a]).toEqual(expect.arrayContaining(known(allowed[b])));
          if (passes(asInput)) expect(allowed[b]).toEqual(expect.arrayContaining(known(allowed[a])));
        }
      }
    },
    120,
  );
});
