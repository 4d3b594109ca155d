import { UsageError } from "@rungrad/core";
import type { RequestOptions } from "../types.js";

export type HeaderMap = Record<string, string>;

const NAME = /^[\w!#$%&'*+.^`|~-]+$/;
const VALUE = /^[\t -~\x80-\xff]*$/;

/** Lays sets of headers over each other, whatever the case of their names. `undefined` takes one away. */
export function mergeHeaders(...layers: RequestOptions["headers"][]): HeaderMap {
  const merged = new Map<string, string>();
  for (const [name, value] of layers.flatMap((layer) => Object.entries(layer ?? {}))) {
    if (!NAME.test(name)) throw new UsageError(`"${name}" cannot be the name of a header.`);
    // The value is not quoted, since it may be a secret.
    if (!VALUE.test(String(value)))
      throw new UsageError(`The header ${name} has a character that HTTP does not allow.`);
    if (value === undefined) merged.delete(name.toLowerCase());
    else merged.set(name.toLowerCase(), String(value));
  }
  return Object.fromEntries(merged);
}

/** Any other header might be a key, so only these follow a request to an origin that is not the API's. */
export function harmlessHeaders(headers: HeaderMap): HeaderMap {
  const harmless = /^(accept(-.*)?|content-.*|if-.*|range|user-agent)$/;
  return Object.fromEntries(Object.entries(headers).filter(([name]) => harmless.test(name)));
}
