import { defineCommand } from "@rungrad/core";
import { serverFlags } from "@rungrad/mcp";
import { DOCUMENT_ERRORS, fromFlag, targetFlags } from "./target-input.js";

export const mcp = defineCommand({
  name: "mcp",
  summary: "Serve any tool with a manifest as an MCP server over stdio",
  description: "Global flags of the target, such as a config or an endpoint, go after -- and apply to every call.",
  usage: "<target> [flags] [-- target's flags...]",
  mcp: false,
  // Each call passes the target's gates by itself. Listings still show that the server may change things.
  mutates: () => false,
  passThrough: true,
  args: [{ name: "target", description: "An executable or a JavaScript file", complete: "file" }],
  flags: {
    ...serverFlags,
    document: {
      type: "string",
      description: "A saved manifest or describe document, to use without asking the target",
      complete: "file",
    },
    ...fromFlag,
    ...targetFlags,
    timeout: {
      ...targetFlags.timeout,
      description: "Seconds that the target may take to describe itself, or to show help",
    },
  },
  examples: [
    "rungrad mcp my-cli --allow item",
    "rungrad mcp ./my-cli -- --profile staging",
    "rungrad mcp knex --from commander",
  ],
  errors: DOCUMENT_ERRORS,
  async run(context) {
    const { args, rest, flags, signal } = context;
    await (await import("../serving/serve-target.js")).serveTarget(context, args.target, rest, { ...flags, signal });
  },
});
