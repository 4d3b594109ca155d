import { messageOf } from "@rungrad/envelope";
import { exec, type JsonValue } from "jsonpath-rfc9535";
import type { Note } from "./document.js";
import { asNode, below, brokenAt, isNode, type Node } from "./node.js";
import { labelOf, readSource, urlOf } from "./source.js";

type Key = string | number;

/** An object or array of the document, and one of its keys. */
type Slot = [parent: Node, key: Key];

const inOnePlace = new WeakSet<Node>();

/** Applies a file in the OpenAPI Overlay format, 1.0 or 1.1, and notes each action that finds no target. */
export async function applyOverlay(document: Node, source: string, notes: Note[]): Promise<void> {
  const url = urlOf(source);
  const { actions } = asNode((await readSource(url)).content);
  // YAML reads a list whose entries are all commented out as null.
  if (actions === null) return;
  if (!Array.isArray(actions)) throw brokenAt(labelOf(url), 'It is not an Overlay, since it has no list of "actions".');

  inOnePlace.add(document);
  for (const [index, action] of actions.entries()) {
    const place = below(`${labelOf(url)}#`, "actions", index);
    const { target, update, copy, remove } = asNode(action);
    if (remove !== true && update === undefined && copy === undefined) {
      throw brokenAt(place, 'The action needs "update", "copy" or "remove: true".');
    }
    const slots = select(document, target, place);
    if (slots.length === 0) notes.push({ place, message: `The target ${target} matches nothing.` });
    if (remove === true) {
      removeAll(slots);
      continue;
    }
    const value = copy === undefined ? update : copied(document, copy, place);
    for (const [parent, key] of slots) {
      const current = parent[key];
      if (isNode(current) && !isNode(value)) throw brokenAt(place, "An object can only be updated with an object.");
      parent[key] = merged(current, Array.isArray(current) ? [value].flat() : value);
    }
  }
}

function select(document: Node, expression: unknown, place: string): Slot[] {
  // A path that matches twice counts once. A second removal there would take its neighbour.
  const paths = new Map<string, Key[]>();
  try {
    exec(document as JsonValue, String(expression), (_, path) => {
      // The library escapes keys as in a normalized path, which is nearly as in JSON.
      const keys = path.map((key) => (typeof key === "string" ? unescapeKey(key) : key));
      paths.set(JSON.stringify(keys), keys);
    });
  } catch (error) {
    const hint = "Write a key with a slash or a dash in brackets, as in $.paths['/pets'].get";
    throw brokenAt(place, `${expression} is not a JSONPath. ${messageOf(error)}`, hint);
  }
  return [...paths.values()].map((keys) => {
    const last = keys.pop();
    return last === undefined ? [{ document }, "document"] : [keys.reduce(unsharedChildOf, document), last];
  });
}

/** YAML's aliases put one object in several places, and an action is meant only for the place that it names. */
function unshared(node: Node): Node {
  if (inOnePlace.has(node)) return node;
  const copy = (Array.isArray(node) ? [...node] : { ...node }) as Node;
  inOnePlace.add(copy);
  return copy;
}

function unsharedChildOf(node: Node, key: Key): Node {
  node[key] = unshared(node[key] as Node);
  return node[key] as Node;
}

const unescapeKey = (key: string): string => JSON.parse(`"${key.replaceAll("\\'", "'").replaceAll('"', '\\"')}"`);

function copied(document: Node, expression: unknown, place: string): unknown {
  const [slot, ...others] = select(document, expression, place);
  if (!slot || others.length > 0) throw brokenAt(place, `The source ${expression} must match exactly one value.`);
  const [parent, key] = slot;
  return structuredClone(parent[key]);
}

/** Elements go last to first, so that the indexes of the others hold. */
function removeAll(slots: Slot[]): void {
  const indexOf = ([, key]: Slot) => (typeof key === "number" ? key : -1);
  for (const [parent, key] of slots.sort((one, other) => indexOf(other) - indexOf(one))) {
    if (Array.isArray(parent)) parent.splice(Number(key), 1);
    else delete parent[key];
  }
}

function merged(current: unknown, update: unknown): unknown {
  if (Array.isArray(current) && Array.isArray(update)) return current.concat(structuredClone(update));
  if (!isNode(current) || !isNode(update)) return structuredClone(update);
  const node = unshared(current);
  for (const [key, value] of Object.entries(update)) {
    const joined = merged(Object.hasOwn(node, key) ? node[key] : undefined, value);
    Object.defineProperty(node, key, { value: joined, enumerable: true, writable: true, configurable: true });
  }
  return node;
}
