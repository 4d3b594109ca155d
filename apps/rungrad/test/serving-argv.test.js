import { createRequire } from "node:module";
import { fromCommander, fromYargs } from "@rungrad/adapters";
import { describe as describeCli, rootOf, runInMemory, treeOf } from "@rungrad/core/host";
import { toSurface } from "@rungrad/manifest";
import fc from "fast-check";
import { expect, test } from "vitest";
import { holdsFor, propertyTimeout } from "../../../test/support/properties.js";
import { commandLine } from "../src/serving/command-line.js";
import { syntaxReader } from "../src/serving/syntax.js";

const flags = {
  force: { type: "boolean" },
  body: { type: "string", fromFile: true },
  open: { type: "string", implicit: "/" },
  words: { type: "string", multiple: true, variadic: true },
  label: { type: "string", multiple: true, separator: "," },
  set: { type: "map" },
  rules: { type: "json" },
  offset: { type: "integer" },
};
const args = [
  { name: "first", required: false },
  { name: "more", required: false, variadic: true },
];
const run = ({ flags, args, rest = [] }) => ({ ...flags, ...args, rest });
const trap = (name, fields) => ({ name, summary: "", run: () => "the wrong command", ...fields });
const tool = (fields) => ({
  ...{ name: "t", version: "1", about: "", globalFlags: { endpoint: { type: "string", short: "e" } } },
  ...fields,
});
const below = (fields) => tool({ commands: [{ name: "go", summary: "", flags, args, run, ...fields }] });

const AWKWARD = [
  ...["--", "-", "", "--force", "--endpoint=x", "-ex", "--help", "-h", "--version", "--body-file=-", "--json", "-1"],
  ...["help", "describe", "__rungrad_manifest", "sub", "alias", "true", "a,b", "=", "@file", "a b", "a\0b", "\ud800"],
];
const text = fc.oneof(fc.constantFrom(...AWKWARD, "secret"), fc.string({ unit: "grapheme", maxLength: 4 }));
const list = fc.array(text, { maxLength: 2 });
const INPUTS = {
  force: fc.boolean(),
  body: text,
  open: text,
  words: list,
  label: list,
  set: fc.dictionary(text, text, { maxKeys: 2 }),
  rules: fc.oneof(text, list),
  offset: fc.integer(),
  first: text,
  more: list,
};

function givenOf({ rest = [], ...values }) {
  const given = { flags: new Map(), args: new Map(), rest };
  for (const [name, value] of Object.entries(values)) {
    const pieces = (name === "more" || flags[name]?.multiple ? value : [value]).map((json) => ({ json }));
    if (name in flags) given.flags.set(name, pieces);
    else if (pieces.length > 0) given.args.set(name, pieces);
  }
  return given;
}

/** Draws inputs, and checks the command line of each that is not refused. */
async function checkCommandLines(document, name, inputs, check) {
  const surface = toSurface(document);
  const syntax = syntaxReader(surface, ["-e", "fixed"])(surface.commands.find((command) => command.name === name));
  const counts = { run: 0, refused: 0 };
  await holdsFor(
    fc.record({ ...inputs, ...(syntax.passThrough && { rest: list }) }, { requiredKeys: [] }),
    (values) => {
      let argv;
      try {
        argv = commandLine(syntax, givenOf(values));
      } catch (error) {
        counts.refused++;
        return expect(error.code).toBe("usage");
      }
      counts.run++;
      return check(argv, values);
    },
  );
  expect(counts.run).toBeGreaterThan(counts.refused / 4);
}

test.each([
  ["a command", below(), "go"],
  [
    "a command with subcommands",
    below({ commands: [trap("sub", { aliases: ["alias"] }), trap("secret", { hidden: true })] }),
    "go",
  ],
  ["a command that passes words on", below({ passThrough: true, commands: [trap("sub")] }), "go"],
  ["a root command", tool({ command: { flags, args, run }, commands: [trap("sub")] }), ""],
  ["a root command that passes words on", tool({ command: { flags, args, run, passThrough: true } }), ""],
])("%s gets each value as it was given, or is not run", { timeout: propertyTimeout }, async (_, cli, name) => {
  await checkCommandLines(await describeCli(rootOf(treeOf(cli))), name, INPUTS, async (argv, values) => {
    const absent = { force: false, words: [], label: [], set: {}, more: [], rest: [] };
    const { result } = JSON.parse((await runInMemory(cli, argv)).stdout);
    expect(result).toEqual({ ...absent, ...values, endpoint: "fixed" });
  });
});

const load = createRequire(new URL("../../../packages/adapters/", import.meta.url));

function commander(act) {
  const program = new (load("commander").Command)("t").exitOverride().option("-e, --endpoint <url>");
  const go = program.command("go [first] [more...]").option("--force").option("--body <text>");
  go.option("--open [path]").option("--words <word...>");
  go.action((first, more) => act({ first, more, ...go.optsWithGlobals() }));
  go.command("sub").alias("alias");
  return program;
}

function yargs(act) {
  const text = { type: "string" };
  const builder = (go) =>
    go
      .options({ force: { type: "boolean" }, body: text, open: text, words: { ...text, array: true } })
      .positional("first", text)
      .positional("more", text)
      .command("sub", "", {}, () => {});
  return load("yargs/yargs")()
    .exitProcess(false)
    .option("endpoint", { ...text, alias: "e" })
    .command("go [first] [more..]", "", builder, act);
}

test.each([
  ["commander", () => fromCommander(commander()), (argv, act) => commander(act).parse(argv, { from: "user" })],
  ["yargs", () => fromYargs(yargs()), (argv, act) => yargs(act).parse(argv)],
])("so does a command of %s", { timeout: propertyTimeout }, async (_, documentOf, parse) => {
  const { force, body, open, words, first, more } = INPUTS;
  const inputs = { force, body, open, words, first, more };
  const seen = ({ force = false, body, open, words = [], first, more = [], endpoint }) => ({
    force,
    body,
    open,
    words,
    first,
    more,
    endpoint,
  });
  await checkCommandLines(await documentOf(), "go", inputs, (argv, values) => {
    const calls = [];
    parse(argv, (got) => calls.push(seen(got)));
    expect(calls).toEqual([seen({ ...values, endpoint: "fixed" })]);
  });
});

test("a later positional may be the name of a subcommand only if the parser is known", () => {
  const surface = toSurface(fromCommander(commander()));
  const go = surface.commands.find(({ name }) => name === "go");
  const lineWith = (paths) => commandLine(syntaxReader(surface, [], paths)(go), givenOf({ first: "a", more: ["sub"] }));
  expect(lineWith([["go", "sub"]])).toEqual(["go", "a", "sub"]);
  expect(() => lineWith(undefined)).toThrow('"sub" names a command');
});
