import { defineCommand, type Plugin, UsageError } from "@rungrad/core";

/** Less would leave no room for a result beside the warning that it was cut. */
const MIN_RESULT_BYTES = 1000;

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
      tools: {
        type: "string",
        choices: ["all", "search"],
        description: "List every command as a tool, or five tools that find and run them, as happens past 100",
      },
      "max-result-bytes": { type: "integer", default: 60_000, description: "Cut a longer answer, between items" },
    },
    async run(context) {
      const { "read-only": readOnly, allow, tools, "max-result-bytes": maxBytes } = context.flags;
      if (maxBytes < MIN_RESULT_BYTES) throw new UsageError(`--max-result-bytes must be at least ${MIN_RESULT_BYTES}.`);
      await (await import("./server.js")).serve(context, { readOnly, allow, tools, maxBytes });
    },
  });
  return { name: "mcp", commands: [command] };
}
