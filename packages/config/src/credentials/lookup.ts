import type { BaseContext, Credential } from "@rungrad/core";
import { fileError } from "../file-error.js";
import { isPresent } from "../presence.js";
import type { Account } from "./account.js";
import type { CredentialsOptions } from "./options.js";
import { boundFile, CREDENTIAL_FILE, unboundFile } from "./paths.js";
import { serverOf } from "./server.js";
import { isPast, type Place, readStored, type StoredToken } from "./stored-token.js";

/** The stored credential of a run's server and profile. The file of another server is never opened. */
export async function storedCredential(
  context: BaseContext,
  account: Account,
  options: CredentialsOptions,
): Promise<Credential | undefined> {
  const { name, auth = {} } = context.cli;
  const unbound = unboundFile(account);
  const readUnbound = () => credentialAt(context, options, { file: unbound, owner: { version: 1 } });
  if (!auth.server) return readUnbound();

  const server = await serverOf(context);
  const bound = boundFile(account, server);
  if (isPresent(bound, CREDENTIAL_FILE))
    return credentialAt(context, options, { file: bound, owner: { version: 2, server } });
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

async function credentialAt(
  context: BaseContext,
  options: CredentialsOptions,
  place: Place,
): Promise<Credential | undefined> {
  const refresh = async (due: StoredToken) =>
    (await import("./oauth/refresh.js")).refreshed(context, options, place, due);
  const found = await readStored(context, options, place);
  const isDue = found.grant && (isPast(found.refreshAt) || isPast(found.expiresAt));
  const stored = isDue ? await refresh(found) : found;
  if (!stored) return undefined;

  const { token, refreshToken, store, grant, refreshAt, expiresAt } = stored;
  const credential: Credential = { token, source: store ? `the ${store.name}` : place.file };
  if (!grant) return credential;
  // After an early refresh that came to nothing, the token serves for as long as it can.
  const staleAt = isPast(refreshAt) ? expiresAt : refreshAt;
  if (staleAt) credential.staleAt = Date.parse(staleAt);
  if (refreshToken) {
    let renewal: Promise<boolean> | undefined;
    credential.renew = () => {
      // A token that was refused has expired, whatever the file says. All calls that sent it share one refresh.
      renewal ??= refresh({ ...stored, expiresAt: new Date(0).toISOString() }).then(Boolean);
      return renewal;
    };
  }
  return credential;
}
