import { McpServer, ProtocolError, ProtocolErrorCode } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import type { BaseContext } from "@rungrad/core";
import { type Given, type RoutedRun, runOf, startServing } from "@rungrad/core/host";
import { escapeLine } from "@rungrad/envelope";
import { callTool } from "./call.js";
import { catalogueOf, type Policy } from "./catalogue.js";
import { listingOf } from "./listing.js";
import { lineTransport } from "./transport.js";

/** Serves until the client closes stdin or the process gets a signal, and then finishes the calls in flight. */
export async function serve(context: BaseContext, policy: Policy): Promise<void> {
  const run = runOf(context);
  const catalogue = await catalogueOf(run.route.tree, policy);
  const offered = [...catalogue].filter(([, { withheld }]) => !withheld);
  const tools = await Promise.all(offered.map(([name, exposed]) => listingOf(name, exposed)));
  const host = startServing(run);
  const serverFlags = sharedFlags(run);
  const running = new Set<Promise<unknown>>();

  function createServer(): McpServer {
    const { name, version, about } = run.cli;
    const mcpServer = new McpServer({ name, version }, { instructions: about });
    // `registerTool` would validate by itself, and answer bad input with something other than an envelope.
    const { server } = mcpServer;
    server.registerCapabilities({ tools: {}, logging: {} });
    server.setRequestHandler("tools/list", () => ({ tools }));
    server.setRequestHandler("tools/call", ({ params }, { mcpReq: request }) => {
      const exposed = catalogue.get(params.name);
      if (!exposed) throw new ProtocolError(ProtocolErrorCode.InvalidParams, `Unknown tool: ${params.name}`);
      const values = params.arguments ?? {};
      const call = callTool(host, { exposed, values, serverFlags, request }).finally(() => running.delete(call));
      running.add(call);
      return call;
    });
    return mcpServer;
  }

  await new Promise<void>((resolve) => {
    const onerror = (error: Error) => context.log(`mcp: ${escapeLine(error.message)}`);
    serveStdio(createServer, { transport: lineTransport(host, context.signal, resolve), onerror });
  });
  // A call that was cancelled gets no answer, but may still be finishing a change.
  await Promise.allSettled(running);
}

/** The global flags that the server was started with, but for those that only change how a result is shown. */
function sharedFlags({ route: { tree }, given }: RoutedRun): Given["flags"] {
  const shown = tree.plugins.flatMap(({ displayFlags = [] }) => displayFlags);
  return new Map([...given.flags].filter(([name]) => tree.globalFlags.has(name) && !shown.includes(name)));
}
