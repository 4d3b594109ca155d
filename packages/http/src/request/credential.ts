import { type BaseContext, CliError, type Credential } from "@rungrad/core";
import { isLoopback } from "../transport/loopback.js";
import type { Authorize, CredentialPlaces } from "../types.js";

const MIN_KEY_LENGTH = 20;

/** A credential as a request carries it. */
export interface PlacedCredential extends Pick<Credential, "renew"> {
  places: CredentialPlaces;
}

/** Where the run's credential goes in a request to this URL, if there is one. `userUrl` is that of `--api-url`. */
export async function credentialFor(
  context: BaseContext,
  url: URL,
  authorize: Authorize,
  userUrl: string | undefined,
): Promise<PlacedCredential | undefined> {
  if (authorize === false) return undefined;
  const credential = await context.credential();
  if (!credential) return undefined;
  if (url.protocol === "http:" && !isLoopback(url) && !(userUrl && new URL(userUrl).origin === url.origin)) {
    throw new CliError(`The credential was not sent, because ${url.origin} is not encrypted.`, {
      code: "network",
      hint: "Give --api-url with https:, or with http: if you accept that others can read the credential.",
    });
  }
  const { token, renew } = credential;
  if (typeof authorize !== "function") return { places: placesOf(token, authorize, context), renew };
  const places = await authorize(token, context);
  for (const value of Object.values(places).flatMap((place) => Object.values<string>(place ?? {}))) {
    // A server may echo the value without the name of its scheme.
    context.secret(value.replace(/^[\w-]+ +(?=\S)/, ""));
  }
  return { places, renew };
}

function placesOf(token: string, scheme: Authorize & (string | object), { secret }: BaseContext): CredentialPlaces {
  if (scheme === "bearer") return { headers: { authorization: `Bearer ${token}` } };
  if (scheme === "basic") {
    const pair = token.includes(":") ? token : `${token}:`;
    const [user = "", password = ""] = pair.split(/:(.*)/s);
    // Some APIs take a key as the user, and a dummy such as "x" as the password, which must not be struck from results.
    secret(user.length >= MIN_KEY_LENGTH && password.length < MIN_KEY_LENGTH && !user.includes("@") ? user : password);
    return { headers: { authorization: `Basic ${secret(Buffer.from(pair).toString("base64"))}` } };
  }
  if (typeof scheme === "object") {
    if ("header" in scheme) return { headers: { [scheme.header]: (scheme.prefix ?? "") + token } };
    if ("query" in scheme) return { query: { [scheme.query]: token } };
    if ("cookie" in scheme) return { cookies: { [scheme.cookie]: token } };
  }
  throw new TypeError('"authorize" is "bearer", "basic", { header }, { query }, { cookie }, a function or false.');
}
