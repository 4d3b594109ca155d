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
const input = fc.record(
  {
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
    rest: list,
  },
  { requiredKeys: [] },
);

function givenOf({ rest = [], ...values }) {
  const given = { flags: new Map(), args: new Map(), rest };
  for (const [name, value] of Object.entries(values)) {
    const pieces = (name === "more" || flags[name]?.multiple ? value : [value]).map((json) => ({ json }));
    if (name in flags) given.flags.set(name, pieces);
    else if (pieces.length > 0) given.args.set(name, pieces);
  }
  return given;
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
  const surface = toSurface(await describeCli(rootOf(treeOf(cli))));
  const entry = surface.commands.find((command) => command.name === name);
  const syntax = syntaxReader(surface, { words: ["-e", "fixed"] })(entry);
  const counts = { run: 0, refused: 0 };

  await holdsFor(input, async (drawn) => {
    const values = { ...drawn, rest: entry.passThrough ? (drawn.rest ?? []) : [] };
    let argv;
    try {
      argv = commandLine(syntax, givenOf(values));
    } catch (error) {
      counts.refused++;
      return expect(error.code).toBe("usage");
    }
    counts.run++;
    const absent = { force: false, words: [], label: [], set: {}, more: [] };
    const { result } = JSON.parse((await runInMemory(cli, argv)).stdout);
    expect(result).toEqual({ ...absent, ...values, endpoint: "fixed" });
  });
  expect(counts.run).toBeGreaterThan(counts.refused / 4);
});
