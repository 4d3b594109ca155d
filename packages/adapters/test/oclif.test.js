import { fromOclif } from "@rungrad/adapters";
import { expect, test } from "vitest";
import { checked } from "./support.js";

const set = {
  description: "Set a value\n\nIt is kept for <%= config.bin %>.",
  aliases: ["conf:set"],
  pluginName: "@acme/ship",
  state: "deprecated",
  deprecationOptions: { to: "put" },
  args: { key: { name: "key", required: true, options: ["a", "b"] }, gone: { name: "gone", hidden: true } },
  flags: {
    tag: { type: "option", char: "t", multiple: true, delimiter: ",", env: "TAG", dependsOn: ["color"] },
    color: { type: "boolean", allowNo: true, exclusive: ["tag"], deprecated: { message: "Gone soon." } },
    home: { type: "option", default: "mine", noCacheDefault: true },
    gone: { type: "boolean", hidden: true },
  },
  examples: ["Set a:\n$ <%= config.bin %> <%= command.id %> a", { command: "ship b", description: "Set b" }],
};
const commands = { "config:set": set, "conf:set": set, secret: { hidden: true }, "inner:x": {} };
const manifest = { version: "1.0.0", commands };
const topics = { config: { description: "Settings" }, inner: { hidden: true } };

test("with spaces between words, a topic is a group", () => {
  const document = checked(fromOclif(manifest, { oclif: { bin: "ship", topicSeparator: " ", topics } }));
  expect(document.names).toEqual(["", "config", "config set"]);
  expect(document.command("config")).toMatchObject({ group: true, summary: "Settings" });
  expect(document.command("config set")).toEqual({
    name: "config set",
    summary: "Set a value",
    description: "It is kept for ship.",
    usage: "ship config set <key> [flags]",
    aliases: ["conf set"],
    deprecated: "Use put.",
    args: [{ name: "key", type: "string", required: true, choices: ["a", "b"] }],
    flags: [
      {
        name: "--tag",
        short: "-t",
        type: "string",
        required: false,
        multiple: true,
        variadic: true,
        separator: ",",
        env: "TAG",
        needs: ["--color"],
      },
      {
        name: "--color",
        type: "boolean",
        required: false,
        negatable: true,
        excludes: ["--tag"],
        deprecated: "Gone soon.",
      },
      { name: "--home", type: "string", required: false },
    ],
    examples: ["# Set a:\nship config set a", "ship b  # Set b"],
  });
});

test("with colons, a command is named as it is typed, and its topic is its heading", () => {
  const document = checked(fromOclif(manifest, { oclif: { topics } }));
  expect(document.names).toEqual(["", "config:set"]);
  expect(document.command("config:set")).toMatchObject({
    heading: "config: Settings",
    usage: "ship config:set <key> [flags]",
  });
});

test.each([".", "Symbol(SINGLE_COMMAND_CLI)"])("the command %s is the root", (id) => {
  const only = { description: "Greet", args: [{ name: "who" }], usage: "WHO" };
  expect(checked(fromOclif({ commands: { [id]: only } }, { name: "hi" })).commands).toMatchObject([
    { name: "", summary: "Greet", usage: "hi WHO", args: [{ name: "who" }] },
  ]);
});

test("a package.json in place of the manifest is refused", () => {
  expect(() => fromOclif({ name: "ship" })).toThrow("oclif.manifest.json");
});
