import { diffSurfaces } from "@rungrad/manifest";
import { expect, test } from "vitest";
import { command, description, flag, manifest } from "../../../test/support/manifests.js";

const list = (fields) => manifest([command(["list"], fields)]);
const flagged = (fields) => list({ local_flags: [flag("tag", fields)] });
const describedFlag = (fields) => description({ flags: [{ name: "--tag", type: "string", ...fields }] });
const kinds = (before, after) => diffSurfaces(before, after).changes.map(({ kind }) => kind);
const positional = (fields, more) => description({ args: [{ name: "id", type: "string", ...fields }], ...more });
const tool = (fields) => ({ ...description(), ...fields });
const contract = (fields) => tool({ contract: { ...description().contract, ...fields } });
const globalFlag = (fields) => tool({ globalFlags: [{ name: "--tag", type: "string", ...fields }] });
const extended = (fields) => list({ extensions: { "a.io/x": fields } });
const served = (document) => ({
  ...document,
  commands: [...document.commands, document.tool_name ? command(["mcp"]) : { name: "mcp", usage: "", flags: [] }],
});
const withRoot = (...others) => manifest([], { commands: [command([], { use: "shop [file]" }), ...others] });

test.each([
  ["a command", list(), manifest([command(["list"]), command(["add"])]), "additive", "breaking"],
  ["a flag", list(), flagged(), "additive", "breaking"],
  ["a required flag", list(), flagged({ required: true }), "breaking", "breaking"],
  ["a requirement", flagged(), flagged({ required: true }), "breaking", "additive"],
  ["a shorthand", flagged(), flagged({ shorthand: "t" }), "additive", "breaking"],
  ["a type", flagged(), flagged({ type: "int" }), "breaking", "breaking"],
  ["splitting on commas", flagged({ type: "stringArray" }), flagged({ type: "stringSlice" }), "breaking", "breaking"],
  ["a default", flagged(), flagged({ default: "a" }), "breaking", "breaking"],
  ["a global flag", manifest([], { global_flags: [] }), manifest([]), "additive", "breaking"],
  ["an output mode", list(), list({ output_modes: ["human", "json", "jq"] }), "additive", "breaking"],
  ["a required positional", list(), list({ use: "list <shop>" }), "breaking", "breaking"],
  ["an optional positional", list(), list({ use: "list [shop] [flags]" }), "additive", "breaking"],
  ["many values", list({ use: "list <a>" }), list({ use: "list <a>..." }), "additive", "breaking"],
  ["auth", list(), list({ requires_auth: true }), "breaking", "additive"],
  ["confirmation", list(), list({ requires_confirmation: true }), "breaking", "additive"],
  ["mutation", list(), list({ mutates: true }), "breaking", "additive"],
  ["a dry run", list(), list({ supports_dry_run: true }), "additive", "breaking"],
  ["a summary", list(), list({ short: "Other" }), "cosmetic", "cosmetic"],
  ["an example", list(), list({ examples: ["shop list"] }), "cosmetic", "cosmetic"],
  ["a positional's name", list({ use: "list <a>" }), list({ use: "list NAME" }), "cosmetic", "cosmetic"],
  ["a flag's description", flagged(), flagged({ usage: "Other" }), "cosmetic", "cosmetic"],
  ["an alias", description(), description({ aliases: ["ls"] }), "additive", "breaking"],
  ["a choice", describedFlag({ choices: ["a"] }), describedFlag({ choices: ["a", "b"] }), "additive", "breaking"],
  ["having choices", describedFlag(), describedFlag({ choices: ["a"] }), "breaking", "additive"],
  ["a need of another flag", describedFlag(), describedFlag({ needs: ["--json"] }), "breaking", "additive"],
  ["an exclusion", describedFlag(), describedFlag({ excludes: ["--json"] }), "breaking", "additive"],
  ["a variable", describedFlag(), describedFlag({ env: "TAG" }), "additive", "breaking"],
  [
    "a value's schema",
    describedFlag(),
    describedFlag({ schema: { type: "string", minLength: 2 } }),
    "breaking",
    "additive",
  ],
  [
    "a schema that only describes",
    describedFlag(),
    describedFlag({ schema: { type: "string", title: "Tag" } }),
    "cosmetic",
    "cosmetic",
  ],
  ["a positional's schema", positional(), positional({ schema: { pattern: "^a" } }), "breaking", "additive"],
  ["a result", description(), description({ result: { type: "array", default: [] } }), "additive", "breaking"],
  ["a credential variable", tool(), tool({ auth: { env: "TOKEN" } }), "additive", "breaking"],
  ["an error code", description(), description({ errors: { shut: "Shut" } }), "additive", "breaking"],
  [
    "an error's wording",
    description({ errors: { a: "A" } }),
    description({ errors: { a: "B" } }),
    "cosmetic",
    "cosmetic",
  ],
  ["an exit code", description(), description({ exitCodes: { 3: "Shut" } }), "additive", "breaking"],
  ["an exit code's meaning", contract(), contract({ exitCodes: { 0: "Found" } }), "breaking", "breaking"],
  ["a secret", describedFlag(), describedFlag({ secret: true }), "breaking", "additive"],
  ["a flag's alias", describedFlag(), describedFlag({ aliases: ["--label"] }), "additive", "breaking"],
  ["--no-NAME", describedFlag(), describedFlag({ negatable: true }), "additive", "breaking"],
  ["--NAME-file", describedFlag(), describedFlag({ fromFile: true }), "additive", "breaking"],
  ["an implicit value", describedFlag(), describedFlag({ implicit: false }), "additive", "breaking"],
  ["another implicit value", describedFlag({ implicit: 1 }), describedFlag({ implicit: "1" }), "breaking", "breaking"],
  ["a separator", describedFlag(), describedFlag({ separator: "," }), "breaking", "breaking"],
  ["a variadic flag", describedFlag(), describedFlag({ variadic: true }), "breaking", "breaking"],
  [
    "a JSON default",
    describedFlag({ default: { a: 1 } }),
    describedFlag({ default: { a: 2 } }),
    "breaking",
    "breaking",
  ],
  [
    "a list default",
    describedFlag({ default: ["a,b"] }),
    describedFlag({ default: ["a", "b"] }),
    "breaking",
    "breaking",
  ],
  ["a flag's heading", describedFlag(), describedFlag({ group: "More" }), "cosmetic", "cosmetic"],
  ["a deprecated flag", describedFlag(), describedFlag({ deprecated: "Use --x" }), "additive", "cosmetic"],
  ["a deprecated command", description(), description({ deprecated: "Use x" }), "additive", "cosmetic"],
  ["a heading", description(), description({ heading: "Core" }), "cosmetic", "cosmetic"],
  ["an epilogue", description(), description({ epilogue: "Bye" }), "cosmetic", "cosmetic"],
  ["the tool's epilogue", tool(), tool({ epilogue: "Bye" }), "cosmetic", "cosmetic"],
  ["a usage line", description(), description({ usage: "shop list" }), "cosmetic", "cosmetic"],
  ["items", description(), description({ output: "items" }), "additive", "breaking"],
  ["raw output", description(), description({ output: "raw" }), "breaking", "breaking"],
  ["having no end", description(), description({ endless: true }), "breaking", "breaking"],
  ["stdin", description(), description({ stdin: true }), "breaking", "breaking"],
  ["passing through", description(), description({ passThrough: true }), "additive", "breaking"],
  ["passing through after a positional", positional(), positional({}, { passThrough: true }), "breaking", "breaking"],
  [
    "a positional before the rest",
    description({ passThrough: true }),
    positional({}, { passThrough: true }),
    "breaking",
    "breaking",
  ],
  ["only reading", description(), description({ mutates: false }), "additive", "breaking"],
  [
    "effects by input",
    description({ mutates: true }),
    description({ mutates: true, effectsDependOnInput: true }),
    "additive",
    "breaking",
  ],
  ["a command where a positional was", withRoot(), withRoot(command(["build"])), "breaking", "breaking"],
  ["a form in a use line", list({ use: "list [a|b]" }), list({ use: "list [a|b|c]" }), "additive", "breaking"],
  ["more in a use line", list({ use: "list <a> <b>" }), list({ use: "list <a> | <b>" }), "breaking", "breaking"],
  ["an extension field", extended({ a: 1 }), extended({ a: 1, b: 1 }), "additive", "breaking"],
  ["an extension's value", extended({ a: [1, 2] }), extended({ a: [2, 1] }), "breaking", "breaking"],
  ["an unknown field of a manifest", manifest(), manifest(undefined, { later: 1 }), "breaking", "breaking"],
  ["an unknown field of its command", list({ later: 1 }), list({ later: 2 }), "breaking", "breaking"],
  ["an unknown field of its flag", flagged(), flagged({ later: 1 }), "breaking", "breaking"],
  ["an unknown field of describe", tool(), tool({ later: 1 }), "breaking", "breaking"],
  ["an unknown field of its contract", contract(), contract({ later: 1 }), "breaking", "breaking"],
  ["an unknown field of its entry", description(), description({ constructor: 1 }), "breaking", "breaking"],
  ["an unknown field of its global flag", globalFlag(), globalFlag({ later: 1 }), "breaking", "breaking"],
  ["an unknown field of its positional", positional(), positional({ later: 1 }), "breaking", "breaking"],
])("%s, gained and lost", (_, before, after, gained, lost) => {
  expect([kinds(before, after), kinds(after, before)]).toEqual([[gained], [lost]]);
});

