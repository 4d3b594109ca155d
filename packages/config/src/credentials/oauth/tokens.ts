import type { TokenEndpointResponse } from "oauth4webapi";
import type { Grant, StoredToken } from "../stored-token.js";

/** What a token endpoint gave, as it is stored. */
export type Tokens = Pick<StoredToken, "token" | "refreshToken" | "expiresAt" | "refreshAt" | "grant">;

const MAX_EARLY_SECONDS = 60;
const CENTURY_SECONDS = 100 * 365 * 86_400;

export function tokensOf(grant: Grant, answer: TokenEndpointResponse): Tokens {
  const { access_token: token, refresh_token: refreshToken, expires_in: seconds } = answer;
  // The times are named even so, since a refresh lays these fields over the old ones.
  if (!seconds) return { token, refreshToken, grant, expiresAt: undefined, refreshAt: undefined };
  const early = refreshToken ? Math.min(MAX_EARLY_SECONDS, seconds / 4) : 0;
  return { token, refreshToken, grant, expiresAt: timeIn(seconds), refreshAt: timeIn(seconds - early) };
}

/** A server may say "never" with more seconds than a `Date` can hold. */
export function timeIn(seconds: number): string {
  return new Date(Date.now() + Math.min(seconds, CENTURY_SECONDS) * 1000).toISOString();
}
