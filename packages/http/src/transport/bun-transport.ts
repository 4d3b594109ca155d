import type { BaseContext } from "@rungrad/core";
import { proxyVariables } from "./agents.js";
import { fetchExchange } from "./bun-fetch.js";
import type { Exchange, Transport } from "./transport.js";
import { WRITE_BYTES } from "./upload.js";

const METHODS = /^(GET|HEAD|POST|PUT|PATCH|DELETE)$/;

/**
 * On Bun, loading `node:http` takes longer than a whole request by `fetch`. So `fetch` gets the ordinary exchanges, which
 * it sends as they are, and `general` gets the rest.
 */
export function bunTransport(context: BaseContext, general: Transport): Transport {
  let hasWritten = false;
  return (exchange) => {
    const mayHaveProxy = proxyVariables(exchange.url).some((name) => context.env[name]);
    // A write by `fetch` needs a new connection. A run that makes several is quicker with the pool of `general`.
    if (mayHaveProxy || !isOrdinary(exchange) || (hasWritten && !exchange.reads)) return general(exchange);
    const content = exchange.payload?.open();
    if (content && !(content instanceof Uint8Array)) return general(exchange);
    hasWritten ||= !exchange.reads;
    return fetchExchange(exchange, content);
  };
}

/** `fetch` would add either header if it were missing, and join the slashes at the start of a path. */
function isOrdinary({ method, url, headers, payload, isStreamed }: Exchange): boolean {
  if (isStreamed || !METHODS.test(method) || url.pathname.startsWith("//")) return false;
  if (!headers.accept || !headers["user-agent"]) return false;
  if (!payload) return true;
  return payload.isRepeatable && Number(payload.length) <= WRITE_BYTES && method !== "GET" && method !== "HEAD";
}
