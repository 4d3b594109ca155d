// Edits replace a stretch of the source. The library could write the whole file again, but would lay it out its own way.
import {
  CST,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  type Pair,
  type ParsedNode,
  type Scalar,
  type YAMLMap,
} from "yaml";
import { parseYaml, withoutLoneReturns } from "../file/yaml-document.js";
import { valueText } from "./value-text.js";

type MapNode = YAMLMap.Parsed<Scalar.Parsed, ParsedNode | null>;
type PairNode = Pair<Scalar.Parsed, ParsedNode | null>;

/** A file's text, and its habits. */
interface Source {
  /** With no lone CR, which changes no offset. */
  text: string;
  root: unknown;
  isJson: boolean;
  /** One level of indentation. */
  step: string;
}

/** A stretch of the text, and what takes its place. */
type Splice = [start: number, end: number, replacement: string];

/** The text with a value under these keys. `undefined` makes a heading with nothing under it. */
export function withValue(text: string, path: string, keys: readonly string[], value: unknown): string {
  const source = sourceOf(text, path);
  const steps = follow(source.root, keys);
  const rest = keys.slice(steps.length);
  const last = steps.at(-1);
  const node = last ? last.pair.value : source.root;
  if (rest.length > 0 && isMap(node)) return apply(text, added(source, node as MapNode, rest, value));
  return apply(text, last ? replaced(source, last, rest, value) : first(source, keys, value));
}

/** The text without these keys, and without the headings that held nothing else, but for the first `kept` of them. */
export function withoutValue(text: string, path: string, keys: readonly string[], kept: number): string {
  const source = sourceOf(text, path);
  const steps = follow(source.root, keys);
  if (steps.length < keys.length) return text;
  const step = steps.findLast(({ map }, depth) => depth === kept || map.items.length > 1) as Step;
  return apply(text, step.map.flow ? removedFromFlow(source, step) : removedFromBlock(source, step));
}

