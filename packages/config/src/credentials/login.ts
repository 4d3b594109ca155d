import { existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { dirname } from "node:path";
import { type BaseContext, type Command, defineCommand, defineService } from "@rungrad/core";
import type { Account, Locate } from "../credentials-plugin.js";
import { followLinks } from "../link-target.js";
import { entryAt, systemError } from "../presence.js";
import { copiesOf, removeCopies } from "./copies.js";
import { offeredToken } from "./offered-token.js";
import { ownServer } from "./own-server.js";
import { boundFile, CREDENTIAL_FILE, unboundFile } from "./paths.js";
import { serverOf } from "./server.js";
import { peek, storedText } from "./stored-token.js";

/** Takes the token from `plan` to `apply`. A plan may not hold it, and its file may be a pipe that is read once. */
const pending = defineService(() => ({ text: "" }));

export function loginCommand(locate: Locate): Command {
  return defineCommand({
    name: "login",
    summary: "Store a credential, read from a variable or a file",
    description: "With neither flag, it stores what is in the tool's own variable. It never prompts.",
    flags: {
      "from-env": { type: "string", description: "The name of a variable that holds it", excludes: ["from-file"] },
      "from-file": { type: "string", description: "A file that holds it, or - for stdin", complete: "file" },
    },
    stdin: true,
    related: ["auth status", "auth logout"],
    async plan(context) {
      const { flags, use } = context;
      const token = await offeredToken(context, { file: flags["from-file"], variable: flags["from-env"] });
      const account = await locate(context);
      const { profile } = account;
      const server = await serverOf(context);
      const isBound = context.cli.auth?.server !== undefined;
      use(pending).text = storedText(isBound ? { version: 2, server, profile, token } : { version: 1, token });
      const store = isBound ? boundFile(account, server) : unboundFile(account);
      const remove = isBound ? await superseded(context, account, { server, token }) : [];
      return { store, server, profile, replaces: existsSync(store) || remove.length > 0, remove };
    },
    async apply({ store, server, profile, remove }, { use }) {
      await writePrivately(store, use(pending).text);
      removeCopies(remove);
      return { file: store, server, profile };
    },
    render: ({ file, server }) => `Stored the credential${server ? ` for ${server}` : ""} in ${file}`,
  });
}

/** The version 1 file goes if it is this server's, or holds this token, which an older release would send anywhere. */
async function superseded(
  context: BaseContext,
  account: Account,
  { server, token }: { server: string | null; token: string },
): Promise<string[]> {
  const file = unboundFile(account);
  if (!entryAt(file, CREDENTIAL_FILE)) return [];
  return peek(file).token === token || (await ownServer(context, account.profile)) === server ? copiesOf(file) : [];
}

async function writePrivately(file: string, text: string): Promise<void> {
  const { default: writeFileAtomic } = await import("write-file-atomic");
  try {
    const target = followLinks(file);
    await mkdir(dirname(target), { recursive: true, mode: 0o700 });
    await writeFileAtomic(target, text, { mode: 0o600 });
  } catch (error) {
    throw systemError(file, { ...CREDENTIAL_FILE, code: "failed" }, error);
  }
}
