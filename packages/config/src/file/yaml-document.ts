import { UsageError } from "@rungrad/core";
import {
  type Document,
  type ErrorCode,
  isAlias,
  isMap,
  isNode,
  isScalar,
  LineCounter,
  parseDocument,
  visit,
} from "yaml";

/** YAML without types: a scalar is the text that was written, so `007` stays `007`. One left empty is `undefined`. */
export type Data = string | null | undefined | Data[] | Map<string, Data>;

/** A parsed file. */
export interface YamlDocument {
  data: Data;
  /** The syntax tree, whose offsets are those of the source. */
  root: unknown;
  /** What stands under these keys with YAML's own types, and with each integer as a bigint. */
  typedAt(keys: readonly string[]): unknown;
  /** As in `config.yaml, line 3`: where a key stands, or the nearest one above it that can be found. */
  where(keys: readonly string[]): string;
}

const MAX_DEPTH = 64;

// The library's own check for repeated keys takes quadratic time.
const OPTIONS = { merge: true, prettyErrors: false, uniqueKeys: false, stringKeys: true, logLevel: "silent" } as const;

// The library's own messages quote the file, which may hold secrets.
const PROBLEMS: Partial<Record<ErrorCode, string>> = {
  BAD_INDENT: "the indentation is wrong, or a bracket is not closed",
  BLOCK_AS_IMPLICIT_KEY: "the indentation is wrong, or a value with a colon needs quotes",
  MISSING_CHAR: "a quote, colon, comma or space is missing",
  MULTILINE_IMPLICIT_KEY: 'a key has no ": " after it',
  MULTIPLE_DOCS: "it holds more than one document",
  NON_STRING_KEY: "a key is not plain text",
  RESOURCE_EXHAUSTION: "it is nested too deeply",
  TAB_AS_INDENT: "it is indented with a tab instead of spaces",
};

export function brokenFile(where: string, problem: string): UsageError {
  return new UsageError(`Cannot use the config file ${where}: ${problem}.`, {
    hint: "Correct the file, or move it away.",
  });
}

/** What comes with pasted text, and is hard to guess from a parser's complaint. */
const SLIPS: [pattern: RegExp, problem: string][] = [
  [/^[ \t]*\/\//m, 'a comment starts with "#", not with "//"'],
  [/^```/m, "it has the fence of a Markdown code block"],
  [/:\u00a0|^ *\u00a0/m, "it has a no-break space where a plain one belongs"],
];

/** YAML ends a line at a lone CR too, but the library would read on, and take a whole file for one comment. */
export function withoutLoneReturns(source: string): string {
  return source.replace(/\r(?!\n)/g, "\n");
}

export function parseYaml(source: string, path: string): YamlDocument {
  const text = withoutLoneReturns(source);
  const lineCounter = new LineCounter();
  const at = (offset = 0) => `${path}, line ${Math.max(1, lineCounter.linePos(offset).line)}`;
  const document = parseDocument(text, { ...OPTIONS, schema: "failsafe", customTags: ["null"], lineCounter });
  const [error] = document.errors;
  if (error) {
    for (const [pattern, problem] of SLIPS) if (pattern.test(text)) throw brokenFile(at(text.search(pattern)), problem);
    throw brokenFile(at(error.pos[0]), PROBLEMS[error.code] ?? "it is not valid YAML");
  }

  visit(document, {
    Node(_, node, ancestors) {
      const isCircle = isAlias(node) && ancestors.some((above) => isNode(above) && above.anchor === node.source);
      if (ancestors.length > MAX_DEPTH || isCircle) throw brokenFile(at(node.range?.[0]), "it is nested too deeply");
      if (isScalar(node) && node.value === null && node.source === "") node.value = undefined;
      if (!isMap(node)) return;
      const seen = new Set<unknown>();
      for (const { key } of node.items) {
        if (!isScalar(key)) throw brokenFile(at(node.range?.[0]), "a key is not plain text");
        if (seen.has(key.value)) throw brokenFile(at(key.range?.[0]), "a key appears twice");
        seen.add(key.value);
      }
    },
  });

  function where(keys: readonly string[]): string {
    let node: unknown = document.contents;
    let offset = document.contents?.range[0];
    for (const name of keys) {
      const map = isAlias(node) ? node.resolve(document) : node;
      const pair = isMap(map) ? map.items.find(({ key }) => isScalar(key) && key.value === name) : undefined;
      if (!isScalar(pair?.key)) break;
      [node, offset] = [pair.value, pair.key.range?.[0]];
    }
    return at(offset);
  }

  let typed: unknown;
  function typedAt(keys: readonly string[]): unknown {
    typed ??= dataOf(parseDocument(text, { ...OPTIONS, schema: "core", intAsBigInt: true }), path);
    return keys.reduce((map, key) => (map as Map<string, unknown>).get(key), typed);
  }

  return { data: dataOf(document, path) as Data, root: document.contents, typedAt, where };
}

function dataOf(document: Document, path: string): unknown {
  try {
    return document.toJS({ mapAsMap: true });
  } catch {
    throw brokenFile(path, "an alias has no anchor, or repeats too much");
  }
}
