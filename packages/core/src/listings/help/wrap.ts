import { widthOf } from "../../text/width.js";

const NARROW = String.raw`[^\s\u2e80-\u{10ffff}]`;
const CLOSING = "、。，）」！？";
const URL = String.raw`${NARROW}*://[^\s${CLOSING}]+`;
const ATTACHED = String.raw`[\p{M}\p{Emoji_Modifier}${CLOSING}]|\u200d\S`;

/**
 * The smallest part that a line may start with, and the space before it: a URL, a word, a flag emoji or one wide
 * character, since Chinese, Japanese and runs of emoji have no spaces to break at.
 */
const PIECE = String.raw`\s*(?:${URL}|${NARROW}+|\p{RI}{2}|\S)(?:${ATTACHED})*`;

/** Breaks text into lines of at most `width` cells. Line breaks and indentation stay, and a URL is never broken. */
export function wrap(text: string, width: number): string[] {
  return text.split("\n").flatMap((paragraph) => {
    if (widthOf(paragraph) <= width) return paragraph;
    const indent = /^ */.exec(paragraph)?.[0] ?? "";
    const lines: string[] = [];
    let line = indent;
    for (const piece of paragraph.trim().match(new RegExp(PIECE, "gu")) ?? []) {
      const fits = line === indent || widthOf(line + piece) <= width;
      if (!fits) lines.push(line);
      line = fits ? line + piece : indent + piece.trimStart();
    }
    return [...lines, line];
  });
}
