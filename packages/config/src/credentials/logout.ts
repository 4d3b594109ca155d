import { basename, join } from "node:path";
import { type BaseContext, type Command, defineCommand } from "@rungrad/core";
import type { Account, Locate } from "../credentials-plugin.js";
import { entryAt, namesIn } from "../presence.js";
import { copiesOf, removeCopies, TEMPORARY_SUFFIX, temporaryFilesOf } from "./copies.js";
import { ownServer } from "./own-server.js";
import { boundFile, boundFolder, CREDENTIAL_FILE, unboundFile } from "./paths.js";
import { serverOf } from "./server.js";
import { peek } from "./stored-token.js";

const UNBOUND_NAME = /^credentials(?:\.(.+))?\.json$/;
const BOUND_NAME = /^[\da-f]{32}\.json$/;

/** A credential that is still stored. A version 1 file does not name its server. */
interface Remaining {
  server: string | null;
  profile: string | null;
  file: string;
}

export function logoutCommand(locate: Locate): Command {
  return defineCommand({
    name: "logout",
    summary: "Remove the stored credential",
    flags: { all: { type: "boolean", description: "Remove those of every server and profile" } },
    related: ["auth login"],
    async plan(context) {
      const account = await locate(context);
      const paths = context.flags.all ? allFiles(account).flatMap(copiesOf) : await ownCopies(context, account);
      const [remove = null, ...copies] = new Set(paths);
      return { remove, copies };
    },
    async apply({ remove, copies }, context) {
      if (remove) removeCopies([remove, ...copies]);
      const variable = context.cli.auth?.env;
      if (variable && context.env[variable]) context.log(`${variable} is still set, and still supplies a credential.`);
      return { removed: remove, copies, remaining: allFiles(await locate(context)).map(describe) };
    },
    render({ removed, copies, remaining }) {
      const none = `No credential was stored${remaining.length > 0 ? " for this server and profile" : ""}.`;
      const lines = removed ? [removed, ...copies].map((file) => `Removed ${file}`) : [none];
      if (remaining.length > 0) lines.push("These are still stored, and --all removes them:");
      for (const { server, profile, file } of remaining) {
        lines.push(`  ${server ?? file}${profile === null ? "" : ` (profile ${profile})`}`);
      }
      return lines.join("\n");
    },
  });
}

/** The version 1 file stays only if it is known to be another server's, and holds another token. */
async function ownCopies(context: BaseContext, account: Account): Promise<string[]> {
  const unbound = unboundFile(account);
  if (!context.cli.auth?.server) return copiesOf(unbound);

  const server = await serverOf(context);
  const bound = boundFile(account, server);
  const owner = entryAt(unbound, CREDENTIAL_FILE) ? await ownServer(context, account.profile) : null;
  const { token } = peek(bound);
  const stays = owner !== null && owner !== server && (token === undefined || token !== peek(unbound).token);
  return [...copiesOf(bound), ...(stays ? temporaryFilesOf(unbound) : copiesOf(unbound))];
}

/** The credential files of every server and profile, temporary ones included. */
function allFiles(account: Account): string[] {
  const filesIn = (folder: string, pattern: RegExp) =>
    namesIn(folder, CREDENTIAL_FILE)
      .filter((name) => pattern.test(name.replace(TEMPORARY_SUFFIX, "")))
      .map((name) => join(folder, name));
  return [...filesIn(boundFolder(account), BOUND_NAME), ...filesIn(account.folder, UNBOUND_NAME)];
}

function describe(file: string): Remaining {
  const { server, profile } = peek(file);
  const inName = UNBOUND_NAME.exec(basename(file))?.[1];
  const fromName = inName === undefined ? null : process.getBuiltinModule("node:querystring").unescape(inName);
  return {
    server: typeof server === "string" ? server : null,
    profile: typeof profile === "string" ? profile : fromName,
    file,
  };
}