test.each([
  ["a positional is renamed", positional(), positional({ name: "key" }), "cosmetic"],
  ["a manifest's positional is renamed", list({ use: "list <a>" }), list({ use: "list <b>" }), "cosmetic"],
  ["a positional becomes a list", positional(), positional({ variadic: true }), "additive"],
  ["a command leaves", description(), description({ mcp: false }), "cosmetic"],
  ["a flag leaves", describedFlag(), describedFlag({ mcp: false }), "cosmetic"],
  ["a global flag leaves", globalFlag({ mcp: true }), globalFlag(), "cosmetic"],
  ["a flag becomes global", describedFlag(), globalFlag(), "additive"],
  [
    "a flag's name becomes an alias",
    describedFlag(),
    describedFlag({ name: "--label", aliases: ["--tag"] }),
    "additive",
  ],
])("it breaks callers only over MCP when %s", (_, before, after, inShell) => {
  expect(kinds(before, after)).toEqual([inShell]);
  expect(kinds(served(before), served(after))).toContain("breaking");
});

test("a command that is no MCP tool may rename its positionals", () => {
  const [before, after] = ["a", "b"].map((name) => served(positional({ name }, { mcp: false })));
  expect(kinds(before, after)).toEqual(["cosmetic"]);
});

test.each([
  [tool({ auth: { env: "TOKEN" } }), tool({ auth: { env: "KEY" } }), "credential variable TOKEN was removed"],
  [describedFlag(), describedFlag({ short: "-h" }), "-h now means --tag"],
  [list(), list({ output_modes: ["human", "json", "raw"] }), 'output changed from none to "raw"'],
])("case %# is breaking", (before, after, message) => {
  expect(diffSurfaces(before, after).changes[0]).toMatchObject({ kind: "breaking", message });
});

