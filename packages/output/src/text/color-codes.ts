import { escapeLine } from "@rungrad/envelope";

/** The sequences that core lets through to a terminal. Splitting at them leaves each at an odd index. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes start with one.
const COLOR_CODES = /(\x1b\[[\d;:]*m)/g;
const RESET = "\x1b[0m";

const hasEscape = (text: string) => text.includes("\x1b");

export function withoutColor(text: string): string {
  return hasEscape(text) ? text.replace(COLOR_CODES, "") : text;
}

/** Puts text on one line and spells out its control characters. Colour codes are kept, or else dropped. */
export function coloredLine(text: string, keepsColor: boolean): string {
  if (!hasEscape(text)) return escapeLine(text);
  const parts = text.split(COLOR_CODES);
  return parts.map((part, index) => (index % 2 === 0 ? escapeLine(part) : keepsColor ? part : "")).join("");
}

/** Keeps the first `length` code units of the visible text in their colours, adds `ending`, and turns the colour off. */
export function shorten(text: string, length: number, ending: string): string {
  let kept = "";
  let left = length;
  for (const [index, part] of text.split(COLOR_CODES).entries()) {
    const visible = index % 2 === 0 ? part.length : 0;
    kept += visible > left ? part.slice(0, left) : part;
    left -= visible;
    if (left < 0) break;
  }
  return kept + ending + (hasEscape(kept) ? RESET : "");
}
