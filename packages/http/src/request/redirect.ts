import { CliError } from "@rungrad/core";
import { isHttp } from "../base-url.js";
import type { Incoming } from "../transport/transport.js";
import type { Call } from "./call.js";
import { harmlessHeaders } from "./headers.js";
import { placeOf } from "./url.js";

export function isRedirect({ status, headers }: Incoming): boolean {
  return [301, 302, 303, 307, 308].includes(status) && headers.location !== undefined;
}

/** A URL that a server gave in a header, where Node has read each byte as one character. */
export function linkedUrl(reference: string, base: string | URL): URL | null {
  const text = reference.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`);
  return URL.parse(text, String(base));
}

/** The call that a redirect asks for. */
export function redirected(call: Call, { status, headers }: Incoming): Call {
  const url = linkedUrl(String(headers.location), call.url);
  const refusal = (problem: string, hint?: string) =>
    new CliError(`The server redirected the request ${problem} (HTTP ${status}).`, {
      code: "upstream",
      hint,
      details: { status },
    });

  if (!url || !isHttp(url) || url.username || url.password) throw refusal("to something that is not a plain HTTP URL");
  if (call.url.protocol === "https:" && url.protocol === "http:")
    throw refusal(`to ${url.origin}, which is not encrypted`);
  const isFetch = call.method === "GET" || call.method === "HEAD";
  // Browsers go on with a GET, whose success would pass for that of a change that was never made.
  if (!isFetch && status < 303) {
    throw refusal(
      `to ${placeOf(url)}, without asking for the ${call.method} again`,
      "If the API has moved, give its new URL with --api-url.",
    );
  }
  const next = { ...call, url };
  if (url.origin !== call.url.origin)
    Object.assign(next, { credential: undefined, headers: harmlessHeaders(call.headers) });
  if (status === 303) {
    const kept = Object.entries(next.headers).filter(([name]) => !/^(content|if)-/.test(name));
    return {
      ...next,
      method: isFetch ? call.method : "GET",
      reads: true,
      payload: undefined,
      headers: Object.fromEntries(kept),
    };
  }
  if (call.payload?.isRepeatable === false) throw refusal(`to ${placeOf(url)}, and a stream cannot be sent twice`);
  return next;
}
