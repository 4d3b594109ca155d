import { McpServer, ProtocolError, ProtocolErrorCode } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import type { BaseContext } from "@rungrad/core";
import { type Given, type RoutedRun, runOf, startServing } from "@rungrad/core/host";
import { escapeLine, stringify } from "@rungrad/envelope";
import { callTool } from "./call.js";
import { catalogueOf, type Exposed, type Policy } from "./catalogue.js";
import { listingOf } from "./listing.js";
import { offerOf } from "./offer.js";
import { searchTools } from "./search-tools.js";
import type { Handler, Toolset } from "./toolset.js";
import { lineTransport } from "./transport.js";

/** Past this many, a list of every tool costs an agent more than it is likely to need. */
const MAX_LISTED_TOOLS = 100;

interface ServerOptions extends Policy {
  tools: "all" | "search" | undefined;
  maxBytes: number;
}

/** Serves until the client closes stdin or the process gets a signal, and then finishes the calls in flight. */
export async function serve(context: BaseContext, options: ServerOptions): Promise<void> {
  const run = runOf(context);
  const catalogue = await catalogueOf(run.route.tree, options);
  const serverFlags = sharedFlags(run);
  const handlerOf =
    (exposed: Exposed): Handler =>
    (values, request) =>
      callTool(host, { exposed, values, serverFlags, request, maxBytes: options.maxBytes });
  const { tools, handlers } = await toolsetOf(catalogue, handlerOf, options);
  const host = startServing(run);
  const running = new Set<Promise<unknown>>();

  function createServer(): McpServer {
    const { name, version, about } = run.cli;
    const mcpServer = new McpServer({ name, version }, { instructions: about });
    // `registerTool` would validate by itself, and answer bad input with something other than an envelope.
    const { server } = mcpServer;
    server.registerCapabilities({ tools: {}, logging: {} });
    server.setRequestHandler("tools/list", () => ({ tools }));
    server.setRequestHandler("tools/call", async ({ params }, { mcpReq: request }) => {
      const handler = handlers.get(params.name);
      if (!handler) throw new ProtocolError(ProtocolErrorCode.InvalidParams, `Unknown tool: ${params.name}`);
      const call = handler(params.arguments ?? {}, request).finally(() => running.delete(call));
      running.add(call);
      const envelope = await call;
      return {
        content: [{ type: "text", text: stringify(envelope) }],
        structuredContent: envelope,
        isError: !envelope.ok,
      };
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

async function toolsetOf(
  catalogue: ReadonlyMap<string, Exposed>,
  handlerOf: (exposed: Exposed) => Handler,
  options: ServerOptions,
): Promise<Toolset> {
  const all = [...catalogue];
  const offered = all.filter(([, { withheld }]) => !withheld);
  const mode = options.tools ?? (offered.length > MAX_LISTED_TOOLS ? "search" : "all");
  if (mode === "search")
    return searchTools(
      all.map(([, exposed]) => offerOf(exposed, handlerOf(exposed))),
      options,
    );
  return {
    tools: await Promise.all(offered.map(([name, exposed]) => listingOf(name, exposed))),
    handlers: new Map(all.map(([name, exposed]) => [name, handlerOf(exposed)])),
  };
}

/** The global flags that the server was started with, but for those that only change how a result is shown. */
function sharedFlags({ route: { tree }, given }: RoutedRun): Given["flags"] {
  const shown = tree.plugins.flatMap(({ displayFlags = [] }) => displayFlags);
  return new Map([...given.flags].filter(([name]) => tree.globalFlags.has(name) && !shown.includes(name)));
}
