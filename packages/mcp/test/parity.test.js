import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { Client as OlderClient } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as OlderTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { launch, runNode, shellWords, startNode } from "../../../test/support/process.js";
import { project } from "../../../test/support/scratch.js";

const library = (name) => JSON.stringify(pathToFileURL(createRequire(import.meta.url).resolve(name)).href);

const SCHEMAS = {
  strict: "z.strictObject({ id: z.number(), owner: z.string().min(20) })",
  zod: "z.object({ at: z.date(), big: z.bigint(), set: z.set(z.string()), made: z.string().transform(Number) })",
  converted: "() => z.toJSONSchema(z.object({ at: z.date() }))",
  valibot: "v.object({ at: v.date() })",
  "valibot-converted": "toStandardJsonSchema(v.object({ id: v.number(), at: v.date() }))",
  arktype: 'type({ id: "number", at: "Date", big: "bigint" })',
  unusable:
    '{ type: "thing", pattern: "(", items: [{ $ref: "https://example.com/x" }], properties: { a: { $ref: "#/nowhere", format: "x" } } }',
};

const FAULTS = {
  "failed-write": 'void fs.promises.writeFile("absent/x", "")',
  "late-timer": "void setTimeout(() => null.x, 100)",
  "exit-code": "void (process.exitCode = 3)",
  "late-exit-code": "void sleep(20).then(() => (process.exitCode = 3))",
  "failed-child": 'void children.execFile("sh", ["-c", "sleep 0.2; exit 1"], (error) => { throw error; })',
};

const READERS = {
  stream: "(await process.stdin.toArray()).length",
  events: 'await new Promise((done) => process.stdin.on("data", () => {}).on("end", () => done(0)))',
  descriptor: "fs.readFileSync(0).length",
  path: '(await fs.promises.readFile("/dev/stdin")).length',
};

const commands = (table, fields) =>
  Object.entries(table)
    .map(([name, source]) => `"${name}": { ${fields(source)} },`)
    .join("\n");

const cwd = project({
  "t.js": `import children from "node:child_process";
    import fs from "node:fs";
    import { runMain } from "@rungrad/core";
    import { mcp } from "@rungrad/mcp";
    import { output } from "@rungrad/output";
    import { z } from "zod";
    import * as v from ${library("valibot")};
    import { toStandardJsonSchema } from ${library("@valibot/to-json-schema")};
    import { type } from ${library("arktype")};
    const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
    const site = { endpoint: { type: "string", default: "production", fromFile: true } };
    const fields = {
      ${commands(SCHEMAS, (schema) => `result: ${schema}, run: () => ({ id: null, etag: "x" })`)}
      ${commands(FAULTS, (fault) => `run: () => ${fault}`)}
      ${commands(READERS, (reader) => `run: async () => ${reader}`)}
      where: { run: ({ globals }) => globals(site) },
      update: { mutates: true, async run({ log }) { log("ready"); await sleep(300); return "updated"; } },
      never: { run: () => new Promise(() => {}) },
      "leaves-open": { run: () => void setInterval(() => {}, 50) },
      echo: { flags: { value: { type: "json" }, tag: { type: "string" } }, run: ({ flags }) => flags },
      rows: { output: "items", *run() { yield 1; yield 2; } },
      follow: { output: "items", endless: true, run: () => [] },
      wrap: { output: "raw", args: [{ name: "word" }], async run({ args, setExitCode }) {
        console.log(args.word); await sleep(20); children.execFileSync("echo", [args.word], { stdio: "inherit" }); setExitCode(4);
      } },
      "v1.list": { run() {} },
      "列表": { run() {} },
      ["long".repeat(20)]: { run() {} },
    };
    runMain({ name: "t", version: "1", about: "T", plugins: [{ name: "site", globalFlags: site, present() {} }, output(), mcp()],
      commands: Object.entries(fields).map(([name, own]) => ({ name, summary: name, ...own })) });`,
});
const main = join(cwd, "t.js");

