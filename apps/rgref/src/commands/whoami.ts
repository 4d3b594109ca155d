import { defineCommand } from "@rungrad/core";
import { api } from "../services.js";

export const whoami = defineCommand({
  name: "whoami",
  summary: "Show who the credential belongs to",
  description: "Without --api-url there is nobody to ask, and any credential counts as the local user's.",
  requiresAuth: true,
  supportsMeta: true,
  examples: ["rgref whoami --json"],
  related: ["auth login"],
  async run({ use, credential }) {
    const user = (await (await use(api))?.user()) ?? "local";
    return { user, source: (await credential())?.source };
  },
});
