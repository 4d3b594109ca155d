import { UsageError } from "@rungrad/core";
import type { HeaderMap } from "../transport/transport.js";
import type { RequestOptions } from "../types.js";

const NAME = /^[\w!#$%&'*+.^`|~-]+$/;
const VALUE = /^[\t -~\x80-\xff]*$/;

/** Lays sets of headers over each other, whatever the case of their names. `undefined` takes one away. */
export function mergeHeaders(...layers: RequestOptions["headers"][]): HeaderMap {
  const merged: HeaderMap = {};
  for (const layer of layers) {
    for (const name in layer) {
      const value = layer[name];
      if (value === undefined) delete merged[name.toLowerCase()];
      else merged[name.toLowerCase()] = checked(name, String(value));
    }
  }
  return merged;
}

function checked(name: string, value: string): string {
  if (!NAME.test(name)) throw new UsageError(`"${name}" cannot be the name of a header.`);
  // The value is not quoted, since it may be a secret.
  if (!VALUE.test(value)) throw new UsageError(`The header ${name} has a character that HTTP does not allow.`);
  return value;
}

/** Any other header might be a key, so only these follow a request to an origin that is not the API's. */
export function harmlessHeaders(headers: HeaderMap): HeaderMap {
  const harmless = /^(accept(-.*)?|content-.*|if-.*|range|user-agent)$/;
  return Object.fromEntries(Object.entries(headers).filter(([name]) => harmless.test(name)));
}
