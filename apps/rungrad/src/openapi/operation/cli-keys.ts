import type { Operation, Paging } from "@rungrad/openapi";
import type { Note } from "../read/document.js";
import { below, brokenAt, isNode, type Node } from "../read/node.js";
import { kebab } from "../words.js";

/** The `x-cli-*` keys with which an author shapes the tool. */
export interface CliKeys {
  name?: string;
  group?: string;
  hidden?: boolean;
  effect?: Operation["effect"];
  paging?: Paging | false;
  columns?: string[];
  prefix?: string;
}

const isText = (value: unknown) => typeof value === "string";
const isName = (value: unknown) => typeof value === "string" && kebab(value) !== "";

const PAGING_NEEDS: Record<string, (paging: Node) => unknown> = {
  link: () => true,
  url: ({ next }) => next,
  cursor: ({ parameter, next, last }) => parameter && (next ?? last),
  page: ({ parameter }) => parameter,
  offset: ({ parameter }) => parameter,
};

function isPaging(value: unknown): boolean {
  if (!isNode(value)) return value === false;
  const { by, first = 1, ...fields } = value;
  const isField = ([key, text]: [string, unknown]) => /^(items|parameter|next|last|more)$/.test(key) && isText(text);
  const isWhole = Object.hasOwn(PAGING_NEEDS, String(by)) && PAGING_NEEDS[String(by)]?.(value);
  return Boolean(isWhole) && Number.isInteger(first) && Object.entries(fields).every(isField);
}

const RULES: Record<keyof CliKeys, [holds: (value: unknown) => boolean, expected: string]> = {
  name: [isName, "a name"],
  group: [isName, "a name"],
  hidden: [(value) => typeof value === "boolean", "true or false"],
  effect: [(value) => ["read", "write", "destructive"].includes(value as string), "read, write or destructive"],
  paging: [
    isPaging,
    'false, or have "by": link, url (with "next"), cursor (with "parameter", and "next" or "last"), or page or offset (with "parameter")',
  ],
  columns: [(value) => Array.isArray(value) && value.length > 0 && value.every(isText), "a list of field names"],
  prefix: [isText, "text"],
};

/** Reads and checks the keys of one object. Other generators have keys of this form too, so a strange one is a note. */
export function cliKeys(node: Node, place: string, notes: Note[]): CliKeys {
  const keys: Node = {};
  for (const key in node) {
    if (!key.startsWith("x-cli-")) continue;
    const name = key.slice("x-cli-".length) as keyof CliKeys;
    if (!Object.hasOwn(RULES, name)) notes.push({ place, message: `${key} is not a key that rungrad knows.` });
    else if (RULES[name][0](node[key])) keys[name] = node[key];
    else throw brokenAt(below(place, key), `It must be ${RULES[name][1]}.`);
  }
  return keys;
}
