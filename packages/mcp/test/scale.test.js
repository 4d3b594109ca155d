import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, test } from "vitest";
import { connector } from "../../../test/support/mcp.js";
import { launch } from "../../../test/support/process.js";

const connect = connector(Client, StdioClientTransport);

async function start(flags, env) {
  const { args, ...options } = launch([join(import.meta.dirname, "fixtures/library.js"), "mcp", ...flags], env);
  const { call, tools } = await connect(args, options);
  return [call, Object.keys(tools)];
}

const FIVE = ["search_commands", "describe_command", "call_read", "call_write", "call_destructive"];
const sizeOf = (envelope) => Buffer.byteLength(JSON.stringify(envelope));

test.each([
  [94, [], 100],
  [95, [], 5],
  [95, ["--tools", "all"], 101],
])("with %i more commands and %j, there are %i tools", async (fillers, flags, count) => {
  const [, names] = await start(flags, { FILLERS: String(fillers) });
  expect(names).toHaveLength(count);
});

test("five tools find, describe and run a command, and none runs a stronger one", async () => {
  const [call, names] = await start(["--tools", "search"]);
  expect(names).toEqual(FIVE);
  const [hit] = (await call("search_commands", { query: "remove a book" })).result.commands;
  expect(hit).toEqual({ name: "book delete", summary: "Delete a book", tool: "call_destructive" });

  const { result } = await call("describe_command", { command: "book list" });
  expect([result.fields, Object.keys(result.inputSchema.properties)]).toEqual([
    ["id", "author"],
    ["fields", "jq"],
  ]);
  expect(JSON.stringify(result)).not.toContain("Who wrote it");

  const removal = { command: "book delete", input: { confirm: true } };
  for (const [tool, values, hint] of [
    ["call_read", { command: "book import" }, "Use call_write."],
    ["call_read", removal, "Use call_destructive."],
    ["call_write", removal, "Use call_destructive."],
    ["call_write", { command: "book import", "dry-run": true }, 'inside "input"'],
    ["call_destructive", { command: "book delete" }, '"confirm":true'],
    ["call_destructive", { command: "book remove" }, 'Did you mean "book delete"'],
  ]) {
    expect((await call(tool, values)).error.hint).toContain(hint);
  }
  expect((await call("call_destructive", removal)).ok).toBe(true);
  expect((await call("call_write", { command: "done" })).result).toEqual(["delete"]);
});

test.each([
  [["--read-only"], "read_only", FIVE.slice(0, 3)],
  [["--allow", "book list", "--allow", "done"], "usage", FIVE],
])("%j holds for the five tools", async (flags, code, listed) => {
  const [call, names] = await start(["--tools", "search", ...flags]);
  expect(names).toEqual(listed);
  expect(JSON.stringify(await call("search_commands", { query: "delete a book" }))).not.toContain("delete");
  expect((await call("describe_command", { command: "book delete" })).error.code).toBe(code);
  expect((await call("call_destructive", { command: "book delete", input: { confirm: true } })).error.code).toBe(code);
  expect((await call("call_read", { command: "done" })).result).toEqual([]);
});

test("a call takes fields and jq, and a positional keeps its name", async () => {
  const [call] = await start([]);
  expect((await call("book_list", { fields: "author.name", jq: ".[1]" })).result).toEqual({ author: { name: "é1" } });
  expect((await call("index", { fields: "a" })).result).toEqual({ fields: "a" });
});

test("a long answer is cut between items, and a change stays a success", async () => {
  const [call] = await start(["--max-result-bytes", "3000"]);
  const [list, page, change] = [await call("book_list"), await call("book_page"), await call("book_import")];
  const mistyped = await call("book_import", { fields: "idd" });
  for (const envelope of [list, page, change, mistyped]) {
    expect([envelope.ok, envelope.warnings.at(-1).code]).toEqual([true, "truncated"]);
    expect(sizeOf(envelope)).toBeLessThanOrEqual(3000);
  }
  const last = list.result.length - 1;
  expect(list.result[last]).toEqual({ id: last, author: { name: `é${last}`, born: 1900 } });
  expect(list.warnings[0].message).toMatch(`first ${last + 1} of 5000 items. Narrow it with the input "fields"`);
  expect([page.result.total, page.result.books[9].id, change.result]).toEqual([5000, 9, { id: 7 }]);
  expect(change.warnings[0].message).toMatch(/result\.log is left out.*do not repeat/);
});
