import { defineCommand, type Plugin } from "@rungrad/core";

/** Adds `TOOL mcp`, which serves the tool's commands to an MCP client over stdio. */
export function mcp(): Plugin {
  const command = defineCommand({
    name: "mcp",
    summary: "Serve these commands as MCP tools over stdio",
    description: "Global flags given here, such as a config or an endpoint, apply to every call.",
    mcp: false,
    // Each call passes the gates by itself, so the server need not. Listings still show that it may change things.
    mutates: () => false,
    flags: {
      "read-only": { type: "boolean", description: "Leave out every command that changes state" },
      allow: { type: "string", multiple: true, description: "Offer only this tool, or the tools of this group" },
    },
    async run(context) {
      const { "read-only": readOnly, allow } = context.flags;
      await (await import("./server.js")).serve(context, { readOnly, allow });
    },
  });
  return { name: "mcp", commands: [command] };
}
