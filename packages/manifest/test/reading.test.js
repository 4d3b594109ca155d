import {
  MAX_DOCUMENT_BYTES,
  manifestJsonSchema,
  mcpToolsOf,
  parseDescription,
  parseDocument,
  parseManifest,
  toSurface,
} from "@rungrad/manifest";
import Ajv from "ajv/dist/2020.js";
import fc from "fast-check";
import { expect, test } from "vitest";
import { command, description, flag, manifest } from "../../../test/support/manifests.js";
import { holdsFor, propertyTimeout } from "../../../test/support/properties.js";

const text = (...parts) => JSON.stringify(manifest(...parts), undefined, 2);
const withExtensions = (json) => text([command(["list"], { extensions: "?" })]).replace('"?"', json);
const fitsJsonSchema = new Ajv().compile(manifestJsonSchema());

test.each([
  ["unknown fields", text([command(["list"], { future: [1] })], { later: null })],
  ["extensions", withExtensions('{"acme.io/a_b":{"deep":{"path":[1,"a",false]}},"rungradual.io/x":{}}')],
  ["one key in two objects", withExtensions('{"a.io/x":{"k":[{"k":1},{"k":2}]}}')],
])("reads and keeps %s", (_, source) => {
  expect(parseManifest(source)).toEqual({ status: "valid", manifest: JSON.parse(source) });
  expect(fitsJsonSchema(JSON.parse(source))).toBe(true);
});

const lists = { examples: [], related: [], output_modes: [], local_flags: [] };
const noFlag = flag("", { usage: "", type: "" });
const least = (fields) => ({
  schema_version: "rungrad-manifest/1",
  tool_name: "shop",
  global_flags: [],
  commands: [{ path: [], ...lists, ...fields }],
});
const filledIn = (fields) => ({
  ...least(),
  spec_version: "",
  tool_version: "",
  commands: [command([], { use: "", short: "", ...fields })],
});

test.each([
  ["only its lists and names", {}, {}],
  ["null for a text or a mark", { short: null, mutates: null, examples: [null] }, { examples: [""] }],
  ["a flag with only a name", { local_flags: [{ name: "x" }] }, { local_flags: [{ ...noFlag, name: "x" }] }],
  ["flags with nothing", { local_flags: [{}, null] }, { local_flags: [noFlag, noFlag] }],
  ["an extension field named extensions", ...Array(2).fill({ extensions: { "a.io/x": { extensions: 1 } } })],
])("like the Go validator, the reader and the JSON Schema take a manifest with %s", (_, written, read) => {
  expect(parseDocument(JSON.stringify(least(written))).manifest).toEqual(filledIn(read));
  expect(fitsJsonSchema(least(written))).toBe(true);
});

test("the letter case of a field's name does not matter, so no effect is missed", () => {
  const source = JSON.stringify(least({ Mutates: true, local_flags: [{ NAME: "x" }] })).replace("tool_n", "Tool_N");
  expect(parseManifest(source).manifest).toEqual(filledIn({ mutates: true, local_flags: [{ ...noFlag, name: "x" }] }));
});

test("an unknown field does not make a manifest a describe document", () => {
  expect(parseDocument(text([], { globalFlags: [] })).status).toBe("valid");
});

test("a BOM and CRLF make no difference", () => {
  expect(parseManifest(`\uFEFF${text().replaceAll("\n", "\r\n")}`).manifest).toEqual(manifest());
});

const accented = text([command(["list"], { short: "Caf\u00e9" })]);
const utf16 = Buffer.from(`\uFEFF${accented.replaceAll("\n", "\r\n")}`, "utf16le");

test.each([
  ["UTF-8", Buffer.from(accented)],
  ["UTF-8 with a BOM", Buffer.from(`\uFEFF${accented}`)],
  ["UTF-16, as PowerShell saves it", utf16],
  ["big-endian UTF-16", Buffer.from(utf16).swap16()],
])("a file in %s is read", (_, bytes) => {
  expect(parseDocument(bytes).manifest).toEqual(JSON.parse(accented));
});

test("a replacement character that a file really holds is text", () => {
  expect(parseManifest(Buffer.from(text([], { tool_name: "\uFFFD" }))).status).toBe("valid");
});

test.each([
  ["Latin-1", Buffer.from(accented, "latin1"), /Line \d\d is not UTF-8/],
  ["UTF-16 with no BOM", Buffer.from(text(), "utf16le"), /UTF-16 with no byte order mark/],
  ["UTF-32", Buffer.from([0xff, 0xfe, 0, 0, 0x7b, 0, 0, 0]), /UTF-32/],
])("a file in %s is refused, with the cause", (_, bytes, cause) => {
  expect(parseDocument(bytes).issues[0].message).toMatch(cause);
});

