// A process cannot tell whether cmd, PowerShell or Git Bash started it, and a wrong guess would let text run as a
// command. So a line holds only what all three read alike. Any other character is an escape that the tool itself reads.
import { ESCAPED_ARGS } from "./parse.js";

/** PowerShell reads much else as a number, a list, a parameter of its own or the end of its parameters. */
const BARE = /^(?:[A-Za-z_][\w./:-]*|--[A-Za-z][\w-]*|0|[1-9]\d{0,8})$/;

/** What one of the shells or shims acts on even between double quotes, and what cannot be seen or pasted. */
const NEVER_PLAIN = /["“”„`$%!^*\p{C}\p{Zl}\p{Zp}]/u;

/** PowerShell drops the quotes from a word without spaces as it hands it to a batch file. */
const OPERATORS = /[&|<>]/;

/** Git Bash rewrites what looks like a POSIX path, at the start of a word or of a value in it, or a list of such. */
const POSIX_PATH = /(?:^|[^\w.\s])\/|^-\w\/|^[^/]*\/.*:[.:]/s;
const URL_START = /^(?:--[\w-]+=)?[a-z][a-z\d+.-]+:\/\//i;

/** Windows PowerShell drops an empty word. */
const EMPTY = "\\u{}";

/** A command line that cmd, PowerShell and Git Bash all turn into these words. */
export function windowsLine(tool: string, words: readonly string[], isEscaped = false): string {
  const written = words.map(escapeWord);
  const marker = isEscaped || written.some((word, index) => word !== words[index]) ? [ESCAPED_ARGS] : [];
  return [tool, ...marker, ...written.map((word) => (BARE.test(word) ? word : `"${word}"`))].join(" ");
}

function escapeWord(word: string): string {
  if (word === "") return EMPTY;
  const hasSpace = word.includes(" ");
  const isPath = POSIX_PATH.test(word) && !URL_START.test(word);
  const needsEscape = (character: string) =>
    NEVER_PLAIN.test(character) ||
    (character === "~" && word.startsWith("~")) ||
    (!hasSpace && OPERATORS.test(character)) ||
    (isPath && character === "/");

  const characters = [...word];
  const written = characters.map((character, index) => {
    const next = characters[index + 1];
    // Before a quote or another backslash, a backslash is an escape of the shell's. Before `u{` it would be ours.
    const isActive = () =>
      !next || next === "\\" || needsEscape(next) || (next === "u" && characters[index + 2] === "{");
    const isPlain = character === "\\" ? !isActive() : !needsEscape(character);
    return isPlain ? character : `\\u{${character.codePointAt(0)?.toString(16)}}`;
  });
  return written.join("");
}

/** Reads the escapes of `windowsLine`. None stands for a letter, digit or dash, so none can hide a command or a flag. */
export function unescapeWord(word: string): string {
  if (word === EMPTY) return "";
  return word.replace(/\\u\{(10[\da-f]{4}|[\da-f]{1,5})\}/g, (written, digits: string) => {
    const character = String.fromCodePoint(Number.parseInt(digits, 16));
    return /[\w-]/.test(character) ? written : character;
  });
}
