import { readdirSync } from "node:fs";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { score } from "@rungrad/conformance";
import { auditCli, replace, runCli } from "@rungrad/testing";
import { expect, test } from "vitest";
import { connector } from "../../../test/support/mcp.js";
import { launch } from "../../../test/support/process.js";
import { cli } from "../src/cli.js";
import { items } from "../src/services.js";
import { bin, startApi, user } from "./support.js";

test("passes the audit", async () => {
  await expect(auditCli(cli)).resolves.toBeUndefined();
});

test("its store can be replaced in a test", async () => {
  const item = { id: "it_9", name: "fake", createdAt: "" };
  const services = [replace(items, { list: () => [item] })];
  expect((await runCli(cli, ["item", "get", "fake", "--json"], { services })).envelope.result).toEqual(item);
});

test("shows sample items, and writes nothing until something changes", async () => {
  const { call, names, run, env } = user();
  expect([await names(), await names("--limit", "1")]).toEqual([["alpha", "dup", "dup"], ["alpha"]]);
  expect((await call("item", "get", "dup")).error).toMatchObject({
    code: "ambiguous",
    details: { candidates: [{ id: "it_2" }, { id: "it_3" }] },
  });
  expect((await call("item", "get", "nope")).error.code).toBe("not_found");
  expect((await run("item", "create", "x", "--dry-run")).stdout).toContain("Would create x");
  expect((await call("item", "delete", "alpha")).error.code).toBe("confirmation_required");
  for (const name of [" ", "it_1"]) expect((await call("item", "create", name)).error.code).toBe("usage");
  expect(readdirSync(env.HOME)).toEqual([]);
});

test("creates and deletes, and never uses an id twice", async () => {
  const { call, names } = user();
  const { id } = (await call("item", "create", "beta")).result;
  await call("item", "delete", id, "--confirm");
  await call("item", "delete", "it_2", "--confirm");
  expect([(await call("item", "create", "--", "--dry-run")).result.id, await names()]).toEqual([
    "it_5",
    ["alpha", "dup", "--dry-run"],
  ]);
});

test("the built tool has its plugins: config, credentials, selection and completion", async () => {
  const { call, names, run } = user({ ".config/rgref/config.yaml": "limit: 2" }, { OTHER: "token-123" });
  expect(await names()).toEqual(["alpha", "dup"]);
  expect((await run("item", "list", "--jq", ".[0].name")).stdout).toBe("alpha\n");
  expect((await call("whoami")).error.code).toBe("unauthenticated");
  await call("auth", "login", "--from-env", "OTHER");
  expect((await call("whoami")).result.user).toBe("local");
  expect((await run("__complete", "--", "fish", "rgref item get ")).stdout).toBe("values\nalpha\ndup\n");
});

test("the built tool serves its own commands over MCP, and not those that manage it", async () => {
  const { args, ...options } = launch([bin("rgref"), "mcp"], user().env);
  const { tools, call } = await connector(Client, StdioClientTransport)(args, options);
  expect(Object.keys(tools)).toEqual([
    "hello",
    "item_list",
    "item_get",
    "item_create",
    "item_delete",
    "item_export",
    "whoami",
  ]);
  expect(Object.keys(tools.item_list.inputSchema.properties)).toEqual(["limit", "include-meta", "fields", "jq"]);
  expect((await call("item_create", { name: "x" })).result.id).toBe("it_4");
});

test.each([
  ["rgref", "envelope", 39],
  ["rgref-spec1", "rungrad-spec/1", 20],
])("%s passes every rule of %s that applies", async (name, contract, passed) => {
  const url = await startApi();
  const failing = (status) => `item list --api-url ${url}/fail/${status}`;
  const commands = {
    read: "item list --limit 5",
    stream: "item list",
    mutate: "item create x",
    destructive: "item delete alpha",
    auth: "whoami",
    secret: "whoami",
    ambiguous: "item get dup",
    notFound: "item get nope",
    apiError: failing(500),
    forbidden: failing(403),
    rateLimited: failing(429),
  };
  const found = await score(bin(name), { commands, secretEnv: "RGREF_TOKEN" });
  expect(found.rules.filter(({ result }) => result === "fail")).toEqual([]);
  expect(found).toMatchObject({ spec_version: contract, overall: 1, passed });
});

test("item watch passes the rules for an endless stream", async () => {
  const { rules } = await score(bin("rgref"), { commands: { stream: "item watch --interval 0.05" } });
  const scored = rules.filter(({ section, result }) => section === "stream" && result !== "not_applicable");
  expect(Object.fromEntries(scored.map(({ id, result }) => [id, result]))).toEqual({
    "stream.lines": "pass",
    "stream.endless-json": "pass",
    "stream.interrupted": "pass",
    "stream.reader-leaves": "pass",
  });
});
