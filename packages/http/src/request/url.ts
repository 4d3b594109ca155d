import { UsageError } from "@rungrad/core";
import type { Encoded, Query, RequestOptions, Value } from "../types.js";

const PLACEHOLDER = /\{(\+?)([^{}]+)\}/g;
/** Servers and the URL parser both take these for a step in the path. */
const DOT_SEGMENT = /^(\.|%2e){1,2}$/i;

export function isWholeUrl(path: string): boolean {
  return /^https?:\/\//i.test(path);
}

/** The URL of a call. No parameter can change its origin, or reach out of its own place. */
export function urlOf(base: string, template: string, { params = {}, query }: RequestOptions): URL {
  const [, path = "", search = ""] = /^([^?#]*)\??([^#]*)/.exec(template) ?? [];
  const filled = path.replace(/[^/]*\{[^/]*/g, (segment) => fillSegment(segment, params));
  const below = filled === "" ? base.slice(0, -1) : base + filled.replace(/^\//, "");
  // Braces in a query may be JSON.
  const ownQuery = search.replace(PLACEHOLDER, (whole, _, name) =>
    Object.hasOwn(params, name) ? encode(paramOf(params, name)) : whole,
  );
  const wholeQuery = [ownQuery, query && queryText(query)].filter(Boolean).join("&");
  return new URL((isWholeUrl(template) ? filled : below) + (wholeQuery && `?${wholeQuery}`));
}

function fillSegment(segment: string, params: Readonly<Record<string, unknown>>): string {
  const names: string[] = [];
  const filled = segment.replace(PLACEHOLDER, (_, keepsSlashes, name) => {
    const text = encode(paramOf(params, name)).replace(/[/?\\]/g, encodeURIComponent);
    if (text === "") throw new UsageError(`The value for "${name}" is empty, so the request was not sent.`);
    names.push(name);
    return keepsSlashes ? text.replaceAll("%2F", "/") : text;
  });
  if (names.length > 0 && filled.split("/").some((part) => DOT_SEGMENT.test(part))) {
    throw new UsageError(`The value for "${names[0]}" cannot be "." or "..", which would lead to another path.`);
  }
  return filled;
}

function paramOf(params: Readonly<Record<string, unknown>>, name: string): unknown {
  const value = Object.hasOwn(params, name) ? params[name] : undefined;
  if (value === undefined || value === null)
    throw new UsageError(`The path has {${name}}, and no value was given for it.`);
  return value;
}

export function pairsOf(query: Query): (readonly [string, Value])[] {
  if (Symbol.iterator in query) return [...query];
  const pairs: [string, Value][] = [];
  for (const [name, values] of Object.entries(query)) {
    for (const value of Array.isArray(values) ? values : [values]) pairs.push([name, value]);
  }
  return pairs;
}

export function queryText(query: Query): string {
  return pairsOf(query)
    .filter(([, value]) => value !== undefined && value !== null)
    .map(([name, value]) => `${encode(name)}=${encode(value).replaceAll("&", "%26")}`)
    .join("&");
}

/** The URL with these parameters in place of any of the same names. The others keep their spelling. */
export function withQuery(url: URL, query: Readonly<Record<string, string>>): URL {
  const isKept = (pair: string) => ![...new URLSearchParams(pair).keys()].some((name) => Object.hasOwn(query, name));
  const changed = new URL(url);
  changed.search = [...url.search.slice(1).split("&").filter(isKept), queryText(query)].filter(Boolean).join("&");
  return changed;
}

function encode(value: unknown): string {
  if (value instanceof Date) return encodeURIComponent(value.toISOString());
  if (typeof value !== "object") return percentEncoded(String(value));
  const { encoded } = value as Partial<Encoded>;
  if (typeof encoded !== "string") throw new TypeError("A value in a path, a query or a form cannot be an object.");
  return encoded.replace(/[^!-~]+|#/g, percentEncoded);
}

function percentEncoded(text: string): string {
  try {
    return encodeURIComponent(text);
  } catch {
    throw new UsageError("A value has half of a surrogate pair, which a URL cannot hold.");
  }
}

/** A URL for a message. Its query may hold a key. */
export function placeOf({ origin, pathname }: URL): string {
  return origin + pathname;
}
