import { expect, test } from "vitest";
import { call, cliOf, command, group, run } from "./support.js";

const text = (fields) => ({ type: "string", ...fields });

test.each([
  [{ flags: { a: text({ short: "x" }), b: text({ short: "x" }) } }, "-x is declared twice"],
  [{ flags: { site: text() } }, "--site is declared twice"],
  [{ flags: { json: { type: "boolean" } } }, "--json is reserved"],
  [{ flags: { confirm: { type: "boolean" } } }, "--confirm is reserved"],
  [{ run: undefined, plan() {}, apply() {}, flags: { "dry-run": { type: "boolean" } } }, "--dry-run is reserved"],
  [{ output: "items", flags: { jsonl: { type: "boolean" } } }, "--jsonl is reserved"],
  [{ output: "lines" }, '"items" or "raw"'],
  [{ endless: true }, 'endless needs output: "items"'],
  [{ output: "raw", render: String }, "a raw command cannot have render"],
  [{ output: "items", endless: true, render: String }, "an endless command cannot have render"],
  [{ renderItem: String }, 'renderItem needs output: "items"'],
  [{ summary: undefined }, "it has no summary"],
  [{ flags: { a: text({ separator: "," }) } }, "needs multiple: true to have a separator"],
  [{ flags: { a: {} } }, 'the type "none"'],
  [{ args: [{ name: "a", choices: [1] }] }, "choices of <a> are not of its type"],
  [{ exitCodes: { 300: "Too high" } }, '"300" cannot be an exit code'],
  [{ graceSeconds: -1 }, "graceSeconds"],
  [{ middleware: () => {} }, "not an array of functions"],
  [{ flags: { "--a": text() } }, "cannot be a flag's name"],
  [{ flags: { a: text({ short: "1" }) } }, "must be one letter"],
  [{ flags: { a: { type: "date" } } }, 'the type "date"'],
  [{ flags: { a: text({ choices: ["x"], default: "y" }) } }, "not among its choices"],
  [{ flags: { a: text({ choices: [1] }) } }, "choices of --a are not of its type"],
  [{ flags: { a: { type: "integer", default: 1.5 } } }, "not of its type"],
  [{ flags: { a: text({ multiple: true, default: "x" }) } }, "not of its type"],
  [{ flags: { a: { type: "boolean", default: true } } }, "needs negatable: true"],
  [{ flags: { a: text({ secret: true, default: "x" }) } }, "secret --a cannot have a default"],
  [{ flags: { a: text({ required: true, default: "x" }) } }, "required --a cannot have a default"],
  [{ flags: { a: text({ needs: ["b"] }) } }, "cannot need or exclude --b"],
  [{ flags: { a: text({ negatable: true }), "no-a": text() } }, "--no-a is declared twice"],
  [{ flags: { a: text({ fromFile: true }), "a-file": text() } }, "--a-file is declared twice"],
  [{ flags: { a: text({ aliases: ["site"] }) } }, "--site is declared twice"],
  [{ flags: { a: text({ aliases: "other" }) } }, "aliases of --a are not an array"],
  [{ flags: { a: text({ deprecated: true }) } }, 'some text as its "deprecated"'],
  [{ flags: { a: text({ multiple: true, separator: "" }) } }, 'some text as its "separator"'],
  [{ flags: { a: text({ variadic: true }) } }, "needs multiple: true"],
  [{ flags: { a: text({ implicit: 1 }) } }, "implicit value of --a is not of its type"],
  [{ flags: { a: { type: "boolean", fromFile: true } } }, 'cannot have the field "fromFile"'],
  [{ flags: { a: { type: "map", default: { b: 1 } } } }, "not of its type"],
  [{ args: [{ name: "a", type: "json" }] }, 'the type "json"'],
  [{ flags: { a: text({ schema: {} }) } }, "not a Standard Schema"],
  [{ flags: { a: text({ secert: true }) } }, 'the field "secert"'],
  [{ args: [{ name: "a", required: false }, { name: "b" }] }, "required <b> follows an optional"],
  [{ args: [{ name: "a", variadic: true }, { name: "b" }] }, "follows a variadic"],
  [{ args: [{ name: "a" }, { name: "a" }] }, "<a> is declared twice"],
  [{ aliases: ["a b"] }, "cannot be a name"],
  [{ plan() {}, apply() {} }, "not both"],
  [{ run: undefined, plan() {} }, "must come together"],
  [{ run: undefined }, "no run, plan or commands"],
  [{ run: undefined, commands: [], destructive: true }, 'a group cannot have the field "destructive"'],
  [{ destrutive: true }, 'the field "destrutive"'],
  [{ destructive: true, mutates: false }, "mutates: false"],
  [{ requiresAuth: true }, "has no auth"],
])("mistake %# names the command, when it is run and when it is listed", async (fields, words) => {
  const cli = cliOf([group("item", [command("bad", fields)]), command("good")], { globalFlags: { site: text() } });
  for (const argv of [["item", "bad"], ["describe"], ["__rungrad_manifest"]]) {
    const { exitCode, stdout, stderr } = await run(cli, argv);
    expect([exitCode, stdout]).toEqual([1, ""]);
    expect(stderr).toContain('"my-cli item bad"');
    expect(stderr).toContain(words);
  }
  expect((await call(cli, ["good"])).ok).toBe(true);
});

const endless = group("again", () => [endless]);

test.each([
  [cliOf([command("a"), command("b", { aliases: ["a"] })]), ["a"], '"a" belongs to more than one'],
  [cliOf([command("a"), command("a")]), ["describe"], '"a" belongs to more than one'],
  [cliOf([command("help")]), ["describe"], '"help" is reserved'],
  [cliOf([command("__rungrad_manifest")]), ["__rungrad_manifest"], "is reserved"],
  [cliOf([command("__own")], { manifest: { command: "__own" } }), ["__own"], "is reserved"],
  [cliOf([], { globalFlags: { host: { type: "string", short: "h" } } }), ["--help"], "-h is reserved"],
  [cliOf([], { middlewares: [] }), ["--help"], 'the field "middlewares"'],
  [cliOf([group("a", async () => ({ default: [] }))]), ["a", "b"], "not an array of commands"],
  [cliOf([endless]), ["describe"], "more than 32 groups deep"],
  [
    cliOf([command("a", { hidden: true, extensions: { "a.io/x": { f: null } } })]),
    ["describe"],
    'extensions["a.io/x"].f',
  ],
  [cliOf([], { version: undefined }), ["-v"], "no version"],
])("a mistake in the tree is reported: %#", async (cli, argv, words) => {
  expect(await run(cli, argv)).toMatchObject({ exitCode: 1, stderr: expect.stringContaining(words) });
});
