import { type BaseContext, type Command, defineCommand } from "@rungrad/core";
import { entryAt } from "../presence.js";
import { type Account, accountOf } from "./account.js";
import { copiesOf, removeCopies, TEMPORARY_SUFFIX, temporaryFilesOf } from "./copies.js";
import { allFiles, listed, nameOf } from "./listing.js";
import type { CredentialsOptions } from "./options.js";
import { ownServer } from "./own-server.js";
import { boundFile, CREDENTIAL_FILE, pendingFile, unboundFile } from "./paths.js";
import { loginsIn, prepareRevocation } from "./revocation.js";
import { serverOf } from "./server.js";
import { peek } from "./stored-token.js";

export function logoutCommand(options: CredentialsOptions): Command {
  return defineCommand({
    name: "logout",
    summary: "Remove the stored credential",
    flags: { all: { type: "boolean", description: "Remove those of every server and profile" } },
    related: ["auth login"],
    async plan(context) {
      const account = await accountOf(context);
      const paths = context.flags.all
        ? allFiles(account).flatMap((file) => (TEMPORARY_SUFFIX.test(file) ? file : copiesOf(file)))
        : await ownCopies(context, account);
      const files = [...new Set(paths)];
      const [remove = null, ...copies] = files;
      const issuers = loginsIn(files).map(({ grant }) => grant.issuer);
      return { remove, copies, ...(issuers.length > 0 && { revoke: issuers }) };
    },
    async apply({ remove, copies }, context) {
      const files = remove ? [remove, ...copies] : [];
      const revocations = await Promise.all(loginsIn(files).map((login) => prepareRevocation(context, options, login)));
      // The files go first, so that neither a server nor an interruption can keep them.
      await removeCopies(context, options, files);
      const revoked = (await Promise.all(revocations.map((revoke) => revoke()))).filter(
        (issuer) => issuer !== undefined,
      );
      const variable = context.cli.auth?.env;
      if (variable && context.env[variable]) context.log(`${variable} is still set, and still supplies a credential.`);
      return {
        removed: remove,
        copies,
        ...(revoked.length > 0 && { revoked }),
        remaining: allFiles(await accountOf(context))
          .map(listed)
          .map(({ server, profile, file }) => ({ server, profile, file })),
      };
    },
    render({ removed, copies, revoked = [], remaining }) {
      const none = `No credential was stored${remaining.length > 0 ? " for this server and profile" : ""}.`;
      const lines = removed ? [removed, ...copies].map((file) => `Removed ${file}`) : [none];
      lines.push(...revoked.map((issuer) => `Revoked the login at ${issuer}`));
      if (remaining.length > 0) lines.push("These are still stored, and --all removes them:");
      return [...lines, ...remaining.map((one) => `  ${nameOf(one)}`)].join("\n");
    },
  });
}

/** The version 1 file stays only if it is known to be another server's, and holds another token. */
async function ownCopies(context: BaseContext, account: Account): Promise<string[]> {
  const unbound = unboundFile(account);
  if (!context.cli.auth?.server) return [unbound, pendingFile(unbound)].flatMap(copiesOf);

  const server = await serverOf(context);
  const bound = boundFile(account, server);
  const owner = entryAt(unbound, CREDENTIAL_FILE) ? await ownServer(context, account.profile) : null;
  const { token } = peek(bound);
  const stays = owner !== null && owner !== server && (token === undefined || token !== peek(unbound).token);
  return [...[bound, pendingFile(bound)].flatMap(copiesOf), ...(stays ? temporaryFilesOf(unbound) : copiesOf(unbound))];
}
