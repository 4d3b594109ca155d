import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { runCli } from "@rungrad/testing";
import { afterAll } from "vitest";
import { startNode } from "../../../test/support/process.js";
import { api, http } from "../dist/index.js";

export const TOKEN = "tok-0123456789abcdefghij";

export const isBun = "Bun" in globalThis;

const servers = [];
afterAll(() => {
  for (const server of servers) server.close().closeAllConnections?.();
});

/** Starts a server on loopback until the test file ends, and gives its port. */
export async function listen(server) {
  servers.push(server);
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server.address().port;
}

/**
 * Serves `answer({ count, request, response, query })`, which gives `{ status, headers, body }`, or gives nothing and
 * sees to the response by itself. Requests gather in `seen`.
 */
export async function serve(answer = () => ({}), create = createServer) {
  const seen = [];
  const server = create(async (request, response) => {
    const { method, url, headers, socket } = request;
    const bytes = await buffer(request).catch(() => undefined);
    if (!bytes) return;
    const count = seen.push({ method, url, headers, bytes, text: String(bytes), port: socket.remotePort });
    const query = Object.fromEntries(new URL(url, "http://localhost").searchParams);
    const given = answer({ count, request, response, query });
    if (given?.constructor !== Object) return;
    const { status = 200, body = {} } = given;
    response.writeHead(status, { "content-type": "application/json", ...given.headers });
    response.end(typeof body === "string" || Buffer.isBuffer(body) ? body : JSON.stringify(body));
  });
  const port = await listen(server);
  return { url: `${create === createServer ? "http" : "https"}://127.0.0.1:${port}`, port, seen };
}

export function tool(command, options) {
  const commands = [{ name: "go", summary: "Go", ...command }];
  return { name: "t", version: "1.0.0", about: "T", auth: { env: "T_TOKEN" }, plugins: [http(options)], commands };
}

/** Runs `work(client, context)` as a command that mutates, against a server that gives `answer`. */
export async function against(answer, work, { argv = [], options, command, env, signal } = {}) {
  const { url, seen } = await serve(answer);
  const run = async (context) => work(await context.use(api), context);
  const cli = tool({ mutates: true, run, ...command }, { baseUrl: `${url}/v1`, ...options });
  const ran = await runCli(cli, ["go", "--json", ...argv], { env: { T_TOKEN: TOKEN, ...env }, signal });
  return { ...ran.envelope, stdout: ran.stdout, stderr: ran.stderr, seen, url };
}

export async function all(source) {
  const items = [];
  for await (const item of source) items.push(item);
  return items;
}

/** Starts the fixture as a process of its own. */
export const startTool = (argv, env, nodeFlags = []) =>
  startNode([...nodeFlags, join(import.meta.dirname, "fixtures/tool.js"), ...argv], {
    env: { T_TOKEN: TOKEN, ...env },
  });

export async function runTool(argv, env) {
  const { stdout, stderr } = await startTool([...argv, "--json"], env).done;
  return { ...JSON.parse(stdout), stderr };
}
