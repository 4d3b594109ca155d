import { defineCommand } from "@rungrad/core";
import { DOCUMENT_ERRORS, documentFlags, noteLines } from "./openapi-input.js";

export const create = defineCommand({
  name: "new",
  summary: "Write a new TypeScript project into ./NAME",
  args: [{ name: "name", description: "The tool's name, in lowercase letters, digits, dashes and underscores" }],
  flags: {
    openapi: {
      type: "string",
      complete: "file",
      description: "An OpenAPI document, as a file or URL, to make the commands from",
    },
    remote: { ...documentFlags.remote, needs: ["openapi"] },
  },
  examples: ["rungrad new my-cli", "rungrad new my-cli --openapi api.yaml", "rungrad new my-cli --dry-run"],
  related: ["add", "build", "openapi"],
  errors: { target_not_empty: "Something is in ./NAME already", ...DOCUMENT_ERRORS },
  plan: async ({ args, flags }) => (await import("../scaffold/project.js")).planProject(args.name, flags),
  apply: async (plan) => (await import("../scaffold/project.js")).writeProject(plan),
  render: ({ name, notes = [] }) =>
    [...noteLines(notes), `Created ${name}. Next:\n  cd ${name}\n  npm install\n  npm test`].join("\n"),
});
