import { helpText } from "@rungrad/core";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { call, cliOf, command, echo, group, run } from "./support.js";

const flags = {
  private: { type: "boolean", negatable: true, env: "PRIVATE" },
  color: { type: "boolean", negatable: true, default: true },
  due: { type: "integer", negatable: true, default: 7 },
  label: { type: "string", multiple: true, separator: ",", negatable: true, env: "LABELS" },
  port: { type: "integer", short: "p", multiple: true, variadic: true },
  open: { type: "string", short: "o", implicit: "/" },
  set: { type: "map", env: "SET" },
  limits: { type: "map", separator: ",", schema: z.record(z.string(), z.coerce.number()) },
  rules: { type: "json", env: "RULES" },
  shape: { type: "json", schema: z.object({ sides: z.number() }) },
  title: { type: "string", aliases: ["subject"], group: "Text", fromFile: true },
  old: { type: "string", deprecated: "Use --title.", env: "OLD" },
};
const cli = cliOf([echo(flags, [{ name: "id", required: false }])]);
const edit = (line, env = {}) => call(cli, ["echo", ...line.split(" ").filter(Boolean)], { env });

test("what is not given is absent, empty or the default", async () => {
  expect((await edit("")).result).toEqual({ color: true, due: 7, port: [], set: {} });
});

test.each([
  ["--private --no-color", { private: true, color: false }],
  ["--no-private --no-private", { private: false }],
  ["--no-due --no-label x", { due: null, label: [], id: "x" }],
  ["--label a,b --label c", { label: ["a", "b", "c"] }],
  ["--label=", { label: [] }],
  ["-p 1 -2 --private -p 3", { port: [1, -2, 3] }],
  ["--port=1 x", { port: [1], id: "x" }],
  ["--port 1 -- 2", { port: [1], id: "2" }],
  ["--open", { open: "/" }],
  ["-o -- x", { open: "/", id: "x" }],
  ["--open= x", { open: "", id: "x" }],
  ["-o/docs", { open: "/docs" }],
  ["--set a=1=2 --set b=", { set: { a: "1=2", b: "" } }],
  ["--limits cpu=2,disk=10", { limits: { cpu: 2, disk: 10 } }],
  ["--rules null", { rules: null }],
  ['--shape {"sides":3}', { shape: { sides: 3 } }],
  ["--subject @notes.txt", { title: "@notes.txt" }],
])("%s", async (line, values) => {
  expect((await edit(line)).result).toMatchObject(values);
});

test.each([
  [{ PRIVATE: "off" }, "", { private: false }],
  [{ PRIVATE: "1" }, "--no-private", { private: false }],
  [{ LABELS: "a,b" }, "", { label: ["a", "b"] }],
  [{ LABELS: "a,b" }, "--no-label", { label: [] }],
  [{ SET: "a=b,c", RULES: "[1]" }, "", { set: { a: "b,c" }, rules: [1] }],
])("the variables %j with %j", async (env, line, values) => {
  expect((await edit(line, env)).result).toMatchObject(values);
});

test.each([
  ["--private --no-private", "--private cannot be used with --no-private."],
  ["--label a --no-label", "--label cannot be used with --no-label."],
  ["--no-due=1", "--no-due takes no value."],
  ["--no-title", "Unknown flag: --no-title."],
  ["--port", "--port needs a value."],
  ["--port 1 x", 'Invalid value "x" for --port'],
  ["--set a", 'Invalid value "a" for --set: expected key=value.'],
  ["--set =a", "expected key=value."],
  ["--set a=1 --set a=2", '--set got the key "a" more than once.'],
  ["--limits cpu=many", "for --limits: cpu: "],
  ["--rules {on:", "for --rules: expected JSON"],
  ["--rules 1e999", "for --rules: expected JSON"],
  ['--shape {"sides":"3"}', "for --shape: sides: "],
  ["--title a --subject b", "--title takes one value"],
  ["--title a --title-file b", "--title cannot be used with --title-file."],
])("refuses %s", async (line, words) => {
  expect(await edit(line)).toMatchObject({ exitCode: 2, error: { message: expect.stringContaining(words) } });
});

test("a caller's keys stay data", async () => {
  const { stdout } = await run(cli, ["echo", "--json", "--set", "__proto__=a", "--rules", '{"__proto__":{"b":1}}']);
  expect(stdout).toContain('"set":{"__proto__":"a"},"rules":{"__proto__":{"b":1}}');
});

