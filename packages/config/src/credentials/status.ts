import { type BaseContext, CliError, defineCommand, type Middleware } from "@rungrad/core";
import { findUserFolder } from "../user-folder.js";
import { accountOf } from "./account.js";
import { TEMPORARY_SUFFIX } from "./copies.js";
import { allFiles, type Listed, listed, nameOf } from "./listing.js";

/** A run with no credential fails, and is then most in need of the list. */
const listOnFailure: Middleware = (context, next) =>
  next().catch(async (error) => {
    const stored =
      error instanceof CliError && error.code === "unauthenticated" ? await storedFor(context).catch(() => []) : [];
    if (stored.length === 0) throw error;
    const { message, code, hint } = error as CliError;
    throw new CliError(message, { code, hint, details: { stored }, explanation: linesOf(stored).join("\n") });
  });

export const statusCommand = defineCommand({
  name: "status",
  summary: "Say where the credential comes from, and list those that are stored",
  requiresAuth: true,
  related: ["auth login"],
  middleware: [listOnFailure],
  run: async (context) => ({
    authenticated: true,
    source: (await context.credential())?.source,
    stored: await storedFor(context),
  }),
  render: ({ source, stored }) => ["authenticated: true", `source: ${source}`, ...linesOf(stored)].join("\n"),
});

async function storedFor(context: BaseContext): Promise<Listed[]> {
  const files = findUserFolder("config", context) ? allFiles(await accountOf(context)) : [];
  const stored = files.filter((file) => !TEMPORARY_SUFFIX.test(file)).map(listed);
  return stored.sort((one, other) => (nameOf(one) < nameOf(other) ? -1 : 1));
}

const NOTES = { token: "token", oauth: "OAuth", pending: "device login not finished", damaged: "damaged" };

function linesOf(stored: readonly Listed[]): string[] {
  const lines = stored.map((one) => {
    const { account, kind, store, expiresAt } = one;
    const notes = [account, NOTES[kind], store !== "file" && `in the ${store}`, expiresAt && `expiry ${expiresAt}`];
    return `  ${nameOf(one)}: ${notes.filter(Boolean).join(", ")}`;
  });
  return lines.length > 0 ? ["stored:", ...lines] : [];
}
