import { defineCommand } from "@rungrad/core";

export const add = defineCommand({
  name: "add",
  summary: "Write a command and register it",
  description: "Run it in a project from rungrad new. Groups on the way are written too if they are missing.",
  args: [{ name: "command", description: "The command's path", variadic: true }],
  examples: ["rungrad add deploy", "rungrad add note archive --dry-run"],
  related: ["new"],
  errors: {
    already_exists: "The command or its file exists",
    cannot_register: "There is no list of commands to add it to",
    store_busy: "Another program holds the file with that list",
  },
  plan: async ({ args }) => (await import("../scaffold/addition.js")).planAddition(args.command),
  apply: async (plan) => (await import("../scaffold/addition.js")).writeAddition(plan),
});