test("a handler cannot change a default for the next run, which may have no prototype", async () => {
  const set = { type: "map", default: Object.assign(Object.create(null), { a: "1" }) };
  const tool = cliOf([command("add", { flags: { set }, run: ({ flags }) => (flags.set.a += "!") })]);
  expect([(await call(tool, ["add"])).result, (await call(tool, ["add"])).result]).toEqual(["1!", "1!"]);
});

test("a missing flag's error names its other sources, and a list that splits into nothing is missing", async () => {
  const tag = { type: "string", multiple: true, separator: ",", required: true, env: "TAG", config: "tags" };
  for (const argv of [[], ["--tag="]]) {
    expect((await call(cliOf([echo({ tag })]), ["echo", ...argv])).error.message).toBe(
      "Missing required flag: --tag (or the variable TAG, or the config key tags).",
    );
  }
});

test("what is deprecated warns when it is used", async () => {
  const warnings = [{ code: "deprecated", message: "--old is deprecated. Use --title." }];
  expect(await edit("--old x")).toMatchObject({ ok: true, warnings });
  expect(await edit("", { OLD: "x" })).toMatchObject({ ok: true, warnings });
  expect((await edit("")).warnings).toBeUndefined();
  const tool = cliOf([group("old", [command("list")], { deprecated: "Use new." })]);
  expect((await run(tool, ["old", "list"])).stderr).toBe('warning: "my-cli old list" is deprecated. Use new.\n');
});

describe("passThrough", () => {
  const wrap = command("wrap", {
    passThrough: true,
    args: [{ name: "host" }],
    flags: { cover: { type: "boolean" } },
    run: ({ flags, rest }) => [flags.cover, ...rest].join(" "),
  });

  test.each([
    ["db --cover", "true"],
    ["db ls --cover --help --json", "false ls --cover --help --json"],
    ["--cover db -- -l -- x", "true -l -- x"],
  ])("%s", async (line, text) => {
    expect((await run(cliOf([wrap]), ["wrap", ...line.split(" ")])).stdout).toBe(`${text}\n`);
  });

  test.each(["db -l", "db --cover true"])("%s is refused, with the way to hand it on", async (line) => {
    expect((await call(cliOf([wrap]), ["wrap", ...line.split(" ")])).error.hint).toContain("put -- before it");
  });
});

describe("listings", () => {
  test("help shows every spelling, and each heading once", async () => {
    const tool = { ...cli, globalFlags: { lang: { type: "string", group: "Text" } } };
    const { stdout } = await run(tool, ["echo", "--help"]);
    const labels = ["--color, --no-color", "--label <string,...>, --no-label", "-p, --port <integer...>"];
    for (const label of [
      ...labels,
      "-o, --open [string]",
      "--set <key=value>",
      "(env: OLD; deprecated: Use --title.)",
    ]) {
      expect(stdout).toContain(label);
    }
    expect(stdout).toMatch(
      /Text:\n +--title, --subject <string>\n +--title-file <path> .*\n +--lang <string>\n\nFlags:/,
    );
  });

  test("a handler can give the help, with the author's usage and epilogue", async () => {
    const tool = cliOf(undefined, {
      usage: "[options] <file>",
      epilogue: "Bye",
      command: command("x", { run: helpText }),
    });
    const { stdout } = await run(tool, []);
    expect(stdout).toMatch(/\n {2}my-cli \[options\] <file>\n.*\nBye\n$/s);
    expect(stdout).toBe((await run(tool, ["--help"])).stdout);
  });

  test("describe gives each declaration, and the manifest each spelling", async () => {
    const described = JSON.parse((await run(cli, ["describe"])).stdout).commands[0].flags;
    for (const [name, { schema, aliases, short, ...fields }] of Object.entries(flags)) {
      expect(described).toContainEqual(expect.objectContaining({ name: `--${name}`, ...fields }));
    }
    const listed = JSON.parse((await run(cli, ["__rungrad_manifest"])).stdout).commands.at(-1).local_flags;
    expect(Object.fromEntries(listed.map(({ name, type }) => [name, type]))).toMatchObject({
      "no-due": "bool",
      label: "stringSlice",
      set: "stringToString",
      rules: "string",
      subject: "string",
      "title-file": "string",
    });
  });
});
