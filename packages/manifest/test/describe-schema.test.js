import { createRequire } from "node:module";
import { descriptionJsonSchema, parseDescription } from "@rungrad/manifest";
import Ajv from "ajv/dist/2020.js";
import { expect, test } from "vitest";

const published = createRequire(import.meta.url).resolve("@rungrad/manifest/describe.schema.json");
const fits = new Ajv({ allowUnionTypes: true }).compile(descriptionJsonSchema());
const least = { name: "t", about: "", contract: { exitCodes: {} }, globalFlags: [], commands: [] };
const withCommand = (fields) => ({ ...least, commands: [{ name: "a", usage: "t a", flags: [], ...fields }] });

test("the published JSON Schema is the current one", async () => {
  await expect(`${JSON.stringify(descriptionJsonSchema(), undefined, 2)}\n`).toMatchFileSnapshot(published);
});

test.each([
  ["the least document", least, true],
  ["an unknown field", withCommand({ later: 1 }), true],
  ["a flag with only a short name", withCommand({ flags: [{ name: "-x", type: "boolean" }] }), true],
  ["an extension", withCommand({ extensions: { "a.io/x": { tier: [1] } } }), true],
  ["an empty name", { ...least, name: "" }, false],
  ["no contract", { ...least, contract: undefined }, false],
  ["no usage line", withCommand({ usage: undefined }), false],
  ["a flag without dashes", withCommand({ flags: [{ name: "x", type: "boolean" }] }), false],
  ["a positional without a type", withCommand({ args: [{ name: "x" }] }), false],
  ["a reserved extension", withCommand({ extensions: { "rungrad/x": {} } }), false],
])("the reader and the JSON Schema agree on %s", (_, document, isValid) => {
  const text = JSON.stringify(document);
  expect([parseDescription(text).status === "valid", fits(JSON.parse(text))]).toEqual([isValid, isValid]);
});

test("a command that is listed twice is a fault, since it cannot have two pages", () => {
  const { commands } = withCommand();
  expect(parseDescription(JSON.stringify({ ...least, commands: [...commands, ...commands] }))).toEqual({
    status: "invalid",
    issues: [{ path: "commands[1].name", message: "An earlier command has this name." }],
  });
});