function sourceOf(original: string, path: string): Source {
  const { root } = parseYaml(original, path);
  const text = withoutLoneReturns(original);
  const isJson = isMap(root) ? root.flow === true : /\.json$/i.test(path);
  return { text, root, isJson, step: (isJson ? /^[ \t]+(?=")/m : /^ +(?=[^\s#-])/m).exec(text)?.[0] ?? "  " };
}

function apply(text: string, [start, end, replacement]: Splice): string {
  const ending = /\r\n|\r|\n/.exec(text)?.[0] ?? "\n";
  return text.slice(0, start) + replacement.replace(/\r?\n/g, ending) + text.slice(end);
}

interface Step {
  map: MapNode;
  pair: PairNode;
}

/** The pairs on the way to a value, as far as the file has them. */
function follow(node: unknown, [name, ...rest]: readonly string[]): Step[] {
  const map = isMap(node) ? (node as MapNode) : undefined;
  const pair = map?.items.find(({ key }) => key.source === name);
  return map && pair ? [{ map, pair }, ...follow(pair.value, rest)] : [];
}

/** The first key of a file that has only comments, or nothing. */
function first(source: Source, keys: readonly string[], value: unknown): Splice {
  const { text, root, isJson } = source;
  const entry = isJson ? inFlow(source, keys, value, "") : inBlock(source, keys, value, "");
  // An empty document may be followed by its end marker.
  const [start, end] = isNode(root) && root.range ? root.range : [text.length, text.length];
  if (start < end) return [start, end, entry];
  const at = /^\.\.\.\s/m.exec(text)?.index ?? text.length;
  return [at, at, `${at === 0 || text[at - 1] === "\n" ? "" : "\n"}${entry}\n`];
}

function added(source: Source, map: MapNode, keys: readonly string[], value: unknown): Splice {
  const { text } = source;
  const last = map.items.at(-1);
  if (!last) {
    const indent = indentAt(text, map.range[0]);
    const inside = text.slice(map.range[0] + 1, map.range[1] - 1).trimEnd();
    return [map.range[0], map.range[1], `{${inside}${inside && "\n"}${inFlow(source, keys, value, indent).slice(1)}`];
  }
  const indent = indentAt(text, last.key.range[0]);
  const end = endOf(source, last);
  if (!map.flow) return [lineEnd(text, end), lineEnd(text, end), `\n${inBlock(source, keys, value, indent)}`];
  const hasOwnLine = lineStart(text, last.key.range[0]) + indent.length === last.key.range[0];
  const entry = flowEntry(source, keys, value, hasOwnLine ? indent : undefined);
  const comment = hasOwnLine ? (/^[ \t]+#.*/.exec(text.slice(end))?.[0] ?? "") : "";
  return [end, end + comment.length, hasOwnLine ? `,${comment}\n${indent}${entry}` : `, ${entry}`];
}

/** Puts a value, or the further keys that lead to it, in the place of what a pair has. */
function replaced(source: Source, { map, pair }: Step, keys: readonly string[], value: unknown): Splice {
  const { text, isJson, step } = source;
  const [start, end] = [pair.key.range[1], endOf(source, pair)];
  const indent = indentAt(text, start);
  const old = pair.value;
  const isInline = old && old.range[0] < end && !old.tag && !isBlock(old);
  if (keys.length === 0 && isInline && commentsIn(text, old.range[0], end, "") === "") {
    return [old.range[0], end, valueText(value, isJson)];
  }
  if (map.flow) {
    const inner = keys.length > 0 ? inFlow(source, keys, value, indent) : valueText(value, isJson);
    const comments = commentsIn(text, start, end, indent);
    return [start, end, `: ${inner}${comments}${comments && `\n${indent}`}`];
  }
  const stop = lineEnd(text, end);
  const comments = commentsIn(text, start, stop, indent + step);
  const inner = keys.length > 0 ? `\n${inBlock(source, keys, value, indent + step)}` : "";
  const own = keys.length > 0 ? "" : ` ${valueText(value, isJson)}`;
  const wasBesideKey = text.slice(start, lineEnd(text, start)).includes("#");
  return [start, stop, `:${own}${wasBesideKey ? comments.replace(/^\s+/, " ") : comments}${inner}`];
}

function removedFromBlock(source: Source, { pair }: Step): Splice {
  const { text } = source;
  const start = lineStart(text, pair.key.range[0]);
  const end = lineEnd(text, endOf(source, pair));
  const comments = commentsIn(text, start, end, indentAt(text, start)).slice(1);
  return comments ? [start, end, comments] : [start, text.indexOf("\n", end) + 1 || text.length, ""];
}

/** A pair takes one comma with it: the one after it, or else the one before. */
function removedFromFlow(source: Source, { map, pair }: Step): Splice {
  const index = map.items.indexOf(pair);
  const [previous, next] = [map.items[index - 1], map.items[index + 1]];
  const start = next ? pair.key.range[0] : previous ? endOf(source, previous) : map.range[0] + 1;
  const end = next ? next.key.range[0] : previous ? endOf(source, pair) : map.range[1] - 1;
  const indent = indentAt(source.text, pair.key.range[0]);
  const comments = commentsIn(source.text, start, end, indent);
  return [start, end, comments && `${comments}\n${indent}`];
}

function inBlock(source: Source, [name, ...rest]: readonly string[], value: unknown, indent: string): string {
  const heading = `${indent}${valueText(name, false)}:`;
  if (rest.length > 0) return `${heading}\n${inBlock(source, rest, value, indent + source.step)}`;
  return value === undefined ? heading : `${heading} ${valueText(value, false)}`;
}

/** A map in braces. In a JSON file it takes several lines, unless there is no `indent`. */
function inFlow(source: Source, keys: readonly string[], value: unknown, indent: string | undefined): string {
  if (indent === undefined || !source.isJson) return `{ ${flowEntry(source, keys, value, undefined)} }`;
  const inner = indent + source.step;
  return `{\n${inner}${flowEntry(source, keys, value, inner)}\n${indent}}`;
}

function flowEntry(source: Source, [name, ...rest]: readonly string[], value: unknown, indent?: string): string {
  const { isJson } = source;
  const inner =
    rest.length > 0 ? inFlow(source, rest, value, indent) : valueText(value === undefined ? {} : value, isJson);
  return `${valueText(name, isJson)}: ${inner}`;
}

/** Where a pair's last value ends. The library's range of a block goes on over the comments that follow it. */
function endOf(source: Source, { key, value }: PairNode): number {
  return value ? endOfNode(source, value) : key.range[1];
}

function endOfNode(source: Source, node: ParsedNode): number {
  if (isMap(node) && !node.flow) return endOf(source, node.items.at(-1) as PairNode);
  if (isSeq(node) && !node.flow) return endOfNode(source, node.items.at(-1) as ParsedNode);
  return source.text.slice(0, node.range[1]).trimEnd().length;
}

function isBlock(node: ParsedNode): boolean {
  return isScalar(node) ? node.type?.startsWith("BLOCK") === true : (isMap(node) || isSeq(node)) && !node.flow;
}

/** The comments in a stretch of the text, each on a new line. */
function commentsIn(text: string, start: number, end: number, indent: string): string {
  let comments = "";
  let offset = 0;
  let previous = "";
  for (const token of new Lexer().lex(text)) {
    const isComment = token.startsWith("#") && previous !== CST.SCALAR;
    if (isComment && offset >= start && offset < end) comments += `\n${indent}${token.trimEnd()}`;
    if (![CST.DOCUMENT, CST.FLOW_END, CST.SCALAR].includes(token)) offset += token.length;
    previous = token;
  }
  return comments;
}

function lineStart(text: string, offset: number): number {
  return text.slice(0, offset).lastIndexOf("\n") + 1;
}

function lineEnd(text: string, offset: number): number {
  return offset + text.slice(offset).search(/\r?\n|$/);
}

function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(lineStart(text, offset)))?.[0] ?? "";
}
