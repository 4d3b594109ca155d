import { setTimeout as sleep } from "node:timers/promises";
import { type JSONRPCMessage, McpServer, ProtocolError, ProtocolErrorCode } from "@modelcontextprotocol/server";
import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import { type BaseContext, CliError } from "@rungrad/core";
import type { Session } from "@rungrad/core/host";
import { escapeLine, jsonOutput } from "@rungrad/envelope";
import { calls, callTool } from "./call.js";
import { catalogueOf, type Policy } from "./catalogue.js";
import { listingOf } from "./listing.js";

/** How long calls get to clean up once the client has gone. */
const CLEAN_UP_MS = 1500;

/** Serves until the client closes stdin or the process gets a signal. */
export async function serve(
  { session, signal }: Pick<BaseContext, "session" | "signal">,
  policy: Policy,
): Promise<void> {
  const { tool, host } = session;
  const catalogue = await catalogueOf(tool, policy);
  const offered = [...catalogue].filter(([, { withheld }]) => !withheld);
  const tools = await Promise.all(offered.map(([name, exposed]) => listingOf(tool, name, exposed)));
  const write = host.serve?.(() => calls.getStore());
  if (!write)
    throw new CliError("The MCP server needs a process of its own, started by runMain.", { code: "internal" });

  const shared = withSharedFlags(session);
  const running = new Set<Promise<unknown>>();
  function createServer(): McpServer {
    const { name, version, about } = tool.cli;
    const mcpServer = new McpServer({ name, version }, { instructions: about });
    // `registerTool` would validate by itself, and answer bad input with something other than an envelope.
    const { server } = mcpServer;
    server.registerCapabilities({ tools: {}, logging: {} });
    server.setRequestHandler("tools/list", () => ({ tools }));
    server.setRequestHandler("tools/call", ({ params }, { mcpReq }) => {
      const exposed = catalogue.get(params.name);
      if (!exposed) throw new ProtocolError(ProtocolErrorCode.InvalidParams, `Unknown tool: ${params.name}`);
      const call = callTool(shared, exposed, params.arguments ?? {}, mcpReq).finally(() => running.delete(call));
      running.add(call);
      return call;
    });
    return mcpServer;
  }

  await new Promise<void>((resolve) => {
    const transport = new StdioServerTransport();
    // `process.stdout` now leads to stderr, and the SDK's own serializer cannot write a bigint.
    transport.send = async (message: JSONRPCMessage) => write(jsonOutput(message));
    const close = transport.close.bind(transport);
    transport.close = () => close().finally(resolve);
    const onerror = (error: Error) => host.log(host.redactor.redact(`mcp: ${escapeLine(error.message)}`));
    const handle = serveStdio(createServer, { transport, onerror });
    signal.addEventListener("abort", () => void handle.close());
  });
  await Promise.race([Promise.allSettled(running), sleep(running.size > 0 ? CLEAN_UP_MS : 0)]);
  // A call may have set it, but speaks only for itself.
  process.exitCode = undefined;
}

/** Keeps the global flags that the server was started with, but for those that would reshape a result. */
function withSharedFlags(session: Session): Session {
  const { tool, given } = session;
  const reshapes = (name: string) =>
    tool.plugins.some(({ present, globalFlags = {} }) => present && name in globalFlags);
  const flags = new Map([...given.flags].filter(([name]) => tool.globalFlags.has(name) && !reshapes(name)));
  return { ...session, given: { ...given, flags } };
}
