import { UsageError } from "@rungrad/envelope";
import type { Flag } from "../model/input.js";
import type { Sources } from "./sources.js";
import { namesStdin, readText } from "./text-file.js";
import type { Piece } from "./value.js";

type Line = Extract<Piece, { text: string }>;

/** A server hands the flags that it was started with to every call, and a pipe can be read only once. */
const texts = new WeakMap<object, string>();

/** What `--NAME-file` gives. Text comes whole, but the line break that ends a file is no part of a one-line value. */
export async function readPieces(
  sources: Sources,
  label: string,
  flag: Flag,
  given: { file: string },
): Promise<Piece[]> {
  const path = given.file;
  const source = namesStdin(path) ? "stdin" : `the file "${path}"`;
  const text = texts.get(given) ?? (await readText(sources, path, `${label}-file`));
  texts.set(given, text);
  if (flag.type === "map") return linesOf(text, source).flatMap((line) => pairOf(line, label));
  if (flag.separator) return linesOf(text, source);
  const isWord = flag.type === "integer" || flag.type === "number" || flag.choices;
  return [{ text: isWord ? text.trim() : flag.secret ? text.replace(/[\r\n]+$/, "") : text, source }];
}

function linesOf(text: string, source: string): Line[] {
  return text
    .split(/\r\n|\r|\n/)
    .map((line, index) => ({ text: line.trim(), source: `${source}, line ${index + 1}` }))
    .filter((line) => line.text !== "");
}

/** In a file, people write pairs as they do in a `.env`: with comments, quotes, and spaces around the `=`. */
function pairOf({ text, source }: Line, label: string): Piece[] {
  if (text.startsWith("#")) return [];
  const equals = text.indexOf("=");
  if (equals < 1) return [{ text, source }];
  const key = text
    .slice(0, equals)
    .trimEnd()
    .replace(/^export\s+/, "");
  const value = text.slice(equals + 1);
  const quoted = /^(["'])(.*?)\1(?:\s+#.*)?$/s.exec(value.trimStart())?.[2];
  if (quoted === undefined && /\s#/.test(value)) {
    const message = `Invalid value for ${label} from ${source}: the # may start a comment, or be part of the value.`;
    throw new UsageError(message, "Put the value in quotes.");
  }
  return [{ json: { [key]: quoted ?? value.trimStart() }, source }];
}
