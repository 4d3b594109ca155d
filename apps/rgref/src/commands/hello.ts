import { defineCommand } from "@rungrad/core";

export const hello = defineCommand({
  name: "hello",
  summary: "Greet someone",
  supportsMeta: false,
  flags: {
    name: { type: "string", short: "n", required: true, description: "Who to greet" },
    shout: { type: "boolean", description: "Use capitals" },
  },
  examples: ["rgref hello --name Ada --json", "rgref hello --name Ada --shout"],
  related: ["whoami"],
  run({ flags }) {
    const greeting = `Hello, ${flags.name}!`;
    return { greeting: flags.shout ? greeting.toUpperCase() : greeting };
  },
  render: (result) => result.greeting,
});
