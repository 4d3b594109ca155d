import { type BaseContext, CliError, defineCommand } from "@rungrad/core";
import { api, baseUrlOf } from "@rungrad/http";

async function userOf({ use }: BaseContext): Promise<string> {
  const me = await (await use(api)).get<{ user?: unknown } | null>("me");
  if (typeof me?.user === "string") return me.user;
  throw new CliError("The server did not say who the user is.", { code: "upstream" });
}

export const whoami = defineCommand({
  name: "whoami",
  summary: "Show who the credential belongs to",
  description: "Without --api-url there is nobody to ask, and any credential counts as the local user's.",
  requiresAuth: true,
  examples: ["rgref whoami --json"],
  related: ["auth login"],
  async run(context) {
    const user = baseUrlOf(context) ? await userOf(context) : "local";
    return { user, source: (await context.credential())?.source };
  },
});
