import { UsageError } from "@rungrad/core";
import { type ErrorCode, isAlias, isMap, isScalar, LineCounter, parseDocument, visit } from "yaml";

/** YAML without types: every scalar is the text that was written, so `007` stays `007`. */
export type Data = string | null | Data[] | Map<Data, Data>;

/** A parsed file. */
export interface YamlDocument {
  data: Data;
  /** As in `config.yaml, line 3`: where a key stands, or the nearest one above it that can be found. */
  where(keys: readonly string[]): string;
}

const MAX_DEPTH = 64;

// The library's own messages quote the file, which may hold secrets.
const PROBLEMS: Partial<Record<ErrorCode, string>> = {
  BAD_INDENT: "the indentation is wrong, or a bracket is not closed",
  BLOCK_AS_IMPLICIT_KEY: "the indentation is wrong, or a value with a colon needs quotes",
  MISSING_CHAR: "a quote, colon, comma or space is missing",
  MULTILINE_IMPLICIT_KEY: 'a key has no ": " after it',
  MULTIPLE_DOCS: "it holds more than one document",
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

export function parseYaml(source: string, path: string): YamlDocument {
  // YAML ends a line at a lone CR too, but the library would read on, and take a whole file for one comment.
  const text = source.replace(/\r\n?/g, "\n");
  const lineCounter = new LineCounter();
  const at = (offset = 0) => `${path}, line ${Math.max(1, lineCounter.linePos(offset).line)}`;
  const document = parseDocument(text, {
    schema: "failsafe",
    customTags: ["null"],
    merge: true,
    prettyErrors: false,
    // The library's own check takes quadratic time.
    uniqueKeys: false,
    logLevel: "silent",
    lineCounter,
  });
  const [error] = document.errors;
  if (error) {
    for (const [pattern, problem] of SLIPS) if (pattern.test(text)) throw brokenFile(at(text.search(pattern)), problem);
    throw brokenFile(at(error.pos[0]), PROBLEMS[error.code] ?? "it is not valid YAML");
  }

  visit(document, {
    Node(_, node, ancestors) {
      if (ancestors.length > MAX_DEPTH) throw brokenFile(at(node.range?.[0]), "it is nested too deeply");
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

  try {
    return { data: document.toJS({ mapAsMap: true }), where };
  } catch {
    throw brokenFile(path, "an alias has no anchor, or repeats too much");
  }
}
