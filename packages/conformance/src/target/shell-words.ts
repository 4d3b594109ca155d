import { join, split } from "shlex";

/** The words of a command that the caller named. On Windows a backslash belongs to a path, and escapes nothing. */
export function splitLine(line: string): string[] {
  if (process.platform !== "win32") return split(line);
  // No argument can hold a NUL, so it stands in for the backslash.
  return split(line.replaceAll("\\", "\0")).map((word) => word.replaceAll("\0", "\\"));
}

/** A run as a person would type it. A word that the shells of Windows would not all take as text is left out there. */
export function joinWords(words: readonly string[]): string {
  if (process.platform !== "win32") return join(words);
  return words.map((word) => (/^[\w./:=-]+$/.test(word) ? word : isQuotable(word) ? `"${word}"` : '"..."')).join(" ");
}

function isQuotable(word: string): boolean {
  return !/["“”„`$%!^\p{C}]|\\$/u.test(word) && (word.includes(" ") || !/[&|<>]/.test(word));
}
