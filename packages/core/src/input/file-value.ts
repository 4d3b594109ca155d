import type { Flag } from "../model/input.js";
import type { Sources } from "./sources.js";
import { readText } from "./text-file.js";
import type { Piece } from "./value.js";

/** What `--NAME-file` gives. Text comes whole, but the line break that ends a file is no part of a one-line value. */
export async function readPieces(sources: Sources, label: string, flag: Flag, path: string): Promise<Piece[]> {
  const source = path === "-" ? "stdin" : `the file "${path}"`;
  const text = await readText(sources, path, `${label}-file`);
  if (flag.type === "map" || flag.separator) {
    const lines = text
      .split(/\r\n|\r|\n/)
      .map((line, index) => ({ text: line, source: `${source}, line ${index + 1}` }));
    const isComment = (line: string) => flag.type === "map" && line.trimStart().startsWith("#");
    return lines.filter((line) => line.text.trim() !== "" && !isComment(line.text));
  }
  const isWord = flag.type === "integer" || flag.type === "number" || flag.choices;
  return [{ text: isWord ? text.trim() : flag.secret ? text.replace(/[\r\n]+$/, "") : text, source }];
}
