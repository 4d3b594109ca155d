import { existsSync } from "node:fs";
import { mkdir, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { type BaseContext, type Command, defineCommand, defineService, UsageError } from "@rungrad/core";
import type { Locate } from "../credentials-plugin.js";
import { readTextFile } from "../text-file.js";
import { tokenFileText } from "./stored-token.js";

export function authCommands(locate: Locate): Command[] {
  const login = defineCommand({
    name: "login",
    summary: "Store a credential, read from a variable or a file",
    description: "With neither flag, it stores what is in the tool's own variable. It never prompts.",
    flags: {
      "from-env": { type: "string", description: "The name of a variable that holds it", excludes: ["from-file"] },
      "from-file": { type: "string", description: "A file that holds it", complete: "file" },
    },
    related: ["auth status", "auth logout"],
    async plan(context) {
      await context.use(offeredToken);
      const { file, profile } = await locate(context);
      return { store: file, profile, replaces: existsSync(file) };
    },
    async apply({ store, profile }, { use }) {
      const { default: writeFileAtomic } = await import("write-file-atomic");
      await mkdir(dirname(store), { recursive: true, mode: 0o700 });
      await writeFileAtomic(store, tokenFileText(await use(offeredToken)), { mode: 0o600 });
      return { file: store, profile };
    },
    render: ({ file }) => `Stored the credential in ${file}`,
  });

  const status = defineCommand({
    name: "status",
    summary: "Say where the credential comes from",
    requiresAuth: true,
    related: ["auth login"],
    run: async ({ credential }) => ({ authenticated: true, source: (await credential())?.source }),
  });

  const logout = defineCommand({
    name: "logout",
    summary: "Remove the stored credential",
    related: ["auth login"],
    async plan(context) {
      const { file } = await locate(context);
      return { remove: existsSync(file) ? file : null };
    },
    async apply({ remove }, { env, log, session }) {
      if (remove) await rm(remove, { force: true });
      const variable = session.tool.cli.auth?.env;
      if (variable && env[variable]) log(`${variable} is still set, and still supplies a credential.`);
      return { removed: remove };
    },
    render: ({ removed }) => (removed ? `Removed ${removed}` : "No credential was stored."),
  });

  return [login, status, logout];
}

/** A service, so that it is read once although a plan may not hold it: the file may be a pipe. */
const offeredToken = defineService(async (context) => {
  const token = context.secret(await offeredText(context)).trim();
  if (token === "") throw new UsageError("The credential is empty.");
  if (/\p{Cc}/u.test(token)) throw new UsageError("The credential must be one line, without control characters.");
  return token;
});

async function offeredText({ env, session }: BaseContext): Promise<string> {
  const [file] = session.given.flags.get("from-file") ?? [];
  if (file !== undefined) return readTextFile(file, "credential file");
  const own = session.tool.cli.auth?.env;
  const [variable = own] = session.given.flags.get("from-env") ?? [];
  const text = variable && env[variable];
  if (text) return text;
  // The name is not repeated, since `--from-env $TOKEN` is an easy slip.
  const hint = `Pass --from-file PATH or --from-env NAME${own ? `, or set ${own}` : ""}.`;
  throw new UsageError("There is no credential to store: the variable is not set.", { hint });
}
