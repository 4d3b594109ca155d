import { remembered } from "../remembered.js";
import { readBundled } from "./bundle.js";
import { asNode, brokenAt, isNode, type Node } from "./node.js";
import { lookUp } from "./pointer.js";
import { labelOf, readSource, urlOf } from "./source.js";
import { fromSwagger } from "./swagger.js";

/** Something that the author should know about the tool that a document gives. */
export interface Note {
  place: string;
  message: string;
}

/** A document in the form of OpenAPI 3, with what has been noted about it so far. */
export interface Document {
  root: Node;
  /** Where a relative server starts. */
  url: URL;
  isOneFile: boolean;
  notes: Note[];
  /** What a reference leads to, if anything. */
  targetOf(reference: string): unknown;
}

export interface ReadOptions {
  overlays?: readonly string[];
  /** Whether references to other hosts are fetched. */
  remote?: boolean;
}

/** Reads Swagger 2 or OpenAPI 3 from a path or a URL. */
export async function readDocument(source: string, { overlays = [], remote = false }: ReadOptions): Promise<Document> {
  const url = urlOf(source);
  const first = await readSource(url);
  const { content, isOneFile } = await readBundled(first, remote);
  const written = asNode(content);
  const notes: Note[] = [];
  for (const overlay of overlays) await (await import("./overlay.js")).applyOverlay(written, overlay, notes);

  const version = written.openapi ?? written.swagger;
  const isSwagger = /^2(\.0|$)/.test(String(version));
  if (isSwagger || /^3(\.[0-2](\D|$)|$)/.test(String(version))) {
    const root = isSwagger ? await fromSwagger(written, labelOf(url)) : written;
    // A host that only stores the document must not become the API, which gets the credential.
    const home = first.base.origin === url.origin ? first.base : url;
    return { root, url: home, isOneFile, notes, targetOf: remembered((reference) => lookUp(root, reference)) };
  }
  const reason = version === undefined ? 'It has no "openapi" or "swagger" field.' : `Its version is ${version}.`;
  throw brokenAt(labelOf(url), reason, "Give a document in Swagger 2, or in OpenAPI 3.0 to 3.2.");
}

/** Follows a value's references to their end, or gives the one that leads nowhere. Fields beside a `$ref` win. */
function follow({ targetOf }: Document, value: unknown): Node | string {
  let node = asNode(value);
  const followed: string[] = [];
  while (typeof node.$ref === "string") {
    const { $ref, ...siblings } = node;
    const target = followed.includes($ref) ? undefined : targetOf($ref);
    if (!isNode(target)) return $ref;
    followed.push($ref);
    node = Object.keys(siblings).length > 0 ? { ...target, ...siblings } : target;
  }
  return node;
}

/** Follows a part without which no request could be right, such as a parameter. */
export function followNeeded(document: Document, value: unknown, place: string): Node {
  if (!isNode(value)) throw brokenAt(place, "It must be an object.");
  const node = follow(document, value);
  if (typeof node === "string") throw brokenAt(place, `The reference "${node}" leads nowhere.`);
  return node;
}

/** Follows a part that a command can do without, such as a response. */
export function followOptional(document: Document, value: unknown, place: string): Node {
  const node = follow(document, value);
  if (typeof node !== "string") return node;
  document.notes.push({ place, message: `The reference "${node}" leads nowhere, and is passed over.` });
  return {};
}
