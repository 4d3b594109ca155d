import { diffSurfaces } from "@rungrad/manifest";
import { expect, test } from "vitest";
import { command, description, flag, manifest } from "../../../test/support/manifests.js";

const list = (fields) => manifest([command(["list"], fields)]);
const flagged = (fields) => list({ local_flags: [flag("tag", fields)] });
const describedFlag = (fields) => description({ flags: [{ name: "--tag", type: "string", ...fields }] });
const kinds = (before, after) => diffSurfaces(before, after).changes.map(({ kind }) => kind);
const result = (...names) =>
  description({ result: { properties: Object.fromEntries(names.map((name) => [name, {}])) } });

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
  ["a variable", describedFlag(), describedFlag({ env: "TAG" }), "additive", "breaking"],
  ["a result field", result("a"), result("a", "b"), "additive", "breaking"],
])("%s, gained and lost", (_, before, after, gained, lost) => {
  expect([kinds(before, after), kinds(after, before)]).toEqual([[gained], [lost]]);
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
