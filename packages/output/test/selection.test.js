import { output } from "@rungrad/output";
import { runCli } from "@rungrad/testing";
import { expect, test, vi } from "vitest";

const rows = [
  { id: 9007199254740993n, name: "a\tb\\", tags: ["x"] },
  { id: 2, note: "c\nd\u001b[1m" },
];
const apply = vi.fn(() => ({ id: 1 }));
const change = (name, fields) => ({ name, summary: name, plan: () => ({ step: 1 }), apply, ...fields });
const read = (name, run) => ({ name, summary: name, run, render: () => "rendered" });
const cli = {
  name: "t",
  version: "1",
  about: "T",
  auth: { env: "TOKEN" },
  plugins: [output()],
  commands: [
    read("list", () => rows),
    read("none", () => []),
    read("pairs", () => [["a", 1], "b\tc"]),
    read("word", () => "a\tb"),
    read("nothing", () => {}),
    read("one", ({ log, env }) => (log("working"), { token: env.TOKEN, size: 1 })),
    change("declared", { result: { type: "object", properties: { id: {}, optional: {} } } }),
    change("undeclared"),
  ],
};
const run = (...argv) => runCli(cli, argv, { env: { TOKEN: "hunter2" } });

test.each([
  [["pairs", "--plain"], "a\t1\nb\\tc\n"],
  [["word", "--plain"], "a\\tb\n"],
  [["nothing", "--plain"], ""],
  [["list", "--plain"], '9007199254740993\ta\\tb\\\\\t["x"]\t\n2\t\t\tc\\nd\\u001b[1m\n'],
  [["list", "--plain", "--fields", "tags, id"], '["x"]\t9007199254740993\n\t2\n'],
  [["one", "--plain"], "token\t[redacted]\nsize\t1\n"],
  [["none", "--plain"], ""],
  [["one", "--fields", "size"], "size: 1\n"],
  [["list", "--fields", "id"], "              ID\n9007199254740993\n               2\n"],
  [["list", "--jq", ".[].id"], "9007199254740993\n2\n"],
  [["list", "--jq", ".[1].note, .[0].tags"], 'c\nd\\u001b[1m\n["x"]\n'],
  [["list", "--jq", "empty"], ""],
])("%j as text", async (argv, stdout) => {
  expect((await run(...argv)).stdout).toBe(stdout);
});

test.each([
  [
    ["list", "--fields", "name"],
    [{ name: "a\tb\\" }, { name: null }],
  ],
  [["none", "--fields", "any"], []],
  [["declared", "--fields", "optional"], { optional: null }],
  [["list", "--jq", "length"], 2],
  [["list", "--jq=-length"], -2],
  [
    ["list", "--jq", ".[].id"],
    [9007199254740993n, 2],
  ],
  [["declared", "--dry-run", "--jq", ".plan"], { step: 1 }],
  [
    ["one", "--jq", '[(.token | explode | implode), "hunt" + "er2", env.TOKEN]'],
    ["[redacted]", "[redacted]", null],
  ],
])("%j selects inside the envelope", async (argv, result) => {
  const { warnings, ...envelope } = (await run(...argv, "--json")).envelope;
  expect(envelope).toEqual({ ok: true, command: argv[0], result });
  expect(warnings?.[0].code).toBe(String(result).includes("[redacted]") ? "redacted" : undefined);
});

test.each([
  [["undeclared", "--jq", ".["], "syntax error"],
  [["undeclared", "--jq", "nope(1)"], "nope/1 is not defined"],
  [["undeclared", "--jq", " "], "empty"],
  [["undeclared", "--fields", "id,"], "empty"],
  [["undeclared", "--plain"], "cannot be used with --json"],
  [["declared", "--fields", "nope"], '"nope"'],
  [["undeclared", "--dry-run", "--fields", "nope"], '"nope"'],
  [["list", "--jq", ".name"], "Cannot index array"],
])("%j is refused, and nothing changes", async (argv, words) => {
  apply.mockClear();
  const { envelope, exitCode } = await run(...argv, "--json");
  expect([exitCode, envelope.error.message, apply.mock.calls, process.exitCode]).toEqual([
    2,
    expect.stringContaining(words),
    [],
    undefined,
  ]);
});

test("a selection that fails after a change says so, and keeps the result", async () => {
  const { envelope, exitCode } = await run("undeclared", "--jq", ".id[]", "--json");
  expect([exitCode, envelope.error.code, envelope.error.details]).toEqual([
    1,
    "selection_failed",
    { result: { id: 1 } },
  ]);
});

test("--quiet silences logs, and keeps the result and its warnings", async () => {
  const warning = "warning: The output held a secret, which was replaced by [redacted].\n";
  expect([(await run("one")).stderr, await run("one", "--quiet")]).toEqual([
    `working\n${warning}`,
    { stdout: "rendered\n", stderr: warning, exitCode: 0 },
  ]);
});

test("the modes are in the manifest", async () => {
  expect(JSON.parse((await run("__rungrad_manifest")).stdout).commands[1].output_modes).toEqual([
    "human",
    "json",
    "plain",
    "fields",
    "jq",
  ]);
});