describe.each([
  ["the current client", Client, StdioClientTransport],
  ["the 1.x client", OlderClient, OlderTransport],
])("through %s", (_, Kind, Transport) => {
  const client = new Kind({ name: "test", version: "1" });
  const call = async (name, input = {}) => (await client.callTool({ name, arguments: input })).structuredContent;
  let tools;
  beforeAll(async () => {
    const args = [main, "mcp", "--endpoint", "staging", "--jq", "null"];
    await client.connect(new Transport({ ...launch(args), cwd, stderr: "ignore" }));
    tools = Object.fromEntries((await client.listTools()).tools.map((tool) => [tool.name, tool]));
  });
  afterAll(() => client.close());

  test.each(Object.keys(SCHEMAS))("a result that strays from the schema %s is a success", async (name) => {
    expect([tools[name].outputSchema.type, (await call(name)).result]).toEqual(["object", { id: null, etag: "x" }]);
  });

  test.each(["zod", "valibot-converted", "arktype"])("the schema %s still names its fields", (name) => {
    expect(Object.keys(tools[name].outputSchema.$defs.result.properties)).toContain("at");
  });

  test("what fails in the shell fails its own call, and no other", async () => {
    const [good, ...faulty] = await Promise.all(["update", ...Object.keys(FAULTS)].map((name) => call(name)));
    expect([good.result, ...faulty.map(({ error }) => error?.code)]).toEqual([
      "updated",
      ...faulty.map(() => "internal"),
    ]);
  });

  test.each(Object.keys(READERS))("a handler that reads stdin by %s finds it empty, each time", async (name) => {
    expect([(await call(name)).result, (await call(name)).result]).toEqual([0, 0]);
  });

  test("a plugin's flags apply to calls, unless they only change how a result is shown", async () => {
    expect((await call("where")).result).toEqual({ endpoint: "staging" });
  });

  test("null is not given", async () => {
    expect((await call("echo", { tag: null, value: null })).result).toEqual({});
  });

  test("items are a list, and each raw call has its own output and exit code", async () => {
    const [rows, ...raw] = await Promise.all([call("rows"), call("wrap", { word: "a" }), call("wrap", { word: "b" })]);
    expect([rows.result, tools.follow]).toEqual([[1, 2], undefined]);
    expect(raw.map(({ error }) => error.details)).toEqual(
      ["a\na\n", "b\nb\n"].map((data) => ({ exitCode: 4, result: { encoding: "utf8", data } })),
    );
  });

  test("names suit every client, and an update does not claim that it only adds", () => {
    expect(Object.keys(tools).filter((name) => !/^[\w-]{1,64}$/.test(name))).toEqual([]);
    expect([tools.v1_list.name, tools.update.annotations]).toEqual(["v1_list", { readOnlyHint: false }]);
  });
});

test.skipIf(process.platform === "win32")("a pipe that the server was started with serves every call", async () => {
  const client = new Client({ name: "test", version: "1" });
  const args = ["-c", `exec ${shellWords([main])} mcp --endpoint-file <(printf piped)`];
  await client.connect(new StdioClientTransport({ command: "bash", args, cwd, stderr: "ignore" }));
  onTestFinished(() => client.close());
  const where = async () => (await client.callTool({ name: "where" })).structuredContent.result;
  expect([await where(), await where()]).toEqual([{ endpoint: "piped" }, { endpoint: "piped" }]);
});

test.concurrent.each(Object.keys(FAULTS))("%s fails in the shell too", async (name) => {
  expect((await runNode([main, name], { cwd })).code).toBe(1);
});

test.concurrent("describe works with every schema", async () => {
  expect(await runNode([main, "describe"], { cwd })).toMatchObject({ code: 0, stderr: "" });
});

describe.concurrent("calls that are piped in", () => {
  function pipe(calls) {
    const server = startNode([main, "mcp"], { cwd });
    const hello = { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "c", version: "1" } };
    const lines = [
      JSON.stringify({ jsonrpc: "2.0", id: "hello", method: "initialize", params: hello }),
      ...calls.map(
        ([name, input = "{}"], id) =>
          `{"jsonrpc":"2.0","id":${id},"method":"tools/call","params":{"name":"${name}","arguments":${input}}}`,
      ),
    ];
    server.child.stdin.write(`${lines.join("\r\n")}\n`);
    const answers = server.done.then(({ stdout }) =>
      stdout
        .trimEnd()
        .split("\n")
        .map((line) => JSON.parse(line)),
    );
    const envelopes = answers.then((all) =>
      calls.map((_, id) => all.find((answer) => answer.id === id)?.result.structuredContent),
    );
    return { ...server, envelopes };
  }

  test("are all answered after stdin closes, even one that can never finish", async () => {
    const { child, envelopes, done } = pipe([...Array(20).fill(["update"]), ["never"]]);
    child.stdin.end();
    expect((await envelopes).map(({ result, error }) => result ?? error.code)).toEqual([
      ...Array(20).fill("updated"),
      "internal",
    ]);
    expect((await done).code).toBe(0);
  });

  test("name what they left open, which does not hold the server", async () => {
    const { child, envelopes } = pipe([["leaves-open"]]);
    child.stdin.end();
    expect((await envelopes)[0]).toMatchObject({ ok: true, warnings: [{ code: "left_open" }] });
  });

  test("keep every digit of an integer", async () => {
    const { child, done } = pipe([["echo", '{"value":[9007199254740993]}']]);
    child.stdin.end();
    expect((await done).stdout).toContain('"result":{"value":[9007199254740993]}');
  });

  test.skipIf(process.platform === "win32")("finish their change at a signal, and say so", async () => {
    const { child, envelopes, done } = pipe([["update"]]);
    child.stdout.on("data", (chunk) => chunk.includes('"ready"') && child.kill("SIGTERM"));
    expect((await envelopes)[0].error).toMatchObject({
      code: "interrupted",
      details: { applied: true, result: "updated" },
    });
    expect((await done).signal).toBe("SIGTERM");
  });
});
