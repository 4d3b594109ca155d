import { defineCommand, type Plugin } from "@rungrad/core";
import { serverFlags } from "./flags.js";

/** Adds `TOOL mcp`, which serves the tool's commands to an MCP client over stdio. */
export function mcp(): Plugin {
  const command = defineCommand({
    name: "mcp",
    summary: "Serve these commands as MCP tools over stdio",
    description: "Global flags given here, such as a config or an endpoint, apply to every call.",
    mcp: false,
    // Each call passes the gates by itself, so the server need not. Listings still show that it may change things.
    mutates: () => false,
    flags: serverFlags,
    async run(context) {
      const { ownTool, serve } = await import("./serving.js");
      await serve(context, await ownTool(context), context.flags);
    },
  });
  return { name: "mcp", commands: [command] };
}
