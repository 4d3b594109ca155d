import { CliError } from "@rungrad/core";
import { messageOf } from "@rungrad/envelope";
import { below, brokenAt, type Node } from "./node.js";
import { lookUp } from "./pointer.js";
import { labelOf, readSource, type Source } from "./source.js";

/** An object with a `$ref` that is no pointer into its own file. */
interface Reference {
  holder: Node;
  written: string;
  place: string;
}

const EXAMPLES = /^(x-(ms-)?)?(examples?|code-?samples)$/i;
/** The keys of these are names that an author chose, so `example` is no keyword there. */
const NAME_MAPS = ["properties", "schemas", "definitions", "parameters", "requestBodies", "responses", "pathItems"];
/** The library knows each file by a number below this, and so reads and fetches nothing itself. */
const NUMBERED = "https://files.invalid/";

/** Joins a document and all the files that it refers to into one whose references are all internal. */
export async function readBundled(root: Source, remote: boolean): Promise<{ content: unknown; isOneFile: boolean }> {
  const files = [root];
  const followed: (Reference & { exists(): boolean })[] = [];
  // The loop also visits the files that it adds.
  for (const from of files) {
    for (const reference of outsideReferences(from.content, labelOf(from.url))) {
      const url = targetOf(reference, from, remote);
      const isWanted = (file: Source) => file.url.href === url.href || file.base.href === url.href;
      if (!files.some(isWanted)) files.push(await read(url, reference));
      const index = files.findIndex(isWanted);
      const pointer = pointerOf(reference.written);
      reference.holder.$ref = NUMBERED + index + pointer;
      followed.push({ ...reference, exists: () => lookUp(files[index]?.content, pointer) !== undefined });
    }
  }
  const contents = files.map(({ content }) => content as object);
  if (followed.length === 0) return { content: contents[0], isOneFile: true };

  const { bundle } = await import("@apidevtools/json-schema-ref-parser");
  const contentAt = ({ url }: { url: string }) => contents[Number(url.slice(NUMBERED.length))] as object;
  const plugins = {
    resolve: { file: false, http: false, numbered: { order: 0, canRead: true, read: () => "" } },
    parse: { numbered: { order: 0, canParse: true, parse: contentAt } },
  };
  const content = await bundle(`${NUMBERED}0`, contents[0] as object, plugins).catch((error) => {
    const broken = followed.find(({ exists }) => !exists());
    if (broken) throw brokenAt(broken.place, `The reference "${broken.written}" leads nowhere.`);
    throw brokenAt(
      labelOf(files[Number(String(error.source).slice(NUMBERED.length))]?.url ?? root.url),
      messageOf(error),
    );
  });
  // The library leaves the first file's name in the references that lead back to it.
  for (const { holder, written } of outsideReferences(content, "")) holder.$ref = pointerOf(written);
  return { content, isOneFile: false };
}

const pointerOf = (reference: string) => /#.*/s.exec(reference)?.[0] ?? "#";

function read(url: URL, { place }: Reference): Promise<Source> {
  return readSource(url).catch((error) => {
    throw error instanceof CliError && error.code !== "invalid_document" ? brokenAt(place, error.message) : error;
  });
}

function targetOf({ written, place }: Reference, from: Source, remote: boolean): URL {
  const url = URL.parse(written.replace(/#.*/s, ""), from.base.href);
  if (url?.protocol === "file:" && url.host === from.base.host && from.base.protocol === "file:") return url;
  if (!url || !/^https?:$/.test(url.protocol)) throw brokenAt(place, `"${written}" cannot be followed from here.`);
  if (remote || url.origin === from.base.origin || url.origin === from.url.origin) return url;
  throw brokenAt(place, `"${written}" is on the network.`, "Pass --remote to fetch it.");
}

/**
 * Finds the references to other files. Those to a schema's `$id` or `$anchor` become pointers on the way, and those in
 * examples are taken out, since no command needs them.
 */
function outsideReferences(content: unknown, label: string): Reference[] {
  const found: Reference[] = [];
  const named = new Map<string, string>();
  const seen = new Set<unknown>();
  const keys: string[] = [];
  function visit(node: Node, isExample: boolean): void {
    const { $ref, $id, $anchor } = node;
    if (typeof $ref === "string" && !$ref.startsWith("#/")) {
      if (isExample) delete node.$ref;
      else found.push({ holder: node, written: $ref, place: below(`${label}#`, ...keys) });
    }
    if (typeof $id === "string") named.set($id, below("#", ...keys));
    if (typeof $anchor === "string") named.set(`#${$anchor}`, below("#", ...keys));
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

  return found.filter(({ holder, written }) => {
    holder.$ref = named.get(written) ?? written;
    return !String(holder.$ref).startsWith("#");
  });
}