test("another schema version is unsupported, whatever its shape", () => {
  expect(parseManifest('{"schema_version":"rungrad-manifest/2"}')).toEqual({
    status: "unsupported",
    schemaVersion: "rungrad-manifest/2",
  });
});

const at = "commands[1].extensions";
test.each([
  [text([], { tool_name: "" }), "tool_name"],
  [text([command(["list"], { examples: null })]), "commands[1].examples"],
  [text([command(["list"], { local_flags: undefined })]), "commands[1].local_flags"],
  [text([command(["list"], { mutates: "no" })]), "commands[1].mutates"],
  [text([command(["a\u0085b"])]), "commands[1].path[0]"],
  [text([command(["a b"])]), "commands[1].path[0]"],
  [withExtensions("null"), at],
  [withExtensions('{"Acme.io/x":{}}'), `${at}["Acme.io/x"]`],
  [withExtensions('{"a.io/x/y":{}}'), `${at}["a.io/x/y"]`],
  [withExtensions('{"rungrad.dev/x":{}}'), `${at}["rungrad.dev/x"]`],
  [withExtensions('{"a.io/x":[]}'), `${at}["a.io/x"]`],
  [withExtensions('{"a.io/x":{"a":[null]}}'), `${at}["a.io/x"].a[0]`],
  [withExtensions('{"a.io/x":{"local_flags":1}}'), `${at}["a.io/x"].local_flags`],
])("the reader and the JSON Schema both refuse case %#, at $1", (source, path) => {
  expect(parseManifest(source)).toMatchObject({ status: "invalid", issues: [{ path }] });
  expect(fitsJsonSchema(JSON.parse(source))).toBe(false);
});

test.each([
  [withExtensions('{"a.io/x":{"a":1,"\\u0061":1}}'), `${at}["a.io/x"].a`, "twice"],
  [withExtensions('{"a.io/x":{},"a.io/x":{}}'), `${at}["a.io/x"]`, "twice"],
  [withExtensions('{"a.io/x":{"a":1e999}}'), `${at}["a.io/x"].a`, "finite"],
  [text([command(["a"]), command(["a"])]), "commands[2].path", "repeat"],
  [text([], { commands: [] }), "commands", "root"],
  ['{\n  // why\n  "a": 1}', "", "line 2"],
  [" ", "", "empty"],
  ["[".repeat(2_000_000), "", "128 levels"],
  [" ".repeat(MAX_DOCUMENT_BYTES + 1), "", "64 MiB"],
])("the reader refuses case %#", (source, path, words) => {
  expect(parseManifest(source).issues).toEqual([{ path, message: expect.stringContaining(words) }]);
});

test("parseDocument tells a describe document from a manifest", () => {
  expect(parseDocument(JSON.stringify(description())).description).toEqual(description());
  expect(parseDocument(text()).manifest).toEqual(manifest());
  expect(parseDescription(text()).status).toBe("invalid");
});

test("a tool serves its commands over MCP only if its mcp command needs no target", () => {
  const toolsWith = (use) => [...mcpToolsOf(toSurface(manifest([command(["list"]), command(["mcp"], { use })])))];
  expect([toolsWith("mcp"), toolsWith("mcp <target>")]).toEqual([["list"], []]);
});

test("the published JSON Schema is the current one", async () => {
  await expect(`${JSON.stringify(manifestJsonSchema(), undefined, 2)}\n`).toMatchFileSnapshot(
    "../manifest.schema.json",
  );
});

test("any text is read without an exception, and one that is invalid comes with an issue", {
  timeout: propertyTimeout,
}, async () => {
  const valid = withExtensions('{"a.io/x":{"a":[1]}}');
  const spliced = fc.tuple(fc.nat(valid.length), fc.nat(20), fc.oneof(fc.string(), fc.json()));
  const fields = fc.dictionary(fc.constantFrom(...Object.keys(command([])), "extensions"), fc.jsonValue());
  const source = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.json(),
    spliced.map(([start, length, insert]) => valid.slice(0, start) + insert + valid.slice(start + length)),
    fields.map((changed) => text([command(["list"], changed)])),
    fc.jsonValue().map((commands) => text([], { commands })),
  );
  await holdsFor(source, (input) => {
    const { status, issues } = parseManifest(input);
    expect(status !== "invalid" || issues.length > 0).toBe(true);
  });
});
