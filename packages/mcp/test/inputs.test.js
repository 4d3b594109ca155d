import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { runInMemory } from "@rungrad/core/host";
import fc from "fast-check";
import { afterAll, beforeAll, expect, test } from "vitest";
import { launch } from "../../../test/support/process.js";
import { holdsFor, propertyTimeout } from "../../../test/support/properties.js";
import { cli } from "./fixtures/kinds.js";

const client = new Client({ name: "test", version: "1" });
const args = [join(import.meta.dirname, "fixtures/kinds-main.js"), "mcp"];
beforeAll(() => client.connect(new StdioClientTransport(launch(args))));
afterAll(() => client.close());
const edit = async (input) => (await client.callTool({ name: "edit", arguments: input })).structuredContent;

/** How a person would write each input in a shell. */
const TO_WORDS = {
  private: (on) => [on ? "--private" : "--no-private"],
  color: (on) => [on ? "--color" : "--no-color"],
  due: (days) => [days === null ? "--no-due" : `--due=${days}`],
  label: (labels) => [labels.length === 0 ? "--no-label" : `--label=${labels.join()}`],
  rate: (rates) => (rates.length === 0 ? [] : ["--rate", ...rates.map(String)]),
  open: (path) => [path === "/" ? "--open" : `--open=${path}`],
  set: (map) => Object.entries(map).map(([key, value]) => `--set=${key}=${value}`),
  rules: (json) => [`--rules=${JSON.stringify(json)}`],
  body: (text) => [`--text=${text}`],
};

test("a call and a command line give the handler the same input", { timeout: propertyTimeout }, async () => {
  const text = fc.string({ unit: "grapheme" });
  const key = fc.constantFrom("a", "b c", "__proto__", "constructor");
  const input = fc.record(
    {
      private: fc.boolean(),
      color: fc.boolean(),
      due: fc.option(fc.maxSafeInteger()),
      label: fc.array(fc.stringMatching(/^[^,]+$/)),
      rate: fc.array(fc.double({ noNaN: true, noDefaultInfinity: true })),
      open: fc.oneof(text, fc.constant("/")),
      set: fc.array(fc.tuple(key, text)).map(Object.fromEntries),
      rules: fc.oneof(
        fc.dictionary(key, fc.integer()),
        fc.array(fc.oneof(text, fc.boolean(), fc.constant(null))),
        text,
      ),
      body: text,
      rest: fc.array(fc.oneof(text, fc.constantFrom("--", "--help", "--no-color"))),
      stdin: text,
    },
    { requiredKeys: [] },
  );
  await holdsFor(input, async (values) => {
    const { rest = [], stdin = "", ...flags } = values;
    const words = Object.entries(flags).flatMap(([name, value]) => TO_WORDS[name](value));
    const argv = ["edit", "--json", ...words, "--", ...rest];
    const { stdout } = await runInMemory(cli, argv, { stdin: () => [Buffer.from(stdin)] });
    expect(await edit(values)).toEqual({ ...JSON.parse(stdout), ok: true });
  });
});

test("null is not given, unless it is what clears the flag", async () => {
  const { result } = await edit({ private: null, color: null, due: null, label: null, set: null, rules: null });
  expect(JSON.parse(result)).toEqual({ color: true, due: null, rate: [], set: {}, rest: [], stdin: "" });
});

test("the input schema has a flag's own schema, and allows the null that clears it", async () => {
  const { properties } = (await client.listTools()).tools[0].inputSchema;
  expect(properties).toMatchObject({
    due: { type: ["integer", "null"] },
    set: { type: "object", additionalProperties: { type: "string" } },
    size: { anyOf: [{ type: "string" }, { type: "number" }, { type: "null" }] },
  });
});

test("a list's members are never split", async () => {
  expect(JSON.parse((await edit({ label: ["a,b"] })).result).label).toEqual(["a,b"]);
});

test.each([
  [{ "body-file": "-" }, 'Unknown input: "body-file"'],
  [{ "no-color": true }, 'Unknown input: "no-color"'],
  [{ set: { a: 1 } }, "object, with strings as values"],
  [{ set: ["a=1"] }, "object, with strings as values"],
  [{ label: "a,b" }, "array of string"],
  [{ due: false }, "of type integer"],
  [{ rest: [1] }, "array of string"],
])("refuses %j", async (input, words) => {
  expect((await edit(input)).error).toMatchObject({ code: "usage", message: expect.stringContaining(words) });
});
