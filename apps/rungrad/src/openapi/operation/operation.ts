import type { Flag } from "@rungrad/core";
import type { Binding, Operation } from "@rungrad/openapi";
import { plainText } from "../plain-text.js";
import { asNode, asText } from "../read/node.js";
import { type Outline, outlineOf } from "../schema/outline.js";
import { lineOf, shortened } from "../words.js";
import { type Answer, answerOf } from "./answer.js";
import { bodyOf } from "./body.js";
import type { Named } from "./command-names.js";
import { type Entry, keyOf, routeOf } from "./entries.js";
import { exampleOf } from "./example.js";
import { nameFlags } from "./flag-names.js";
import { DEPRECATED, type Source } from "./input.js";
import { pagingOf } from "./paging.js";
import { parameterDrafts, positionalsOf } from "./parameters.js";
import { type Access, withOtherKeys } from "./security.js";
import { ownServer } from "./servers.js";

/** An operation, and apart from it the schema of its result, which few runs need. */
export interface Compiled {
  operation: Operation;
  result?: Outline;
}

/** What an operation has from the rest of its document. */
export interface Setting {
  access: Access;
  baseUrl: string | undefined;
  /** The GET of the same path. */
  reader: Entry | undefined;
}

const MAX_SUMMARY = 100;
const MAX_DESCRIPTION = 1200;

const PAGING_FLAGS: Record<string, Flag> = {
  "max-items": { type: "integer", description: "Stop after this many items, 100 unless given" },
  all: { type: "boolean", description: "Follow the pages to the end", excludes: ["max-items"] },
};

export function compileOperation(source: Source, { entry, keys, group, name }: Named, setting: Setting): Compiled {
  const { method, url, node } = entry;
  const { access } = setting;
  const reader = setting.reader && withOtherKeys(setting.reader, access);
  const effect = keys.effect ?? effectOf(method);
  const answer = answerOf(source, entry);
  const paging = keys.paging ?? (effect === "read" ? pagingOf(source.shapes, entry, answer) : undefined);

  const positionals = positionalsOf(source, entry);
  const body = bodyOf(source, entry);
  const named = nameFlags([...parameterDrafts(source, withOtherKeys(entry, access), access.security), ...body.drafts]);
  const flags: Record<string, Flag> = Object.assign(
    Object.fromEntries(named.map(([input, { flag }]) => [input, flag])),
    body.flags,
    paging && PAGING_FLAGS,
  );
  const inputs = [
    ...positionals.map(({ binding }) => binding),
    ...named.map(([input, { binding }]) => ({ input, ...binding })),
  ];

  const operation: Operation = {
    command: {
      name,
      ...textsOf(entry),
      deprecated: node.deprecated === true ? DEPRECATED : undefined,
      hidden: keys.hidden,
      examples: [],
      args: positionals.map(({ positional }) => positional),
      flags,
      requiresAuth: access.required || undefined,
      mcp: Object.values(flags).some(blocksMcp) ? false : undefined,
    },
    id: asText(node.operationId) ?? routeOf(entry),
    method,
    url,
    effect,
    inputs,
    body: body.body,
    accept: answer.accept,
    answer: paging || keys.columns ? "list" : formOf(answer),
    columns: keys.columns,
    paging: paging || undefined,
    lookUp: effect === "read" ? undefined : lookUpOf(source, entry, reader, inputs),
    server: ownServer(source.document, entry, setting.baseUrl),
    security: access.security,
  };
  const drafts = new Map([
    ...positionals.map(({ positional, draft }) => [`<${positional.name}>`, draft] as const),
    ...named.map(([input, draft]) => [`--${input}`, draft] as const),
  ]);
  operation.command.examples.push(exampleOf(group.name, operation, drafts));
  const note = (message: string) => source.document.notes.push({ place: entry.place, message });
  if (node.callbacks) note("Callbacks get no commands, since the server sends them.");
  for (const type of answer.otherTypes)
    note(`The command asks for JSON. "api download" with --header Accept=${type} gives that form.`);
  return { operation, result: resultOf(source, operation, answer) };
}

function effectOf(method: string): Operation["effect"] {
  if (method === "GET" || method === "HEAD") return "read";
  return method === "DELETE" ? "destructive" : "write";
}

/** A command needs this flag, and no MCP call can give it. */
const blocksMcp = (flag: Flag) => flag.required && (flag.secret || flag.mcp === false);

function formOf({ isRaw, shape }: Answer): Operation["answer"] {
  if (isRaw) return "raw";
  return shape?.types.includes("array") ? "list" : undefined;
}

function textsOf(entry: Entry): { summary: string; description?: string } {
  const { node, item } = entry;
  const prose = (plainText(node.description) ?? plainText(item.description))?.trim();
  const summary = [plainText(node.summary), prose, plainText(item.summary), routeOf(entry)]
    .map((text) => lineOf(text, MAX_SUMMARY))
    .find(Boolean) as string;
  const link = lineOf(asNode(node.externalDocs).url, 300);
  const paragraphs = [prose && prose !== summary && shortened(prose, MAX_DESCRIPTION), link && `See ${link}`];
  return { summary, description: paragraphs.filter(Boolean).join("\n\n") || undefined };
}

/** A POST updates only where its path ends in what it is about. Elsewhere the GET is of the list that it adds to. */
function lookUpOf(source: Source, entry: Entry, reader: Entry | undefined, inputs: Binding[]): string[] | undefined {
  const changesIt = /^(PUT|PATCH|DELETE)$/.test(entry.method) || (entry.method === "POST" && /\}\/?$/.test(entry.url));
  if (!reader || !changesIt || answerOf(source, reader).isRaw) return undefined;
  const needed = reader.parameters.filter(
    (one) =>
      one.in !== "path" && one.node.required === true && !/^(accept|authorization|content-type)$/i.test(one.name),
  );
  const shared = inputs.filter(
    (input) => input.in !== "path" && reader.parameters.some((one) => keyOf(one) === keyOf(input)),
  );
  const isGiven = needed.every((one) => shared.some((input) => keyOf(input) === keyOf(one)));
  return isGiven ? shared.map(({ input }) => input) : undefined;
}

function resultOf({ shapes }: Source, { paging }: Operation, { shape }: Answer): Outline | undefined {
  const items = paging?.items;
  // A field's own name may have dots.
  const steps = items && shape?.fields.has(items) ? [items] : (items?.split(".") ?? []);
  const result = shape && steps.reduce((at, step) => shapes(at.fields.get(step)), shape);
  return result?.types.length ? outlineOf(shapes, result, "result") : undefined;
}
