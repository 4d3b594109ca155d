import { CliError } from "@rungrad/core";
import { messageOf } from "@rungrad/envelope";
import { below, brokenAt, type Node } from "./node.js";
import { labelOf, readSource } from "./source.js";

const EXAMPLES = /^(x-(ms-)?)?(examples?|code-?samples)$/i;
/** The keys of these are names that an author chose, so `example` is no keyword there. */
const NAME_MAPS = ["properties", "schemas", "definitions", "parameters"];

/** Reads a document with all the files that it refers to, as one whose references are all internal. */
export async function readBundled(root: URL, remote: boolean): Promise<{ content: unknown; isOneFile: boolean }> {
  const files = new Map([[root.href, await readSource(root)]]);
  // The loop also visits the files that it adds.
  for (const [href, content] of files) {
    const from = new URL(href);
    const references = outsideReferences(content);
    if (files.size === 1 && references.size === 0) return { content, isOneFile: true };
    for (const [reference, pointer] of references) {
      const place = labelOf(from) + pointer;
      const url = targetOf(reference, from, place, remote);
      if (files.has(url.href)) continue;
      const read = await readSource(url).catch((error) => {
        throw error instanceof CliError && error.code !== "invalid_document" ? brokenAt(place, error.message) : error;
      });
      files.set(url.href, read);
    }
  }
  return { content: await join(root, files), isOneFile: false };
}

function targetOf(reference: string, from: URL, place: string, remote: boolean): URL {
  const url = URL.parse(reference.replace(/#.*/s, ""), from.href);
  const isLocal = url?.protocol === "file:" && url.host === "";
  if (isLocal && from.protocol === "file:") return url;
  if (!url || !/^https?:$/.test(url.protocol)) throw brokenAt(place, `"${reference}" cannot be followed from here.`);
  if (remote || url.origin === from.origin) return url;
  throw brokenAt(place, `"${reference}" is on the network.`, "Pass --remote to fetch it.");
}

/** The references to other files, each with a place. Those in examples are taken out, since no command needs them. */
function outsideReferences(content: unknown): Map<string, string> {
  const found = new Map<string, string>();
  const seen = new Set<unknown>();
  const keys: string[] = [];
  function visit(node: Node, isExample: boolean): void {
    if (typeof node.$ref === "string") {
      if (isExample) delete node.$ref;
      else if (!node.$ref.startsWith("#")) found.set(node.$ref, below("#", ...keys));
    }
    const hasNames = NAME_MAPS.includes(keys.at(-1) ?? "");
    for (const key in node) {
      const child = node[key];
      // YAML's aliases can put one object in many places.
      if (typeof child !== "object" || child === null || seen.has(child)) continue;
      seen.add(child);
      keys.push(key);
      visit(child as Node, isExample || (!hasNames && EXAMPLES.test(key)));
      keys.pop();
    }
  }
  visit(Object(content), false);
  return found;
}

/** The library gets the files that have been read, and so reads and fetches nothing itself. */
async function join(root: URL, files: ReadonlyMap<string, unknown>): Promise<unknown> {
  const { bundle } = await import("@apidevtools/json-schema-ref-parser");
  const keyOf = (url: string) => decodeURIComponent(new URL(url, root).href);
  const contents = new Map([...files].map(([href, content]) => [keyOf(href), content]));
  const read = { order: 1, canRead: true, read: () => "" };
  const parse = { order: 0, canParse: true, parse: ({ url }: { url: string }) => contents.get(keyOf(url)) as object };
  try {
    return await bundle(root.href, files.get(root.href) as object, {
      resolve: { file: false, http: false, read },
      parse: { parse },
    });
  } catch (error) {
    throw brokenAt(labelOf(root), messageOf(error));
  }
}
