import { truncateSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { scratch } from "../../../test/support/scratch.js";
import { isBun, listen, runTool, serve, startTool } from "./support.js";

const answer = ({ request, response }) => (request.url === "/endless" ? void response.write("a") : {});

test.concurrent.each([
  ["many", 30],
  ["post", {}],
  ["peek", 200],
])("%s ends with nothing left open", async (command, result) => {
  const { url } = await serve(answer);
  expect(await runTool([command, "--api-url", url])).toEqual({ ok: true, command, result, stderr: "" });
});

test.concurrent("a write that nobody awaits is still the run's outcome", async () => {
  const { url } = await serve(() => ({ status: 409 }));
  expect((await runTool(["forget", "--api-url", url])).error.message).toContain("HTTP 409");
});

test.concurrent("MCP calls leave nothing open", async () => {
  const { url } = await serve(answer);
  const { child } = startTool(["mcp", "--api-url", url]);
  const send = (message) => child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  const client = { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "test", version: "1" } };
  const names = ["get", "many", "post", "peek"];
  const envelopes = [];
  send({ id: "start", method: "initialize", params: client });
  for await (const line of createInterface(child.stdout)) {
    const { id, result } = JSON.parse(line);
    if (id === "start")
      for (const name of names) send({ id: name, method: "tools/call", params: { name, arguments: {} } });
    else if (id && envelopes.push(result.structuredContent) === names.length) child.stdin.end();
  }
  expect(envelopes.map(({ ok, warnings }) => [ok, warnings])).toEqual(names.map(() => [true, undefined]));
});

test.concurrent("Ctrl-C ends a request that is waiting", async () => {
  const { url } = await serve(() => void run.child.kill("SIGINT"));
  const run = startTool(["post", "--api-url", url, "--json"]);
  expect(JSON.parse((await run.done).stdout).error).toMatchObject({
    code: "interrupted",
    details: { applied: "unknown" },
  });
});

test.each([
  ["upload", "whole"],
  ["upload", "multipart"],
  ["download", ""],
])("%s %s does not hold the file in memory", async (command, kind) => {
  const mebibytes = 320;
  const path = join(scratch({ file: "" }), "file");
  truncateSync(path, mebibytes << 20);
  const server = createServer(async (request, response) => {
    if (request.method === "GET") return Readable.from(Array(mebibytes).fill(Buffer.alloc(1 << 20))).pipe(response);
    let size = 0;
    for await (const chunk of request) size += chunk.length;
    response.setHeader("content-type", "application/json").end(String(size));
  });
  const { result } = await runTool([
    command,
    ...(kind ? [kind, path] : []),
    "--api-url",
    `http://127.0.0.1:${await listen(server)}`,
  ]);
  expect(result.size >> 20).toBe(mebibytes);
  expect(result.peak).toBeLessThan(200);
});

test("an answer that came while the process was paused counts", async () => {
  const { url } = await serve(() => {
    run.child.kill("SIGSTOP");
    setTimeout(() => run.child.kill("SIGCONT"), 1200);
    return {};
  });
  const run = startTool(["post", "--api-url", url, "--timeout", "1"]);
  expect((await run.done).code).toBe(0);
});

test("a part can come from stdin, although the encoder is loaded after stdin was looked at", async () => {
  const { url, seen } = await serve();
  const { child, done } = startTool(["attach", "--api-url", url]);
  child.stdin.end("piped text");
  expect([(await done).stderr, seen[0]?.text]).toEqual(["", expect.stringContaining("piped text")]);
});

test.skipIf(isBun)("a plain request loads the plugin and the client, and no library", async () => {
  const hook = `import { writeSync } from "node:fs";
    export const load = (url, context, next) => (writeSync(2, url + "\\n"), next(url, context));`;
  const asUrl = (source) => `data:text/javascript,${encodeURIComponent(source)}`;
  const register = `process.getBuiltinModule("module").register(${JSON.stringify(asUrl(hook))})`;
  const { stderr } = await startTool(["get", "--api-url", (await serve()).url], {}, ["--import", asUrl(register)]).done;
  expect(stderr.match(/[\w-]+\/dist\/.*|node_modules.*/g).sort()).toEqual([
    "core/dist/index.js",
    "http/dist/client.js",
    "http/dist/index.js",
    "mcp/dist/index.js",
  ]);
});
