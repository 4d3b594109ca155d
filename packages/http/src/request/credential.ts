import { type BaseContext, CliError } from "@rungrad/core";
import { isLoopback } from "../transport/loopback.js";
import type { Authorize, CredentialPlaces } from "../types.js";

/** Where the run's credential goes in a request to this URL, if there is one. `userUrl` is that of `--api-url`. */
export async function credentialFor(
  context: BaseContext,
  url: URL,
  authorize: Authorize,
  userUrl: string | undefined,
): Promise<CredentialPlaces | undefined> {
  if (authorize === false) return undefined;
  const token = (await context.credential())?.token;
  if (token === undefined) return undefined;
  if (url.protocol === "http:" && !isLoopback(url) && !(userUrl && new URL(userUrl).origin === url.origin)) {
    throw new CliError(`The credential was not sent, because ${url.origin} is not encrypted.`, {
      code: "network",
      hint: "Give --api-url with https:, or with http: if you accept that others can read the credential.",
    });
  }
  if (typeof authorize !== "function") return placesOf(token, authorize, context);
  const places = await authorize(token, context);
  for (const value of Object.values(places).flatMap((place) => Object.values<string>(place ?? {}))) {
    // A server may echo the value without the name of its scheme.
    context.secret(value.replace(/^[\w-]+ +(?=\S)/, ""));
  }
  return places;
}

function placesOf(token: string, scheme: Authorize & (string | object), { secret }: BaseContext): CredentialPlaces {
  if (scheme === "bearer") return { headers: { authorization: `Bearer ${token}` } };
  if (scheme === "basic") {
    const pair = token.includes(":") ? token : `${token}:`;
    // Some APIs take the key as the user and a dummy as the password, and a dummy must not be struck from results.
    for (const half of pair.split(/:(.*)/s))
      if (half.length >= 8 && (half.length >= 16 || pair.endsWith(half))) secret(half);
    return { headers: { authorization: `Basic ${secret(Buffer.from(pair).toString("base64"))}` } };
  }
  if (typeof scheme === "object") {
    if ("header" in scheme) return { headers: { [scheme.header]: (scheme.prefix ?? "") + token } };
    if ("query" in scheme) return { query: { [scheme.query]: token } };
    if ("cookie" in scheme) return { cookies: { [scheme.cookie]: token } };
  }
  throw new TypeError('"authorize" is "bearer", "basic", { header }, { query }, { cookie }, a function or false.');
}
