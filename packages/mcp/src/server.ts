import { McpServer, ProtocolError, ProtocolErrorCode } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { type BaseContext, UsageError } from "@rungrad/core";
import { runOf, startServing } from "@rungrad/core/host";
import { escapeLine, stringify } from "@rungrad/envelope";
import { callTool } from "./call.js";
import { catalogueOf, type Exposed } from "./catalogue.js";
import { listingOf } from "./listing.js";
import { offerOf } from "./offer.js";
import { searchTools } from "./search-tools.js";
import type { ServedTool } from "./served.js";
import type { Handler, Toolset } from "./toolset.js";
import { lineTransport } from "./transport.js";

/** Past this many, a list of every tool costs an agent more than it is likely to need. */
const MAX_LISTED_TOOLS = 100;

/** Less would leave no room for a result beside the warning that it was cut. */
const MIN_RESULT_BYTES = 1000;

/** The values of `serverFlags`. */
export interface ServerOptions {
  "read-only": boolean;
  allow: readonly string[];
  tools: "all" | "search" | undefined;
  "max-result-bytes": number;
}

/** Serves until the client closes stdin or the process gets a signal, and then finishes the calls in flight. */
export async function serve(context: BaseContext, tool: ServedTool, options: ServerOptions): Promise<void> {
  const maxBytes = options["max-result-bytes"];
  if (maxBytes < MIN_RESULT_BYTES) throw new UsageError(`--max-result-bytes must be at least ${MIN_RESULT_BYTES}.`);
  const handlerOf =
    (exposed: Exposed): Handler =>
    (values, request) =>
      callTool(host, { exposed, values, request, maxBytes });
  const { tools, handlers } = await toolsetOf(tool, handlerOf, options);
  const host = startServing(runOf(context));
  const running = new Set<Promise<unknown>>();

  function createServer(): McpServer {
    const { name, version, about } = tool;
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
  tool: ServedTool,
  handlerOf: (exposed: Exposed) => Handler,
  options: ServerOptions,
): Promise<Toolset> {
  const policy = { readOnly: options["read-only"], allow: options.allow };
  const all = [...catalogueOf(tool, policy)];
  const offered = all.filter(([, { refusal }]) => !refusal);
  const mode = options.tools ?? (offered.length > MAX_LISTED_TOOLS ? "search" : "all");
  if (mode === "search") {
    const offers = all.map(([, exposed]) => offerOf(exposed, handlerOf(exposed), tool.name));
    return searchTools(offers, policy);
  }
  return {
    tools: await Promise.all(offered.map(([name, { command }]) => listingOf(name, command))),
    handlers: new Map(all.map(([name, exposed]) => [name, handlerOf(exposed)])),
  };
}
