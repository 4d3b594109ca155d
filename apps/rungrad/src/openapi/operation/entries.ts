import { type Document, followNeeded } from "../read/document.js";
import { asList, asNode, asText, below, brokenAt, isNode, type Node } from "../read/node.js";

/** An operation as the document has it. */
export interface Entry {
  /** In capitals. */
  method: string;
  url: string;
  node: Node;
  /** The object under `paths` that holds it. */
  item: Node;
  place: string;
  parameters: Parameter[];
}

export interface Parameter {
  in: string;
  name: string;
  node: Node;
  place: string;
}

const METHODS = ["get", "post", "put", "patch", "delete", "head", "options", "query", "trace"];

export const routeOf = ({ method, url }: Pick<Entry, "method" | "url">): string => `${method} ${url}`;

/** The names in a path's braces. */
export const templateNames = (url: string): string[] => [...new Set(url.match(/(?<=\{)[^{}]+(?=\})/g))];

/** Every operation under `paths`. */
export function entriesOf(document: Document): Entry[] {
  const { paths = {}, webhooks } = document.root;
  if (paths !== null && !isNode(paths)) throw brokenAt("#/paths", "It must be an object.");
  if (Object.keys(asNode(webhooks)).length > 0) {
    document.notes.push({ place: "#/webhooks", message: "Webhooks get no commands, since the server sends them." });
  }
  return Object.entries(paths ?? {}).flatMap(([url, value]) =>
    url.startsWith("x-") || value === null ? [] : entriesAt(document, url, value),
  );
}

function entriesAt(document: Document, url: string, value: unknown): Entry[] {
  const itemPlace = below("#/paths", url);
  const item = followNeeded(document, value, itemPlace);
  const shared = parametersOf(document, item, itemPlace);
  const standard = Object.entries(item).filter(([method]) => METHODS.includes(method.toLowerCase()));
  const additional = Object.entries(asNode(item.additionalOperations));
  const entryIn = (ownerPlace: string, [method, operation]: [string, unknown]): Entry => {
    const place = below(ownerPlace, method);
    const node = followNeeded(document, operation ?? {}, place);
    const parameters = new Map([...shared, ...parametersOf(document, node, place)].map((one) => [keyOf(one), one]));
    return { method: method.toUpperCase(), url, node, item, place, parameters: [...parameters.values()] };
  };
  return [
    ...standard.map((operation) => entryIn(itemPlace, operation)),
    ...additional.map((operation) => entryIn(below(itemPlace, "additionalOperations"), operation)),
  ];
}

/** What makes two parameters the same one. */
export const keyOf = (one: Pick<Parameter, "in" | "name">): string =>
  `${one.in} ${one.in === "header" ? one.name.toLowerCase() : one.name}`;

function parametersOf(document: Document, { parameters }: Node, ownerPlace: string): Parameter[] {
  if (parameters && !Array.isArray(parameters)) throw brokenAt(below(ownerPlace, "parameters"), "It must be a list.");
  return asList(parameters).flatMap((value, index) => {
    const place = below(ownerPlace, "parameters", index);
    const node = followNeeded(document, value, place);
    const [name, where] = [asText(node.name), asText(node.in)?.toLowerCase()];
    if (name && where) return { in: where, name, node, place };
    document.notes.push({ place, message: 'The parameter lacks its "name" or "in", and has no flag.' });
    return [];
  });
}
