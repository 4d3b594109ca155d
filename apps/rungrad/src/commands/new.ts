import { defineCommand } from "@rungrad/core";

export const create = defineCommand({
  name: "new",
  summary: "Write a new TypeScript project into ./NAME",
  args: [{ name: "name", description: "The tool's name, in lowercase letters, digits, dashes and underscores" }],
  examples: ["rungrad new my-cli", "rungrad new my-cli --dry-run"],
  related: ["add", "build"],
  errors: { target_not_empty: "Something is in ./NAME already" },
  plan: async ({ args }) => (await import("../scaffold/project.js")).planProject(args.name),
  apply: async (plan) => (await import("../scaffold/project.js")).writeProject(plan),
  render: ({ name }) => `Created ${name}. Next:\n  cd ${name}\n  npm install\n  npm test`,
});
