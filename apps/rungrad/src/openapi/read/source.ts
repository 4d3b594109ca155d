import { readFile } from "node:fs/promises";
import { relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { CliError } from "@rungrad/core";
import { messageOf } from "@rungrad/envelope";
import { brokenAt } from "./node.js";

const FETCH_SECONDS = 60;

export function urlOf(source: string): URL {
  if (!/^https?:\/\//i.test(source)) return pathToFileURL(source);
  if (URL.canParse(source)) return new URL(source);
  throw new CliError(`"${source}" is not a URL.`, { code: "unreadable", hint: "Check its host and its port." });
}

/** What an error calls a file. */
export const labelOf = (url: URL): string => (url.protocol === "file:" ? relative(".", fileURLToPath(url)) : url.href);

/** A file that has been read. */
export interface Source {
  /** What was asked for. */
  url: URL;
  /** Where any redirects ended, and so where the file's relative URLs start. */
  base: URL;
  content: unknown;
}

/** Reads one file of JSON or YAML, from the disk or the network. */
export async function readSource(url: URL): Promise<Source> {
  const label = labelOf(url);
  const { base, bytes } = await readBytes(url).catch((error) => {
    if (error.code === "ENOENT") throw new CliError(`There is no file "${label}".`, { code: "not_found" });
    throw new CliError(`"${label}" cannot be read: ${messageOf(error.cause ?? error)}`, { code: "unreadable" });
  });
  return { url, base, content: await parse(decode(bytes, label), label) };
}

async function readBytes(url: URL): Promise<{ base: URL; bytes: Uint8Array }> {
  if (url.protocol === "file:") return { base: url, bytes: await readFile(url) };
  const response = await fetch(url, { signal: AbortSignal.timeout(FETCH_SECONDS * 1000) });
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return { base: new URL(response.url), bytes: new Uint8Array(await response.arrayBuffer()) };
}

function decode(bytes: Uint8Array, label: string): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw brokenAt(label, "It is not UTF-8 text.", "Save it as UTF-8.");
  }
}

async function parse(text: string, label: string): Promise<unknown> {
  try {
    return JSON.parse(text);
  } catch {
    // JSON is YAML too, and that parser knows the line of a mistake.
  }
  const { CORE_SCHEMA, load, mergeTag, YAMLException } = await import("js-yaml");
  try {
    return load(text, { schema: CORE_SCHEMA.withTags(mergeTag), json: true, maxDepth: 500 });
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    const place = error.mark ? `${label}:${error.mark.line + 1}:${error.mark.column + 1}` : label;
    throw brokenAt(place, `It is neither JSON nor YAML: ${error.reason}.`);
  }
}
