import type { Client } from "@modelcontextprotocol/client";
import { connect } from "../mcp-client.js";
import { rungradCommands, rungradProgram } from "../programs.js";
import { interleave, mapValues, runOnce, timed } from "../race.js";
import { type Row, ratioRow } from "../report/rows.js";
import { RGREF, RUNGRAD, write } from "../work-folder.js";

const HEAP = "() => (gc(), process.memoryUsage().heapUsed / 2 ** 20)";

const BARE = `import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { z } from "zod";
serveStdio(() => {
  const server = new McpServer({ name: "t", version: "1" });
  server.registerTool("hello", { inputSchema: z.object({ name: z.string(), shout: z.boolean().optional() }) }, ({ name }) => {
    const result = { greeting: "Hello, " + name + "!" };
    return { content: [{ type: "text", text: JSON.stringify(result) }], structuredContent: result };
  });
  return server;
});`;

const BATCH = 500;
const CALLS = 10_000;

const serve = (file: string) => connect(["--expose-gc", file, "mcp"]);

/** Microseconds for each call of a batch. */
async function batch(client: Client): Promise<number> {
  const start = performance.now();
  for (let call = 0; call < BATCH; call++) {
    const { content } = await client.callTool({ name: "hello", arguments: { name: `n${call}` } });
    if (!JSON.stringify(content).includes(`Hello, n${call}!`)) throw new Error(JSON.stringify(content));
  }
  return ((performance.now() - start) / BATCH) * 1000;
}

export async function mcpCalls(rounds: number): Promise<Row[]> {
  const commands = `${rungradCommands(1)} defineCommand({ name: "heap", summary: "Heap", run: ${HEAP} })`;
  const options = { imports: 'import { mcp } from "@rungrad/mcp";', fields: "plugins: [mcp()]," };
  const files = {
    rungrad: write("mcp-rungrad.mjs", rungradProgram(commands, options)),
    bare: write("mcp-bare.mjs", BARE),
  };
  const connections = mapValues(files, (file) => async () => {
    const start = performance.now();
    const client = await serve(file);
    const elapsed = performance.now() - start;
    await client.close();
    return elapsed;
  });
  const startUp = await interleave(connections, Math.ceil(rounds / 10));

  const clients = { rungrad: await serve(files.rungrad), bare: await serve(files.bare) };
  const batches = mapValues(clients, (client) => () => batch(client));
  const heap = async () => {
    const { structuredContent } = await clients.rungrad.callTool({ name: "heap" });
    return (structuredContent as { result: number }).result;
  };
  await interleave(batches, 4);
  const before = await heap();
  const times = await interleave(batches, CALLS / BATCH - 1);
  const after = await heap();
  await Promise.all(Object.values(clients).map((client) => client.close()));

  return [
    { ...ratioRow("An MCP call, against a bare SDK server", times, 1.5), unit: "µs" },
    { ...ratioRow("The MCP server's heap after 10,000 more calls", { after, before }, 1.1, 1), unit: "MiB" },
    ratioRow("Starting an MCP server, against a bare SDK server", startUp),
    await servedCall(rounds),
  ];
}

/** `rungrad mcp` starts its target for each call, so that run is the least that a call can take. */
async function servedCall(rounds: number): Promise<Row> {
  const client = await connect([RUNGRAD, "mcp", RGREF]);
  const times = {
    served: timed(
      () => client.callTool({ name: "hello", arguments: { name: "Ada" } }),
      ({ content }) => JSON.stringify(content).includes("Hello, Ada"),
    ),
    direct: () => runOnce({ argv: [RGREF, "hello", "--name", "Ada", "--json"], prints: "Hello" }).elapsed,
  };
  const ms = await interleave(times, Math.ceil(rounds / 3));
  await client.close();
  return ratioRow("A call through `rungrad mcp`, against running the tool", ms);
}
