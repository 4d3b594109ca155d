import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, test } from "vitest";
import { connector } from "../../../test/support/mcp.js";
import { runNode } from "../../../test/support/process.js";
import { repository, scratch } from "../../../test/support/scratch.js";
import { bin, STORE } from "./support.js";

const connect = connector(Client, StdioClientTransport);
const toolbox = join(repository, "apps/rungrad/bin/rungrad.cjs");

/** The plugin's server and the toolbox's. They share a home, since a plan says where its store is. */
function bothWays(name, flags = [], home = scratch()) {
  const options = { env: { HOME: home } };
  const pluginFlags = flags[0] === "--document" ? [] : flags;
  return Promise.all([
    connect([bin(name), "mcp", ...pluginFlags], options),
    connect([toolbox, "mcp", bin(name), ...flags], options),
  ]);
}

const CALLS = [
  ["hello", { name: "--shout" }],
  ["hello", { name: "a=b, 'c' $(d)\n", shout: true }],
  ["hello", {}],
  ["hello", { name: 1 }],
  ["hello", { name: "Ada", "api-url": "http://127.0.0.1:1" }],
  ["item_list", { limit: 2, fields: "id" }],
  ["item_list", { jq: "map(.name)", "include-meta": true }],
  ["item_list", { fields: "idd" }],
  ["item_list", { jq: ".[" }],
  ["item_get", { "name-or-id": "dup" }],
  ["item_get", { "name-or-id": "--help" }],
  ["item_create", { name: "--confirm", "dry-run": true }],
  ["item_create", { name: "--confirm", "dry-run": false }],
  ["item_create", { name: "gamma", jq: ".name | tonumber" }],
  ["item_delete", { "name-or-id": "alpha" }],
  ["item_delete", { "name-or-id": "alpha", confirm: true, "expect-plan": "stale" }],
  ["item_delete", { "name-or-id": "alpha", confirm: true }],
  ["item_export", {}],
  ["whoami", {}],
];

test.each(["rgref", "rgref-spec1"])("%s has the same tools and answers through the toolbox", async (name) => {
  const home = scratch();
  const [plugin, served] = await bothWays(name, [], home);
  expect(Object.entries(served.tools)).toEqual(Object.entries(plugin.tools));
  const about = ({ client }) => [client.getServerVersion(), client.getInstructions()];
  expect(about(served)).toEqual(about(plugin));

  async function answersOf({ call }) {
    rmSync(join(home, STORE), { force: true });
    const answers = [];
    for (const one of CALLS) answers.push(await call(...one));
    return JSON.stringify(answers, undefined, 2).replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, "TIME");
  }
  const [expected, got] = [await answersOf(plugin), await answersOf(served)];
  // Under rungrad-spec/1 the warning of a success has no code.
  expect(got).toBe(name === "rgref" ? expected : expected.replace('"unknown_field"', '"warning"'));
  const outcomes = new Set(JSON.parse(expected).map(({ error, warnings }) => (error ?? warnings?.[0])?.code ?? "ok"));
  expect([...outcomes].sort().join(" ")).toBe(
    "ambiguous confirmation_required not_found ok plan_changed selection_failed unauthenticated unknown_field usage",
  );
});

test.each([[["--read-only"]], [["--allow", "item"]]])(
  "the five tools are the same both ways, with %j",
  async (flags) => {
    const [plugin, served] = await bothWays("rgref", ["--tools", "search", ...flags]);
    expect(served.tools).toEqual(plugin.tools);
    for (const call of [
      ["search_commands", { query: "remove an item" }],
      ["search_commands", { query: "ls" }],
      ["describe_command", { command: "item get" }],
      ["call_read", { command: "item list", input: { fields: "name" } }],
      ["call_read", { command: "item create", input: { name: "x" } }],
      ["call_read", { command: "hello", input: { name: "x" } }],
    ]) {
      expect(await served.call(...call)).toEqual(await plugin.call(...call));
    }
  },
);

test("its manifest alone gives the same tools, none of which is said to only read", async () => {
  const document = join(scratch(), "manifest.json");
  writeFileSync(document, (await runNode([bin("rgref"), "__rungrad_manifest"])).stdout);
  const [plugin, served] = await bothWays("rgref", ["--document", document]);
  const inputs = ({ tools }) =>
    Object.fromEntries(
      Object.values(tools).map((tool) => [tool.name, Object.keys(tool.inputSchema.properties).sort()]),
    );
  expect(inputs(served)).toEqual(inputs(plugin));
  expect(Object.values(served.tools).filter(({ annotations }) => annotations.readOnlyHint)).toEqual([]);
  for (const call of [
    ["item_list", { limit: 1, jq: ".[0].id" }],
    ["item_delete", { "name-or-id": "alpha" }],
  ]) {
    expect(await served.call(...call)).toEqual(await plugin.call(...call));
  }
});
