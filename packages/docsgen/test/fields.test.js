import { DOCS_FORMATS, DOCS_SITES, generateDocs } from "@rungrad/docsgen";
import { descriptionSchema } from "@rungrad/manifest";
import { describe, expect, test } from "vitest";

const command = descriptionSchema.shape.commands.element;
const flag = command.shape.flags.element;
const positional = command.shape.args.unwrap().element;

/** A tool that serves MCP, with one command that has a flag and a positional. */
const toolWith = ({ tool, command, flag, positional }) => ({
  name: "shop",
  about: "A shop",
  contract: { name: "envelope", exitCodes: {} },
  globalFlags: [],
  commands: [
    ...["mcp", "other"].map((name) => ({ name, usage: `shop ${name}`, flags: [] })),
    {
      name: "list",
      usage: "shop list",
      mutates: true,
      flags: [{ name: "--all", type: "string", ...flag }],
      args: [{ name: "id", type: "string", ...positional }],
      ...command,
    },
  ],
  ...tool,
});

/** Values for the fields whose type is not enough to make some. */
const SAMPLES = {
  extensions: [{ "example.com/a": { b: "one" } }, { "example.com/a": { b: "two" } }],
  auth: [undefined, {}, { env: "TOKEN" }],
  contract: [{}, { name: "a" }, { json: "a" }, { stderr: "b" }, { exitCodes: { 0: "a" } }],
  globalFlags: [[], [{ name: "--one", type: "string" }]],
};
/** These hold other entries, or are put in place before any page is made. */
const CONTAINERS = ["commands", "flags", "args", "sharedSchemas"];

function valuesOf({ def }) {
  if (def.type === "optional") return valuesOf(def.innerType);
  if (def.type === "boolean") return [false, true];
  if (def.type === "enum") return [undefined, ...Object.values(def.entries)];
  if (def.type === "array") return valuesOf(def.element).map((value) => [value]);
  if (def.type === "record") return [{ key: "one" }, { key: "two" }];
  if (def.type === "number") return [1, 2];
  return ["--one", "--two"];
}

const fields = Object.entries({ tool: descriptionSchema, command, flag, positional }).flatMap(([owner, { shape }]) =>
  Object.entries(shape)
    .filter(([field]) => !CONTAINERS.includes(field))
    .map(([field, schema]) => ({ owner, field, values: SAMPLES[field] ?? valuesOf(schema) })),
);

describe.each([{ format: "markdown" }, { format: "man" }, { site: "starlight" }])("%o", (options) => {
  // A version in a Markdown page would make the docs drift at every release.
  const shown = fields.filter(({ field }) => field !== "version" || options.format === "man");

  test.each(shown)("shows the $field of a $owner", ({ owner, field, values }) => {
    const texts = values.map((value) =>
      JSON.stringify(generateDocs(toolWith({ [owner]: { [field]: value } }), options)),
    );
    expect(new Set(texts).size).toBe(values.length);
  });
});

const layouts = [...DOCS_FORMATS.map((format) => ({ format })), ...DOCS_SITES.map((site) => ({ site }))];

test.each(layouts)("%o claims nothing for a tool that declares no contract and no effects", (options) => {
  const source = toolWith({ tool: { contract: { exitCodes: {} } }, command: { mutates: undefined, output: "items" } });
  source.commands[1].mutates = true;
  const text = generateDocs(source, options)
    .map(({ content }) => content)
    .join("");
  expect(text).toMatch(/Unknown. The tool does not say|effects unknown/);
  expect(text).not.toMatch(/-json|envelope|contract|exit|only reads|dry run|optional|describe/i);
});
