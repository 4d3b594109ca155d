import { diffSurfaces } from "@rungrad/manifest";
import { expect, test } from "vitest";

const tool = (fields) => ({
  name: "t",
  about: "",
  contract: { exitCodes: {} },
  globalFlags: [],
  commands: [
    { name: "", usage: "t", flags: [], ...fields },
    { name: "mcp", usage: "t mcp", flags: [] },
  ],
});
const flag = (name, fields) => ({ flags: [{ name, type: "boolean", ...fields }] });
const arg = (fields) => ({ args: [{ name: "a", type: "string", ...fields }] });
const group = (defaultCommand) => ({ group: true, defaultCommand });

test.each([
  ["a short flag gains a long name", flag("-x"), flag("--extra", { short: "-x" }), "minor"],
  ["a flag loses its long name", flag("--extra", { short: "-x" }), flag("-x"), "major"],
  ["a lone negation gains its flag", flag("--no-color"), flag("--color", { negatable: true }), "minor"],
  ["a lone negation is replaced by its flag", flag("--no-color"), flag("--color"), "major"],
  ["a new flag is -v", {}, flag("--verbose", { short: "-v" }), "minor"],
  ["a group gains a default command", group(), group("a"), "minor"],
  ["the default command changes", group("a"), group("b"), "major"],
  ["the default command goes", group("a"), group(), "major"],
  ["a positional's default changes", arg({ default: "x" }), arg({ default: "y" }), "major"],
  ["a required positional gains a default", arg({ required: true }), arg({ default: "y" }), "minor"],
  ["a positional is renamed beside a command named mcp", arg(), arg({ name: "b" }), "patch"],
])("in a tool on another parser, %s", (_, before, after, bump) => {
  expect(diffSurfaces(tool(before), tool(after)).bump).toBe(bump);
});
