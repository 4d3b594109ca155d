// What a call may do through the APIs of Bun or Deno, and through those of Node that they build in their own way.
import { createServer } from "node:http";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { listen } from "../../../test/support/loopback.js";
import { launch, runtime } from "../../../test/support/process.js";
import { project } from "../../../test/support/scratch.js";

const TOKEN = "tok-0123456789abcdefghij";
const casesOf = (table) => [...table.all, ...(table[runtime] ?? [])];

const PRINTS = casesOf({
  all: ["console.log(text)", 'children.spawnSync("echo", [text], { stdio: "inherit" })'],
  bun: [
    'Bun.write(Bun.stdout, text + "\\n")',
    "Bun.$`echo noise $TOKEN`",
    'Bun.spawn(["echo", text], { stdout: 1 }).exited',
  ],
  deno: ['Deno.stdout.write(Buffer.from(text + "\\n"))', 'Deno.spawn("echo", [text]).status'],
});

const READS = casesOf({
  all: ["readFileSync(0)", 'children.execSync("cat", { stdio: ["inherit"] })'],
  bun: ["Bun.stdin.text()", "Bun.file(0).text()", "Bun.$`cat`.text()"],
  deno: ["new Response(Deno.stdin.readable).text()", '(await Deno.spawnAndWait("cat", { stdin: "inherit" })).stdout'],
});

const FAULTS = casesOf({
  all: [
    "fetch(url).then(fail)",
    "http.get(url, fail)",
    'fs.stat(".", fail)',
    "process.nextTick(fail)",
    "setImmediate(fail)",
    'children.spawn("sleep", ["0.2"]).on("exit", fail)',
    'new threads.Worker("setTimeout(() => {}, 200)", { eval: true }).on("exit", fail)',
  ],
  bun: ["Bun.sleep(200).then(fail)", 'Bun.write("out", "a").then(fail)', "Bun.$`sleep 0.2`.then(fail)"],
  deno: ['Deno.writeTextFile("out", "a").then(fail)', 'Deno.spawn("sleep", ["0.2"]).status.then(fail)'],
});

const commands = (prefix, sources, fields) =>
  sources.map((source, index) => `{ name: "${prefix}-${index}", summary: "S", ${fields(source)} },`).join("\n");

const cwd = project({
  "t.js": `import children from "node:child_process";
    import fs, { readFileSync } from "node:fs";
    import http from "node:http";
    import threads from "node:worker_threads";
    import { runMain } from "@rungrad/core";
    import { mcp } from "@rungrad/mcp";
    const text = "noise " + process.env.TOKEN;
    const url = process.env.URL;
    const fail = () => { throw new Error("late"); };
    runMain({ name: "t", version: "1", about: "T", auth: { env: "TOKEN" }, plugins: [mcp()], commands: [
      ${commands("print", PRINTS, (source) => `async run() { await ${source}; }`)}
      ${commands("raw", PRINTS, (source) => `output: "raw", async run() { await ${source}; }`)}
      ${commands("read", READS, (source) => `run: async () => (await ${source}).length`)}
      ${commands("fault", FAULTS, (source) => `run() { ${source}; }`)}
    ] });`,
});

const server = createServer((_, response) => setTimeout(() => response.end(), 200));
const client = new Client({ name: "test", version: "1" });
const seen = { stderr: "", errors: [] };
const call = async (name) => (await client.callTool({ name, arguments: {} })).structuredContent;
const numbered = (sources) => sources.map((source, index) => [source, index]);

beforeAll(async () => {
  const env = { TOKEN, URL: await listen(server) };
  const transport = new StdioClientTransport({ ...launch(["t.js", "mcp"], env), cwd, stderr: "pipe" });
  transport.stderr.on("data", (chunk) => (seen.stderr += chunk));
  client.onerror = (error) => seen.errors.push(error);
  await client.connect(transport);
});
afterAll(async () => {
  await client.close();
  server.close().closeAllConnections();
});

test.each(numbered(PRINTS))("%s goes to stderr, or into the result of a raw call", async (_, index) => {
  seen.stderr = "";
  const [plain, raw] = await Promise.all([call(`print-${index}`), call(`raw-${index}`)]);
  expect([plain.ok, raw.result.data, seen.errors]).toEqual([true, "noise [redacted]\n", []]);
  await vi.waitFor(() => expect(seen.stderr).toBe("noise [redacted]\n"), 5000);
});

test.each(numbered(READS))("%s finds stdin empty", async (_, index) => {
  expect((await call(`read-${index}`)).result).toBe(0);
});

test.each(numbered(FAULTS))("%s fails its own call, and no other", async (_, index) => {
  const [faulty, other] = await Promise.all([call(`fault-${index}`), call("print-0")]);
  expect([faulty.error?.message, other.ok]).toEqual(["late", true]);
});
