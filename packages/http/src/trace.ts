import type { BaseContext } from "@rungrad/core";
import { escapeLine, REDACTED } from "@rungrad/envelope";
import type { Exchange, Incoming, Transport } from "./transport/transport.js";
import type { Answer } from "./types.js";

/** The run knows its own secrets, but not a session or a signed link that a server hands out. */
const SENSITIVE = /auth(?!or$|enticate)|cookie|token|secret|passw|key|sig|credential|session|jwt|^code$/i;

/** Sends an exchange, and logs it. Bodies are never shown. */
export async function traced({ log }: BaseContext, send: Transport, exchange: Exchange): Promise<Incoming> {
  const start = performance.now();
  const elapsed = () => `${Math.round(performance.now() - start)} ms`;
  const show = (mark: string, first: string, headers: Answer["headers"] = {}) =>
    log([first, ...headerLines(headers)].map((line) => `${mark} ${escapeLine(line)}`).join("\n"));

  show(">", `${exchange.method} ${withoutKeys(exchange.url.href)}`, exchange.headers);
  try {
    const incoming = await send(exchange);
    show("<", `${incoming.status} after ${elapsed()}`, incoming.headers);
    return incoming;
  } catch (error) {
    show("<", `no answer after ${elapsed()}`);
    throw error;
  }
}

function headerLines(headers: Answer["headers"]): string[] {
  return Object.entries(headers).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}: ${SENSITIVE.test(name) ? REDACTED : withoutKeys(value)}`,
  );
}

function withoutKeys(text: string): string {
  return text
    .replace(/(\/\/)[^/\s@]+@/g, `$1${REDACTED}@`)
    .replace(/([?&#])([^=&?#\s]+)=[^&#\s>]*/g, (pair, mark, name) =>
      SENSITIVE.test(name) ? `${mark}${name}=${REDACTED}` : pair,
    );
}
