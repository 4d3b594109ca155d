import { config } from "@rungrad/config";
import { runCli } from "@rungrad/testing";
import { expect, test } from "vitest";
import { scratch } from "../../../test/support/scratch.js";

const flags = {
  label: { type: "map", config: "make.labels" },
  body: { type: "json", config: "body" },
  rule: { type: "json", multiple: true, config: "rules" },
  tag: { type: "string", multiple: true, separator: ",", default: ["new"], config: "tags" },
  port: { type: "integer", multiple: true, separator: ",", config: "ports" },
  color: { type: "boolean", negatable: true, default: true, config: "color" },
  proxy: { type: "string", negatable: true, default: "auto", config: "proxy" },
  size: { type: "integer", default: 1, config: "size" },
};

async function withFile(content, ...argv) {
  let got;
  const make = {
    name: "make",
    summary: "Make",
    flags,
    run(context) {
      got = context.flags;
    },
  };
  const other = { name: "other", summary: "Other", flags: { size: flags.size }, run: () => "ran" };
  const cli = { name: "shop", version: "1", about: "", plugins: [config()], commands: [make, other] };
  const env = { HOME: scratch({ ".config/shop/config.yaml": content }) };
  const { envelope } = await runCli(cli, [...(argv.length > 0 ? argv : ["make"]), "--json"], { env });
  return { ...envelope, got };
}

test.each([
  [
    "make:\n  labels:\n    app.io/name: web\n    007: 1.10\n    none:",
    "label",
    { "app.io/name": "web", "007": "1.10", none: "" },
  ],
  ["make.labels: [a=b, c=d=e]", "label", { a: "b", c: "d=e" }],
  ["make.labels: {}", "label", {}],
  ["make.labels: []", "label", {}],
  [
    "body: {a.b: 1, a: {b: '1'}, null: [true, no, ~, 1.5]}",
    "body",
    { "a.b": 1, a: { b: "1" }, null: [true, "no", null, 1.5] },
  ],
  ['{"body": {"id": 9007199254740993, "e": {}}}', "body", { id: 9007199254740993n, e: {} }],
  ["body:\n  - name: a\n  - name: b", "body", [{ name: "a" }, { name: "b" }]],
  ["body: |\r\n  a\r\n  b\r\n", "body", "a\nb\n"],
  ["body: null", "body", null],
  ["body:", "body", undefined],
  ["rules: [&a {x: 1}, {<<: *a, y: 2}]", "rule", [{ x: 1 }, { x: 1, y: 2 }]],
  ["tags: a,b", "tag", ["a", "b"]],
  ["tags: ['a,b', 007]", "tag", ["a,b", "007"]],
  ["tags: []", "tag", []],
  ["tags:\nmake:", "tag", ["new"]],
  ["ports: [80, 443]", "port", [80, 443]],
  ["color: false", "color", false],
  ["proxy: null", "proxy", null],
  ["proxy:", "proxy", "auto"],
])("%j gives --%s its value, and stops no other command", async (content, name, value) => {
  expect((await withFile(content)).got[name]).toEqual(value);
  expect((await withFile(content, "other")).result).toBe("ran");
});

test("__proto__ is a key like any other", async () => {
  const { got } = await withFile("make.labels: {__proto__: a}\nbody: {__proto__: {b: 1}}");
  expect([Object.entries(got.label), Object.entries(got.body)]).toEqual([
    [["__proto__", "a"]],
    [["__proto__", { b: 1 }]],
  ]);
});

test.each([
  ["make.labels: {a: {b: c}}", /--label from .*line 1.*values are strings/],
  ["make.labels: {a: b}\nmake: {labels: {c: d}}", /appears twice/],
  ["body: [.inf]", /line 1: it has a value that JSON cannot hold/],
  ["size: []", /line 1: this key takes no list/],
  ["size: {a: 1}", /Unknown key .*line 1/],
])("%j is refused with its place", async (content, pattern) => {
  expect((await withFile(content)).error.message).toMatch(pattern);
});

test("config show gives maps and JSON as data", async () => {
  const { result } = await withFile("make.labels: {a.b: c}\nbody: [{n: 1}]\ntags: []\nproxy: ~", "config", "show");
  const values = Object.fromEntries(result.settings.map(({ key, value }) => [key, value]));
  expect(values).toMatchObject({ "make.labels": { "a.b": "c" }, body: [{ n: 1 }], tags: [], proxy: null });
});