test("a describe document does not differ from the manifest that spells out its flags", () => {
  const own = (name, fields) => ({ name: `--${name}`, description: `About ${name}`, type: "string", ...fields });
  const flags = [
    own("body", { fromFile: true, aliases: ["--text"] }),
    own("color", { type: "boolean", negatable: true, default: true }),
    own("data", { type: "json", default: { a: 1 } }),
    own("env", { type: "map", default: { a: "b" } }),
    own("tag", { multiple: true, separator: ",", default: ["a,b"] }),
  ];
  const local_flags = [
    ...["body", "body-file", "text"].map((name) => flag(name)),
    flag("color", { type: "bool", default: "true" }),
    flag("no-color", { type: "bool", default: "false" }),
    flag("data", { default: '{"a":1}' }),
    flag("env", { type: "stringToString", default: "[a=b]" }),
    flag("tag", { type: "stringSlice", default: '["a,b"]' }),
  ];
  const described = description({ flags, summary: "Do list", outputModes: ["human", "json"] });
  const listed = (own) =>
    manifest([], {
      global_flags: [],
      commands: [command([], { short: "A shop" }), command(["list"], { local_flags: own })],
    });
  expect([kinds(described, listed(local_flags)), kinds(listed(local_flags), described)]).toEqual([[], []]);
  expect(kinds(described, listed(local_flags.filter(({ name }) => name !== "no-color")))).toEqual(["breaking"]);
});

test("swapping positionals is breaking", () => {
  expect(kinds(list({ use: "list <a> <b>" }), list({ use: "list <b> <a>" }))).toEqual(["breaking", "breaking"]);
});

test("a flag that moves between the global flags and every command breaks nobody", () => {
  const global = manifest([command(["list"])], { global_flags: [...manifest().global_flags, flag("tag")] });
  expect([kinds(flagged(), global), kinds(global, flagged())]).toEqual([["additive"], []]);
});

test("the bump follows the gravest change, which comes first", () => {
  const bump = (after) => diffSurfaces(list(), after).bump;
  expect([list({ related: [] }), list({ short: "x" }), flagged()].map(bump)).toEqual(["none", "patch", "minor"]);
  expect(diffSurfaces(list(), list({ short: "x", mutates: true }))).toEqual({
    bump: "major",
    changes: [
      { kind: "breaking", command: "list", message: "it now mutates" },
      { kind: "cosmetic", command: "list", message: "summary changed" },
    ],
  });
});
