import type { BaseContext, Credential } from "@rungrad/core";
import type { Account } from "../credentials-plugin.js";
import { fileError, isPresent } from "../presence.js";
import { boundFile, CREDENTIAL_FILE, unboundFile } from "./paths.js";
import { serverOf } from "./server.js";
import { readToken } from "./stored-token.js";

/** The stored credential of a run's server and profile. The file of another server is never opened. */
export async function storedCredential(context: BaseContext, account: Account): Promise<Credential | undefined> {
  const { name, auth = {} } = context.cli;
  const unbound = unboundFile(account);
  const readUnbound = () => ({ token: readToken(unbound, { version: 1 }), source: unbound });
  if (!auth.server) return readUnbound();

  const server = await serverOf(context);
  const bound = boundFile(account, server);
  if (isPresent(bound, CREDENTIAL_FILE)) return { token: readToken(bound, { version: 2, server }), source: bound };
  if (!isPresent(unbound, CREDENTIAL_FILE)) return undefined;

  const owner = await (await import("./own-server.js")).ownServer(context, account.profile);
  if (owner === server) return readUnbound();
  if (owner !== null) return undefined;
  // To go on without it would turn a run that used to be signed in into an anonymous one, unseen.
  const hint =
    `If it is for ${server}, store it again: name that server and profile as you did now, and run ` +
    `"${name} auth login" with --from-file and this file. To remove it, run "${name} auth logout".`;
  throw fileError(unbound, CREDENTIAL_FILE, "does not say which server it is for, so it was not sent", hint);
}
