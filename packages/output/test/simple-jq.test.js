import { stringify } from "@rungrad/envelope";
import fc from "fast-check";
import { loadJq } from "jq-wasm/inline";
import { expect, test } from "vitest";
import { holdsFor, propertyTimeout } from "../../../test/support/properties.js";
import { simpleFilter } from "../src/jq/simple/expression.ts";

const jq = await loadJq();

/** Whether the expression was answered without jq. If it was, jq must agree, down to the order of keys. */
function agreesWithJq(expression, input) {
  const outputs = simpleFilter(expression)?.(input);
  if (!outputs) return false;
  const { stdout, exitCode } = jq.raw(stringify(input), expression, ["--compact-output", "--"]);
  const lines = stdout.split("\n").filter(Boolean);
  expect([exitCode, lines.map((line) => stringify(JSON.parse(line)))]).toEqual([
    0,
    outputs.map((output) => stringify(output)),
  ]);
  return true;
}

const issues = [
  { id: 1, name: "a", state: "open", user: { login: "ada" }, labels: [{ name: "bug" }], "x y": 1 },
  { id: 2, name: "b", state: "closed", user: null, labels: [], draft: true, gone: undefined },
];

test.each([
  ".",
  ".[].name",
  ".[-1].user.login",
  '.[0]["x y"]',
  ".[:1]",
  ".[1] | length",
  ".[1][]",
  ".[].labels[]?.name",
  ".[0].constructor, .[0].__proto__",
  "length",
  "[.[] | .id]",
  "map(.name)",
  ".[] | .id, .name",
  '.[] | select(.state == "open") | .name',
  "map(select(.id >= 2) | [.id, .draft != null])",
  ".[] | select(.draft)",
  'map({ id, who: .user.login, "x y", __proto__: { name } })',
])("%s is answered without jq, as jq would", (expression) => {
  expect(agreesWithJq(expression, issues)).toBe(true);
});

test.each([
  ["..name", issues],
  [".[] | .name | ascii_upcase", issues],
  ['.["\\u0061"]', { a: 1 }],
  [".[:]", issues],
  [".a |= 1", {}],
  [".name", issues],
  [".name?", issues],
  ["length", "text"],
  ["{ a: .[] }", [1, 2]],
  [". == 1", 12345678901234567890n],
  [Array(10).fill("[., .]").join(" | "), 1],
  ["[".repeat(10_000), 1],
])("case %# is left to jq", (expression, input) => {
  expect(simpleFilter(expression)?.(input)).toBeUndefined();
});

const key = fc.constantFrom("a", "b", "1", "if", "__proto__");
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, true, false, 0, 1, -1, 1.5, "", "a"),
    fc.array(tie("value"), { maxLength: 3 }),
    fc.dictionary(key, tie("value"), { maxKeys: 3 }),
  ),
}));
const joined = (...parts) =>
  fc.tuple(...parts.map((part) => part.map?.(String) ?? fc.constant(part))).map((all) => all.join(""));
const suffix = fc.constantFrom(".a", ".b", ".if", "[]", "[0]", "[-1]", "[5]", "[1:]", "[-2:1]", '["1"]', "?", " ", ".");
const { expression } = fc.letrec((tie) => ({
  expression: fc.oneof(
    { maxDepth: 3 },
    joined(
      fc.constantFrom(".", ".a"),
      fc.array(suffix, { maxLength: 2 }).map((all) => all.join("")),
    ),
    fc.constantFrom("length", "null", "true", "1", "-1", "-0", "01", '"a"', '"'),
    joined(tie("expression"), fc.constantFrom("|", ",", "==", "!=", "<", ">=", " ", ""), tie("expression")),
    joined(fc.constantFrom("select(", "map("), tie("expression"), ")"),
    joined("[", tie("expression"), "]"),
    joined("{", key, ",", key, ":", tie("expression"), "}"),
  ),
}));

test("whatever is answered without jq, jq answers in the same way", { timeout: propertyTimeout }, async () => {
  let answered = 0;
  await holdsFor(fc.tuple(expression, fc.array(value, { minLength: 3, maxLength: 3 })), ([text, inputs]) => {
    for (const input of inputs) answered += agreesWithJq(text, input);
  });
  expect(answered).toBeGreaterThan(200);
});
