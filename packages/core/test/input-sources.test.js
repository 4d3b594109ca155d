import { runInMemory } from "@rungrad/core/host";
import { describe, expect, test } from "vitest";
import { call, cliOf, command, echo, run } from "./support.js";

/** A plugin whose settings are the JSON values of this object. */
const settingsOf = (values) => ({
  name: "settings",
  settings: () => (key) => (key in values ? { json: values[key], source: "the settings" } : undefined),
});

const callWith = (flags, { argv = [], env = {}, settings = {} }) =>
  call(cliOf([echo(flags)], { plugins: [settingsOf(settings)] }), ["echo", ...argv], { env });

describe("of two flags that exclude each other", () => {
  const flags = {
    all: { type: "boolean", env: "ALL", config: "all", excludes: ["limit"] },
    limit: { type: "integer", env: "LIMIT", default: 10 },
  };

  test.each([
    ["the weaker is dropped", { argv: ["--limit=3"], env: { ALL: "true" } }, { all: false, limit: 3 }],
    ["the weaker goes back to its default", { argv: ["--all"], env: { LIMIT: "3" } }, { all: true, limit: 10 }],
    ["a variable beats a setting", { env: { LIMIT: "3" }, settings: { all: true } }, { all: false, limit: 3 }],
    ["a switch that is off excludes nothing", { env: { ALL: "false", LIMIT: "3" } }, { all: false, limit: 3 }],
  ])("%s", async (_, sources, result) => {
    expect((await callWith(flags, sources)).result).toEqual(result);
  });

  test("both from variables are refused", async () => {
    expect((await callWith(flags, { env: { ALL: "true", LIMIT: "3" } })).error.code).toBe("usage");
  });
});

describe("a setting that is JSON", () => {
  const callWithSetting = (flag, value) => callWith({ a: { config: "a", ...flag } }, { settings: { a: value } });

  test.each([
    [{ type: "string", multiple: true, separator: "," }, ["x,y", "z"], ["x,y", "z"]],
    [{ type: "string", multiple: true }, "x", ["x"]],
    [{ type: "integer", negatable: true, default: 7 }, null, null],
  ])("for %j takes %j as %j", async (flag, value, a) => {
    expect((await callWithSetting(flag, value)).result).toEqual({ a });
  });

  test.each([
    [{ type: "integer" }, 1.5, "expected a JSON integer"],
    [{ type: "string" }, null, "expected a JSON string"],
    [{ type: "map" }, { key: 1 }, "expected a JSON object whose values are strings"],
  ])("for %j refuses %j, and names its source", async (flag, value, reason) => {
    expect((await callWithSetting(flag, value)).error).toMatchObject({
      code: "usage",
      message: `Invalid value for --a from the settings: ${reason}.`,
    });
  });
});

describe("a secret flag", () => {
  test("has every value inside its JSON or its map redacted", async () => {
    const flags = { login: { type: "json", secret: true }, header: { type: "map", secret: true } };
    const argv = ["echo", "--login", '{"keys":["hunter2-first"]}', "--header", "key=hunter2-second"];
    const { stdout } = await run(cliOf([echo(flags)]), [...argv, "--json"]);
    expect(JSON.parse(stdout).result).toEqual({ login: { keys: ["[redacted]"] }, header: { key: "[redacted]" } });
  });

  test("is not quoted by the JSON parser's complaint", async () => {
    const { error } = await callWith({ login: { type: "json", secret: true } }, { argv: ["--login", "{hunter2"] });
    expect([error.code, /hunter|position/.test(JSON.stringify(error))]).toEqual(["usage", false]);
  });
});

test("a missing flag's error lists every way to give it", async () => {
  const key = { type: "string", required: true, fromFile: true, env: "KEY", config: "key" };
  expect((await callWith({ key }, {})).error.message).toBe(
    "Missing required flag: --key (or --key-file, or the variable KEY, or the config key key).",
  );
});

test("a handler can tell a terminal from a pipe on stdin", async () => {
  const cli = cliOf([command("go", { stdin: true, run: ({ stdin }) => stdin.isTerminal })]);
  const terminal = () => ({ columns: 80, color: false });
  const runs = [await runInMemory(cli, ["go"], { terminal }), await runInMemory(cli, ["go"])];
  expect(runs.map(({ stdout }) => stdout)).toEqual(["true\n", "false\n"]);
});
