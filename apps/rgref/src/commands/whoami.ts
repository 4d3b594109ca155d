import { type BaseContext, CliError, defineCommand } from "@rungrad/core";
import { api, baseUrlOf } from "@rungrad/http";

/** Who the API takes the credential for, if it says. It throws if the API refuses the credential. */
export async function userOf(context: BaseContext): Promise<string | undefined> {
  if (!baseUrlOf(context)) return "local";
  const me = await (await context.use(api)).get<{ user?: unknown } | null>("me");
  return typeof me?.user === "string" ? me.user : undefined;
}

export const whoami = defineCommand({
  name: "whoami",
  summary: "Show who the credential belongs to",
  description: "Without --api-url there is nobody to ask, and any credential counts as the local user's.",
  requiresAuth: true,
  examples: ["rgref whoami --json"],
  related: ["auth login"],
  async run(context) {
    const user = await userOf(context);
    if (user === undefined) throw new CliError("The server did not say who the user is.", { code: "upstream" });
    return { user, source: (await context.credential())?.source };
  },
});
