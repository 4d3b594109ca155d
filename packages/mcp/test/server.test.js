import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished, test, vi } from "vitest";
import { launch, runNode, startNode } from "../../../test/support/process.js";

const shop = join(import.meta.dirname, "fixtures/shop.js");

async function connect(flags = [], env = {}, options = {}) {
  const transport = new StdioClientTransport({
    ...launch([shop, "mcp", ...flags], env),
    stderr: "pipe",
  });
  const client = new Client({ name: "test", version: "1" }, options);
  const seen = { stderr: "", errors: [], logs: [] };
  transport.stderr.on("data", (chunk) => {
    seen.stderr += chunk;
  });
  client.onerror = (error) => seen.errors.push(error);
  client.setNotificationHandler("notifications/message", ({ params }) => void seen.logs.push(params.data));
  await client.connect(transport);
  onTestFinished(() => client.close());
  const { tools } = await client.listTools();
  const call = async (name, input, more) => (await client.callTool({ name, arguments: input }, more)).structuredContent;
  return {
    client,
    tools,
    call,
    seen,
    names: tools.map(({ name }) => name).filter((name) => !name.startsWith("fault")),
  };
}

test("lists visible commands with strict inputs and hints, and no secret or operator's flag", async () => {
  const { tools, names } = await connect();
  expect(names).toEqual(["item_delete", "item_deleted", "echo", "note", "me", "wait", "cancelled"]);
  expect(tools[2].inputSchema).toEqual({
    type: "object",
    properties: {
      words: { type: "array", items: { type: "string" } },
      level: { type: "string", enum: ["a", "b"], default: "a", description: "How much" },
      count: { type: "integer" },
      team: { type: "string" },
    },
    required: ["count"],
    additionalProperties: false,
  });
  expect(Object.keys(tools[0].inputSchema.properties)).toEqual(["name", "dry-run", "expect-plan", "confirm", "team"]);
  expect([tools[0].annotations, tools[2].annotations]).toEqual([
    { readOnlyHint: false, destructiveHint: true },
    { readOnlyHint: true, destructiveHint: false },
  ]);
});

test.each([
  ["initialize", {}],
  ["server/discover", { versionNegotiation: { mode: { pin: "2026-07-28" } } }],
])("after %s, a call gives the envelope, with the server's own flags applied", async (_, options) => {
  const { client } = await connect(["--endpoint", "eu"], { KEY: "hunter2" }, options);
  const { structuredContent, content, isError } = await client.callTool({
    name: "echo",
    arguments: { count: 2, words: ["--json"] },
  });
  expect(structuredContent).toMatchObject({
    ok: true,
    command: "echo",
    result: { level: "a", count: 2, key: "[redacted]", endpoint: "eu", words: ["--json"] },
  });
  expect([JSON.parse(content[0].text), isError]).toEqual([structuredContent, false]);
  expect(content[0].text).toContain("18446744073709551616");
});

test("bad input is a usage envelope, and deletes nothing", async () => {
  const { client, call } = await connect();
  for (const [name, input] of [
    ["item_delete", { name: "x", confirm: true, dry_run: true }],
    ["item_delete", { name: null, confirm: true }],
    ["item_delete", { name: "x", confirm: "false" }],
    ["item_delete", { confirm: true }],
    ["echo", { count: 1.5 }],
    ["echo", { count: 1, level: "c" }],
    ["echo", { count: 1, words: "one" }],
    ["echo", { count: 1, endpoint: "elsewhere" }],
    ["echo", { count: 1, key: "mine" }],
  ]) {
    expect(await client.callTool({ name, arguments: input })).toMatchObject({
      isError: true,
      structuredContent: { error: { code: "usage" } },
    });
  }
  expect((await call("item_deleted")).result).toEqual([]);
  await expect(call("unlisted")).rejects.toThrow("Unknown tool");
});

