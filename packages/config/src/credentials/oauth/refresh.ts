import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { type BaseContext, CliError } from "@rungrad/core";
import * as oauth from "oauth4webapi";
import type { CredentialsOptions } from "../options.js";
import { saveStored } from "../save.js";
import { forgetSecrets } from "../secret-store.js";
import { type Claim, isPast, type Place, peek, readStored, type StoredToken } from "../stored-token.js";
import { isLive, newClaim } from "./claim.js";
import { type Client, resume } from "./client.js";
import { explained, loginEnded } from "./failure.js";
import { type Tokens, tokensOf } from "./tokens.js";
import { uninterrupted } from "./uninterrupted.js";

const POLL_MS = 50;
const NOTICE_MS = 2000;
const MAX_WAIT_MS = 35_000;

/** A credential whose refresh is due. */
interface Due {
  options: CredentialsOptions;
  place: Place;
}

/** The credential after its refresh, by this run or another, or nothing if it was removed meanwhile. */
export async function refreshed(
  context: BaseContext,
  options: CredentialsOptions,
  place: Place,
  found: StoredToken,
): Promise<StoredToken | undefined> {
  try {
    return await inTurn(context, { options, place }, found);
  } catch (error) {
    if (isPast(found.expiresAt) || !(error instanceof CliError)) throw error;
    context.warn(`The token expires soon, and could not be refreshed. ${error.message}`, { code: "not_refreshed" });
    return found;
  }
}

async function inTurn(context: BaseContext, due: Due, found: StoredToken): Promise<StoredToken | undefined> {
  let stored: StoredToken | undefined = found;
  // Sleep is counted and not the clock, so that a run that was paused does not give up when it wakes.
  for (let waited = 0; stored && isUnchanged(stored, found); stored = await current(context, due)) {
    const { refreshing: claim, refreshToken, grant, expiresAt } = stored;
    if (!refreshToken || !grant) {
      throw loginEnded(`The stored login expired at ${expiresAt}.`);
    }
    if (!claim || !isLive(claim)) {
      const renewed = await uninterrupted(context, async (own) =>
        refresh(own, due, found, await resume(own, due.options, grant)),
      );
      if (renewed) return renewed;
      continue;
    }
    if (!isPast(found.expiresAt)) return stored;
    for (; peek(due.place.file).refreshing?.id === claim.id && isLive(claim); waited += POLL_MS) {
      if (waited === NOTICE_MS) context.log(`Waiting for process ${claim.pid}, which is refreshing the token.`);
      if (waited >= MAX_WAIT_MS) throw stillClaimed(claim);
      await sleep(POLL_MS, undefined, { signal: context.signal });
    }
  }
  return stored;
}

/** Claims the refresh token, spends it and stores the answer. It gives nothing if another run got in between. */
async function refresh(
  context: BaseContext,
  due: Due,
  found: StoredToken,
  client: Client,
): Promise<StoredToken | undefined> {
  const claim = newClaim();
  const change = (revise: (stored: StoredToken) => StoredToken | undefined) =>
    saveStored(context, due.options, due.place.file, async () => {
      const stored = await current(context, due);
      return stored && revise(stored);
    });

  // A file or a store that cannot be written fails here, before the token is spent.
  const claimed = await change((stored) => {
    const isFree = !stored.refreshing || !isLive(stored.refreshing);
    return isFree && isUnchanged(stored, found) ? { ...stored, refreshing: claim } : undefined;
  });
  if (!claimed) return undefined;

  const tokens = await exchange(client, claimed.refreshToken as string).catch(async (error) => {
    await change((stored) => (stored.refreshing?.id === claim.id ? { ...stored, refreshing: undefined } : undefined));
    throw error;
  });
  const renewed = await change((stored) => {
    // A login that came in between stands. A write that lost its lock finds its own tokens in the store, but its claim too.
    const isSameLogin = stored.refreshing?.id === claim.id || isUnchanged(stored, claimed);
    return isSameLogin ? { ...stored, ...tokens, refreshing: undefined, store: undefined } : undefined;
  });
  if (!existsSync(due.place.file)) await forgetSecrets(context, due.options, claimed.store);
  return renewed;
}

function exchange({ server, client, authentication, request, grant }: Client, refreshToken: string): Promise<Tokens> {
  return explained(server.issuer, async () => {
    const response = await oauth.refreshTokenGrantRequest(server, client, authentication, refreshToken, request);
    const answer = await oauth.processRefreshTokenResponse(server, client, response);
    // A server that does not rotate it need not send it again.
    return tokensOf(grant, { ...answer, refresh_token: answer.refresh_token ?? refreshToken });
  });
}

async function current(context: BaseContext, { options, place }: Due): Promise<StoredToken | undefined> {
  return readStored(context, options, place).catch((error) =>
    existsSync(place.file) ? Promise.reject(error) : undefined,
  );
}

/** No one field will do, since a server may give no expiry, and may give either token again. */
function isUnchanged(stored: StoredToken, earlier: StoredToken): boolean {
  return (["token", "refreshToken", "refreshAt"] as const).every((field) => stored[field] === earlier[field]);
}

function stillClaimed({ pid }: Claim): CliError {
  return new CliError(`The token is no longer good, and process ${pid} has not finished refreshing it.`, {
    code: "store_busy",
    hint: "If that process is paused, let it go on. Otherwise end it, or log in again.",
  });
}
