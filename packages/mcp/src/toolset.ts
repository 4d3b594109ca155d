import type { Tool as McpTool, ServerContext } from "@modelcontextprotocol/server";
import type { Envelope } from "@rungrad/envelope";

export type Request = ServerContext["mcpReq"];

/** Answers one call. It never rejects. */
export type Handler = (values: Record<string, unknown>, request: Request) => Promise<Envelope>;

/** What a server lists, and how it answers. A tool that the policy withholds has a handler that refuses. */
export interface Toolset {
  tools: McpTool[];
  handlers: ReadonlyMap<string, Handler>;
}
