import { plainText } from "../plain-text.js";
import type { Document } from "../read/document.js";
import { asList, asNode, asText, below, type Node } from "../read/node.js";
import { byText, fingerprint, kebab, lineOf, wordsOf } from "../words.js";
import { type CliKeys, cliKeys } from "./cli-keys.js";
import { type Entry, routeOf } from "./entries.js";

export interface Group {
  name: string;
  summary: string;
  hidden?: boolean;
}

export interface Named {
  entry: Entry;
  keys: CliKeys;
  group: Group;
  name: string;
}

/** The commands of the framework and its plugins. */
const RESERVED = ["api", "auth", "completion", "config", "describe", "help", "mcp", "skill"];
/** These parts of a path are alike for all operations, and so tell nothing. */
const PREFIX = /^(api|v?\d+([._-]\d+)*((alpha|beta|p)\d*)*)$/i;
/** An MCP tool's name and a file's name both have limits. */
const MAX_GROUP_LENGTH = 60;
const METHOD_ORDER = ["GET", "POST", "PUT", "PATCH", "DELETE"];

/**
 * Names every operation. Each has a list of names that depends on it alone, and takes the first that is free. Those
 * that had one of theirs before keep it, then those that an author named choose, and then the shorter paths.
 */
export function nameCommands(document: Document, entries: Entry[], before: Readonly<Node>): Named[] {
  const groupOf = groupsOf(document);
  const claims = entries.map((entry) => {
    const keys = cliKeys(entry.node, entry.place, document.notes);
    const { group, words } = groupOf(entry, keys);
    const names = candidates(entry, words, keys.name);
    const old = names.find((name) => before[routeOf(entry)] === `${group.name} ${name}`);
    const rank = keys.name ? 0 : old ? 1 : 2;
    return { entry, keys, group, names: old && !keys.name ? [old, ...names] : names, rank };
  });
  const methodRank = ({ method }: Entry) => (METHOD_ORDER.includes(method) ? METHOD_ORDER.indexOf(method) : 9);
  claims.sort(
    ({ entry: one, rank }, { entry: other, rank: otherRank }) =>
      rank - otherRank ||
      one.url.length - other.url.length ||
      methodRank(one) - methodRank(other) ||
      byText(routeOf(one), routeOf(other)),
  );

  const taken = new Set<string>();
  return claims.map(({ entry, keys, group, names }) => {
    const name = names.find((one) => !taken.has(`${group.name} ${one}`)) as string;
    taken.add(`${group.name} ${name}`);
    if (name !== names[0]) {
      const message = `"${group.name} ${names[0]}" is taken, so this is "${group.name} ${name}". x-cli-name gives it another name.`;
      document.notes.push({ place: entry.place, message });
    }
    return { entry, keys, group, name };
  });
}

function candidates(entry: Entry, groupWords: string[], chosen: string | undefined): string[] {
  const withoutGroup = (words: string[]) =>
    groupWords.every((word, index) => words[index] === word) ? words.slice(groupWords.length) : words;
  const method = entry.method.toLowerCase();
  const parts = partsOf(entry.url).map((part) => part.replaceAll("{", " by "));
  const route = [kebab(method), ...withoutGroup(wordsOf(parts.join(" ")))].join("-");
  const id = withoutGroup(wordsOf(asText(entry.node.operationId) ?? "")).join("-");
  const name = usable(chosen ? kebab(chosen) : id) || usable(route);
  const longer = name === route ? [] : [`${name}-${kebab(method)}`, `${name}-${usable(route)}`];
  return [name, ...longer, `${name}-${fingerprint(routeOf(entry))}`];
}

/** A command's name has only letters of the basic plane, as core counts them. */
const usable = (name: string) => name.replace(/[\ud800-\udfff]/g, "").replace(/^-+|-+$/g, "");

function partsOf(url: string): string[] {
  const parts = url.split("/").filter(Boolean);
  const start = parts.findIndex((part) => !PREFIX.test(part));
  return start < 0 ? parts : parts.slice(start);
}

function groupsOf({ root, notes }: Document) {
  const declared = new Map(
    asList(root.tags).map((tag, index) => {
      const node = asNode(tag);
      return [asText(node.name), { node, keys: cliKeys(node, below("#/tags", index), notes) }];
    }),
  );
  const groups = new Map<string, Group>();

  return (entry: Entry, keys: CliKeys): { group: Group; words: string[] } => {
    const fixedPart = () => partsOf(entry.url.replace(/[?#].*/, "")).find((part) => !part.includes("{") && kebab(part));
    const tagName = [entry.node.tags].flat().map(asText)[0];
    const title = tagName && kebab(tagName) ? tagName : (fixedPart() ?? "root");
    const tag = keys.group ? declared.get(keys.group) : declared.get(title);
    const chosen = tag?.keys.name ?? keys.group ?? title;
    const plain = usable(kebab(chosen).slice(0, MAX_GROUP_LENGTH)) || "root";
    const name = RESERVED.includes(plain) ? `${plain}-api` : plain;
    const summary =
      lineOf(plainText(tag?.node.description ?? tag?.node.summary), 80) ?? `Commands for ${lineOf(chosen, 60)}`;
    const group = groups.get(name) ?? { name, summary, hidden: tag?.keys.hidden };
    if (name !== plain && !groups.has(name)) {
      notes.push({
        place: entry.place,
        message: `"${plain}" is a command of the tool itself, so the group is "${name}".`,
      });
    }
    groups.set(name, group);
    return { group, words: wordsOf(title) };
  };
}