test("the gates hold, and previews and results both fit the output schema", async () => {
  const { call, tools } = await connect();
  const name = "--dry-run";
  expect(tools[0].outputSchema.$defs.result.properties.children.items).toEqual({ $ref: "#/$defs/result" });
  const { planId } = (await call("item_delete", { name, "dry-run": true, confirm: true })).result;
  expect((await call("item_delete", { name, confirm: false })).error).toMatchObject({
    code: "confirmation_required",
    hint: expect.stringContaining(`"expect-plan":"${planId}"`),
  });
  expect((await call("item_delete", { name, confirm: true, "expect-plan": "old" })).error.code).toBe("plan_changed");
  expect((await call("item_delete", { name, confirm: true, "expect-plan": planId })).ok).toBe(true);
  expect([(await call("item_deleted")).result, (await call("me")).error.code]).toEqual([[name], "unauthenticated"]);
});

test("--read-only and --allow both hide tools and refuse calls to them", async () => {
  const { names, call } = await connect(["--read-only", "--allow", "item", "--allow", "me"]);
  expect(names).toEqual(["item_deleted", "me"]);
  expect((await call("item_delete", { name: "x", confirm: true })).error.code).toBe("read_only");
  expect((await call("echo", { count: 1 })).ok).toBe(false);
});

test("logs and progress are notifications, and cancelling aborts the signal", async () => {
  const { call, seen } = await connect([], { TOKEN: "hunter2" });
  expect([(await call("me")).result, seen.logs]).toEqual(["[redacted]", ["as [redacted]"]]);
  const controller = new AbortController();
  const onprogress = vi.fn(() => controller.abort());
  await expect(call("wait", {}, { signal: controller.signal, onprogress })).rejects.toThrow();
  expect(onprogress).toHaveBeenCalledWith({ progress: 1, total: 2, message: "Waiting" });
  await vi.waitFor(async () => expect((await call("cancelled")).result).toBe(true));
});

test("parallel calls share their secrets and no services, and what they print is redacted", async () => {
  const { call, seen } = await connect();
  const answers = await Promise.all([call("note", { text: "one" }), call("note", { text: "two" })]);
  expect(answers.map(({ result }) => result)).toEqual([
    [["one"], "[redacted] [redacted]"],
    [["two"], "[redacted] [redacted]"],
  ]);
  await vi.waitFor(() => expect(seen.stderr).toBe("[redacted]\n[redacted]\n"));
});

test("a handler that misbehaves fails at most its own call", async () => {
  const { call, seen } = await connect();
  const names = ["fault_prints", "fault_throws", "fault_exits", "fault_timer", "fault_rejects", "fault_late"];
  const answers = await Promise.all([...names.map((name) => call(name)), call("note", { text: "x" })]);
  expect(answers.map(({ error }) => error?.code)).toEqual([
    undefined,
    "internal",
    "internal",
    "internal",
    "internal",
    "internal",
    undefined,
  ]);
  expect((await call("fault_later")).ok).toBe(true);
  await vi.waitFor(() => expect(seen.stderr).toContain("process.exit(1)"));
  expect([(await call("cancelled")).ok, seen.errors]).toEqual([true, []]);
});

test("ends quietly when stdin closes, and by a signal with nothing but the protocol on stdout", async () => {
  expect(await runNode([shop, "mcp", "--json"], { stdio: ["ignore", "pipe", "pipe"] })).toMatchObject({
    code: 0,
    stdout: "",
    stderr: "",
  });
  const { child, done } = startNode([shop, "mcp", "--json"]);
  child.stdin.write('not json\n{"jsonrpc":"2.0","id":1,"method":"ping"}\n');
  child.stdout.once("data", () => child.kill("SIGTERM"));
  const { stdout, signal } = await done;
  expect([JSON.parse(stdout).id, signal]).toEqual([1, "SIGTERM"]);
});

test("a clash of names or an unknown --allow stops it from starting", async () => {
  expect(await runNode([shop, "mcp"], { env: { CLASH: "1" } })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('also that of "item delete"'),
  });
  expect(await runNode([shop, "mcp", "--allow", "ecko"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('"echo"'),
  });
});
