import { describe, expect, test } from "vitest";
import { z } from "zod";
import { call, cliOf, command, echo, group, run } from "./support.js";

const cli = cliOf([
  echo(
    {
      text: { type: "string", short: "t" },
      size: { type: "integer", short: "s", env: "SIZE" },
      rate: { type: "number" },
      mode: { type: "string", choices: ["fast", "safe"], default: "safe" },
      tag: { type: "string", multiple: true },
      loud: { type: "boolean", short: "l", env: "LOUD" },
      wide: { type: "boolean", short: "w" },
      tall: { type: "boolean" },
    },
    [{ name: "rest", required: false, variadic: true }],
  ),
]);

test.each([
  [[], { mode: "safe", tag: [], loud: false, rest: [] }],
  [["--text", "010", "--size", "010"], { text: "010", size: 10 }],
  [["--text=x=y", "--rate=-.5e1"], { text: "x=y", rate: -5 }],
  [["--text", "", "--size", "-3"], { text: "", size: -3 }],
  [["--text", "- a list item"], { text: "- a list item" }],
  [["--text", "--not a flag"], { text: "--not a flag" }],
  [["--text=--loud"], { text: "--loud", loud: false }],
  [["-lws4", "-t=a"], { loud: true, wide: true, size: 4, text: "a" }],
  [["-lt", "a", "--loud"], { loud: true, text: "a" }],
  [["--tag", "a,b", "--tag="], { tag: ["a,b", ""] }],
  [["-", "-1", "---", "--loud", "x"], { rest: ["-", "-1", "---", "x"] }],
  [["--loud", "--", "false", "--help", "--"], { loud: true, rest: ["false", "--help", "--"] }],
])("reads %j", async (argv, values) => {
  expect((await call(cli, ["echo", ...argv])).result).toMatchObject(values);
});

test.each([
  [["--text"], "--text needs a value"],
  [["--text", "--"], "--text needs a value"],
  [["--text", "--loud"], "--text=--loud"],
  [["-ta", "--text=b"], "--text takes one value"],
  [["--loud=true"], "--loud takes no value"],
  [["-wl", "False"], "--loud takes no value"],
  [["-l=1"], "--loud takes no value"],
  [["--no-loud"], "Unknown flag: --no-loud"],
  [["--tex=a"], "Did you mean --text?"],
  [["-tall"], "Did you mean --tall?"],
  [["-lq"], "Unknown flag: -q"],
  [["--é"], "Unknown flag: --é"],
  [["--constructor"], "Unknown flag"],
  [["--dry-run"], "does not offer --dry-run"],
  [["--version"], "only as the first argument"],
  [["--mode", "fsat"], 'one of fast, safe. Did you mean "fast"?'],
  ...["", " 1", "1.0", "0x1", "1e3", "9007199254740992"].map((text) => [["--size", text], "a whole number"]),
  ...["", "NaN", "Infinity", "1e999", "1,5"].map((text) => [["--rate", text], "a finite number"]),
])("refuses %j", async (argv, words) => {
  const { error, exitCode } = await call(cli, ["echo", ...argv]);
  expect([exitCode, error.code]).toEqual([2, "usage"]);
  expect(`${error.message} ${error.hint}`).toContain(words);
});

test("a flag beats its variable, and an empty variable is unset", async () => {
  const values = async (argv, env) => (await call(cli, ["echo", ...argv], { env })).result;
  expect(await values([], { SIZE: "2", LOUD: "true" })).toMatchObject({ size: 2, loud: true });
  expect(await values(["-s3"], { SIZE: "junk", LOUD: "0" })).toMatchObject({ size: 3, loud: false });
  expect(await values([], { SIZE: "" })).not.toHaveProperty("size");
});

test("a bad variable is named, and its value is not quoted", async () => {
  const { error } = await call(cli, ["echo"], { env: { SIZE: "private" } });
  expect(error.message).toMatch(/^Invalid value for --size from the variable SIZE: /);
});

test("all that is missing is named at once, and the hint is the first example", async () => {
  const needy = {
    ...echo({ a: { type: "string", required: true }, b: { type: "integer", required: true } }, [{ name: "c" }]),
    examples: ["my-cli echo"],
  };
  expect((await call(cliOf([needy]), ["echo"])).error).toEqual({
    code: "usage",
    message: "Missing required flags: --a, --b. Missing required positional: <c>.",
    hint: "Example: my-cli echo",
  });
});

test("a surplus positional is refused", async () => {
  expect((await call(cliOf([echo({}, [{ name: "a" }])]), ["echo", "x", "y"])).error.message).toContain('"y"');
});

test("a schema checks each value, defaults too, and its output reaches the handler", async () => {
  const schema = z
    .string()
    .min(2, "too short")
    .transform(async (text) => text.length);
  const tool = cliOf([
    echo({ a: { type: "string", schema, default: "abc" }, b: { type: "string", schema, multiple: true } }, [
      { name: "c", schema },
    ]),
  ]);
  expect((await call(tool, ["echo", "--b=xx", "wxyz"])).result).toEqual({ a: 3, b: [2], c: 4 });
  expect((await call(tool, ["echo", "x"])).error.message).toBe('Invalid value "x" for <c>: too short.');
});

describe("flags that exclude or need one another", () => {
  const tool = cliOf([
    echo({
      all: { type: "boolean", excludes: ["id"] },
      id: { type: "string", env: "ID" },
      key: { type: "string", needs: ["cert"] },
      cert: { type: "string", env: "CERT" },
    }),
  ]);

  test.each([
    [["--id=1", "--all"], "--all cannot be used with --id."],
    [["--key=k"], "--key needs --cert."],
  ])("refuses %j", async (argv, message) => {
    expect((await call(tool, ["echo", ...argv])).error.message).toBe(message);
  });

  test("a variable meets a need, and gives way to a flag that excludes it", async () => {
    const { result } = await call(tool, ["echo", "--all", "--key=k"], { env: { ID: "1", CERT: "c" } });
    expect(result).toEqual({ all: true, key: "k", cert: "c" });
  });
});

test("global flags stand anywhere, and their values are never taken for commands", async () => {
  const globalFlags = { site: { type: "string", short: "s" } };
  const show = command("show", { run: ({ flags, globals }) => [flags.site, globals(globalFlags).site] });
  const tool = cliOf([group("item", [show])], { globalFlags });
  for (const argv of [
    ["-s", "item", "item", "show"],
    ["item", "--site=item", "show"],
    ["item", "show", "-sitem"],
  ]) {
    expect((await call(tool, argv)).result).toEqual(["item", "item"]);
  }
});

test("--json as data leaves the mode alone", async () => {
  expect((await run(cli, ["echo", "--text=--json", "--", "--json"])).stdout).toMatch(/^text: --json\n/);
});

test("takes 100,000 arguments", async () => {
  const argv = Array.from({ length: 50_000 }, (_, index) => [`--tag=${index}`, `w${index}`]).flat();
  const { result } = await call(cli, ["echo", ...argv]);
  expect([result.tag.length, result.rest.at(-1)]).toEqual([50_000, "w49999"]);
});
