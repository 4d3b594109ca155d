import type { Api } from "@rungrad/openapi";
import { type Group, nameCommands } from "./operation/command-names.js";
import { entriesOf } from "./operation/entries.js";
import { type Compiled, compileOperation } from "./operation/operation.js";
import { accessRules } from "./operation/security.js";
import { firstServer, isUsable } from "./operation/servers.js";
import type { Document, Note } from "./read/document.js";
import { asNode, type Node } from "./read/node.js";
import { shapesOf } from "./schema/shape.js";
import { byText, lineOf } from "./words.js";

/** A whole tool, as data. Groups and their commands are in the order of their names. */
export interface Tool {
  title: string;
  api: Api;
  groups: (Group & { commands: Compiled[] })[];
  notes: Note[];
}

/**
 * Turns a document into a tool. `before` has the commands' names from the last time, by method and path.
 * The steps add to objects with `Object.assign`, since on Node 20 a spread with more fields after it is very slow.
 */
export function compile(document: Document, before: Readonly<Node> = {}): Tool {
  const { root, notes } = document;
  const source = { document, shapes: shapesOf(document) };
  const accessOf = accessRules(document);
  const server = firstServer(document, root.servers, "#");
  const baseUrl = isUsable(server) ? server : undefined;
  if (!baseUrl) {
    const ending = server ? `, with ${server} in it` : "";
    notes.push({ place: "#/servers", message: `No server has a whole URL, so a run needs --api-url${ending}.` });
  }

  const entries = entriesOf(document);
  if (entries.length === 0) notes.push({ place: "#/paths", message: "The document has no operations." });
  const readers = new Map(entries.filter(({ method }) => method === "GET").map((entry) => [entry.url, entry]));
  const commands = new Map<Group, Compiled[]>();
  for (const named of nameCommands(document, entries, before).sort((one, other) => byText(one.name, other.name))) {
    const { entry, group } = named;
    const setting = { access: accessOf(entry.node.security), baseUrl, reader: readers.get(entry.url) };
    if (!commands.has(group)) commands.set(group, []);
    commands.get(group)?.push(compileOperation(source, named, setting));
  }

  return {
    title: lineOf(asNode(root.info).title, 80) ?? "An API",
    api: { baseUrl, security: accessOf().security },
    groups: [...commands]
      .map(([group, list]) => ({ ...group, commands: list }))
      .sort((one, other) => byText(one.name, other.name)),
    notes: [...new Map(notes.map((note) => [`${note.place} ${note.message}`, note])).values()],
  };
}
