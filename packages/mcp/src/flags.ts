import { defineFlags } from "@rungrad/core";

/** The flags of a command that starts a server. */
export const serverFlags = /* @__PURE__ */ defineFlags({
  "read-only": { type: "boolean", description: "Leave out every command that changes state" },
  allow: { type: "string", multiple: true, description: "Offer only this tool, or the tools of this group" },
  tools: {
    type: "string",
    choices: ["all", "search"],
    description: "List every command as a tool, or five tools that find and run them, as happens past 100",
  },
  "max-result-bytes": { type: "integer", default: 60_000, description: "Cut a longer answer, between items" },
});
