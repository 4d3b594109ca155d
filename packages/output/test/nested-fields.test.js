import { runInMemory } from "@rungrad/core/host";
import { output } from "@rungrad/output";
import { expect, test } from "vitest";

const rows = [
  { id: 1, user: { login: "ada", site: { url: "a" } }, tags: [{ name: "x", hue: 1 }, { name: "y" }], "a.b": 5 },
  { id: 2, user: null, tags: [], "a.b": 6 },
];

function select(fields, flags = ["--json"], declared = {}) {
  const commands = [{ name: "list", summary: "List", run: () => rows, ...declared }];
  const cli = { name: "t", version: "1", about: "T", plugins: [output()], commands };
  return runInMemory(cli, ["list", "--fields", fields, ...flags]);
}
const envelope = async (fields, declared) => JSON.parse((await select(fields, undefined, declared)).stdout);

test.each([
  ["user.login,id", '[{"user":{"login":"ada"},"id":1},{"user":null,"id":2}]'],
  ["user.site.url,user.login", '[{"user":{"site":{"url":"a"},"login":"ada"}},{"user":null}]'],
  ["tags.name", '[{"tags":[{"name":"x"},{"name":"y"}]},{"tags":[]}]'],
  ["user.site.url,user.site", '[{"user":{"site":{"url":"a"}}},{"user":null}]'],
  ["a.b", '[{"a.b":5},{"a.b":6}]'],
])("--fields %s keeps the shape", async (fields, result) => {
  expect((await select(fields)).stdout).toBe(`{"ok":true,"command":"list","result":${result}}\n`);
});

test("each name is a column, and works on each item of a stream", async () => {
  expect((await select("id,user.login,tags.name", ["--plain"])).stdout).toBe('1\tada\t["x","y"]\n2\t\t[]\n');
  expect((await select("id,user.login", [])).stdout).toMatch(/^ID +USER\.LOGIN\n 1 +ada\n 2/);
  expect((await select("user.login", ["--jsonl"], { output: "items" })).stdout).toContain('{"user":{"login":"ada"}}');
});

test.each(["user.name", "user.constructor", "user.login.first"])("%s warns, with the fields there", async (name) => {
  const { warnings } = await envelope(name);
  expect(warnings[0].message).toContain("The fields are: user.login, user.site.");
});

test("a schema rules out a wrong name at any depth, before the command runs", async () => {
  const user = { anyOf: [{ properties: { login: {}, site: {} } }, { type: "null" }] };
  const result = { items: { properties: { user: { $ref: "#/$defs/user" } } }, $defs: { user } };
  expect((await envelope("user.name", { result })).error).toMatchObject({
    message: 'Unknown field in --fields: "user.name".',
    hint: "The fields are: user.login, user.site.",
  });
  expect((await envelope("user.site.url", { result })).result[0]).toEqual({ user: { site: { url: "a" } } });
});
