import { isAbsolute, relative } from "node:path";
import { type Plugin, RolldownMagicString } from "rolldown";
import type { Companion } from "../companions.js";
import type { BundleOptions } from "../options.js";
import { packageOf } from "../packages.js";
import { followLoads } from "./loads.js";
import { type Module, SCRIPT } from "./module.js";
import { followPaths } from "./paths.js";
import { followTransports } from "./pino.js";
import { type Node, readSyntax, type Syntax } from "./syntax.js";
import { evaluator, type Value } from "./values.js";

/** Most modules have nothing but plain imports and requires, and are not worth parsing. */
const WORTH_PARSING = [
  /__dirname|__filename|import\.meta/,
  /createRequire|__require|[.]require\b/,
  // A `require` or `import(` that is not a call with one plain string.
  /\b(require|import(?=\s*\())\b(?!\((["'])[^"']*\2\))/,
  /\b(eval|Function)\(/,
  // A pino transport.
  /\btarget["']?\s*:/,
];

/** The function whose call marks refused code, so that `conclude` can tell if that code is in the bundle. */
const REFUSED = "__rungradRefused";

interface Edit {
  start: number;
  end: number;
  code: string;
}

/**
 * Finds the modules and files that code reaches in ways that a bundler does not follow. Each is made plain to the
 * bundler, added to the build, or refused. `conclude` takes the bundled code, since what was shaken out does not count.
 */
export function follower(options: BundleOptions): { plugin: Plugin; conclude(code: string): Companion[] } {
  const ownFolder = packageOf(options.entry)?.folder;
  const companions = new Map<string, Companion>();
  const refusals = new Map<string, string>();

  const plugin: Plugin = {
    name: "follower",
    async transform(code, id) {
      if (!isAbsolute(id) || !SCRIPT.test(id) || !WORTH_PARSING.some((pattern) => pattern.test(code))) return null;
      const syntax = readSyntax(id, code);
      if (!syntax) return null;
      const owner = packageOf(id);
      const dependency = owner?.folder === ownFolder ? undefined : owner?.name;
      const placeOf = (node: Node) => `${relative(".", id)}:${code.slice(0, node.start).split("\n").length}`;
      const resolved = new Map<Node, Value | undefined>();
      const edits: Edit[] = [];

      const module: Module = {
        id,
        code,
        syntax,
        options,
        dependency,
        evaluate: evaluator(syntax, id, code, resolved),
        resolve: async (specifier, kind) => {
          const found = await this.resolve(specifier, id, { kind });
          return found && isAbsolute(found.id) ? found.id : undefined;
        },
        replace: (node, text) => edits.push({ start: node.start, end: node.end, code: inPlaceOf(syntax, node, text) }),
        wrap: ({ start, end }, before, after) =>
          edits.push({ start, end: start, code: before }, { start: end, end, code: after }),
        add(kind, source) {
          const name = options.names[kind](source);
          companions.set(name, { kind, source, name });
          return name;
        },
        refuse(node, fault, advice) {
          const place = placeOf(node);
          const wayOut = dependency ? `Leave its package out with --external ${dependency}.` : advice;
          const mark = Buffer.from(place).toString("hex");
          refusals.set(mark, `${place} ${fault}. ${wayOut}`);
          module.replace(node, `${REFUSED}("${mark}")`);
        },
        warn: (node, fault) => options.warn(`${placeOf(node)} ${fault}.`),
      };
      const settled = await followLoads(module, resolved);
      followPaths(module, settled);
      await followTransports(module);
      return edits.length > 0 ? applyEdits(code, edits) : null;
    },
  };

  function conclude(code: string): Companion[] {
    const marks = [...code.matchAll(new RegExp(`${REFUSED}\\(.(\\w+)`, "g"))];
    const reasons = new Set(marks.flatMap(([, mark = ""]) => refusals.get(mark) ?? []));
    if (reasons.size > 0) throw new Error([...reasons].join("\n"));
    // The part of a name that has the hash is spelt the same however the minifier quotes the rest.
    const isNamed = ({ name }: Companion) => code.includes(/(program|assets)-[0-9a-f]{8}/.exec(name)?.[0] ?? "");
    return [...companions.values()].filter(isNamed).sort((a, b) => (a.name < b.name ? -1 : 1));
  }

  return { plugin, conclude };
}

/** In `{ name }`, one word is both a key and a variable, and only the variable is to change. */
function inPlaceOf(syntax: Syntax, node: Node, code: string): string {
  const parent = syntax.parentOf(node);
  if (node.type !== "Identifier" || parent?.start !== node.start || parent.end !== node.end) return code;
  if (parent.type === "Property") return `${node.name}: ${code}`;
  if (parent.type === "ImportSpecifier") return `${node.name} as ${code}`;
  return parent.type === "ExportSpecifier" ? `${code} as ${node.name}` : code;
}

/** Of two replacements for the same code, the outer one holds, or else the first. */
function applyEdits(code: string, edits: Edit[]) {
  const edited = new RolldownMagicString(code);
  // An insertion has no length, and must come before any replacement that starts where it is.
  const length = ({ start, end }: Edit) => end - start || Number.MAX_SAFE_INTEGER;
  let done = 0;
  for (const edit of edits.sort((a, b) => a.start - b.start || length(b) - length(a))) {
    if (edit.start < done) continue;
    if (edit.start === edit.end) edited.appendLeft(edit.start, edit.code);
    else edited.overwrite(edit.start, edit.end, edit.code, { contentOnly: true });
    done = edit.end;
  }
  return { code: edited.toString(), map: edited.generateMap({ hires: "boundary" }).toString() };
}
