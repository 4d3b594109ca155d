import { expandHome } from "../../input/home-path.js";
import type { Host } from "../../model/host.js";

/** A command line up to the cursor, as the words that a shell would make of it. */
export interface TypedLine {
  /** The finished words as the tool would get them: with `~` and variables expanded, and without redirections. */
  words: string[];
  /** The word that is being typed, without its quotes. It may be empty. */
  typed: string;
  /** The quote that is still open, if any. */
  quote: string;
  /** The word that is being typed is the target of `>` or `<`. */
  isRedirected: boolean;
}

/** A word so far, as it was typed and as it expands. */
interface Word {
  text: string;
  expanded: string;
}

const REDIRECTION = /^[\d&*]?[<>]+[&|]?/;
const VARIABLE = /^\$(?:\{(\w+)\}|(?:env:)?(\w+))/;

/** Splits a line that may stop anywhere, even inside quotes. Nothing in it is run. */
export function splitLine(line: string, shell: string, env: Host["env"] = {}): TypedLine {
  const escapeCharacter = shell === "powershell" ? "`" : "\\";
  const split: TypedLine = { words: [], typed: "", quote: "", isRedirected: false };
  let word: Word | undefined;

  function add(text: string, expanded = text): void {
    word = { text: (word?.text ?? "") + text, expanded: (word?.expanded ?? "") + expanded };
  }
  function endWord(): void {
    if (!word) return;
    if (!split.isRedirected) split.words.push(word.expanded);
    split.isRedirected = false;
    word = undefined;
  }

  /** Reads the start of `rest`, and gives the number of characters that it took. */
  function read(rest: string): number {
    const [character = "", next = ""] = rest.slice(0, 2).split("");
    const { quote } = split;
    if (character === escapeCharacter && escapes(next, quote, shell)) {
      if (next !== "\n") add(next);
      return 2;
    }
    const [variable, braced, bare] = (quote !== "'" && VARIABLE.exec(rest)) || [];
    if (variable) {
      // Only exported variables can be seen from here.
      add(variable, env[braced ?? bare ?? ""]);
      return variable.length;
    }
    // A digit belongs to a redirection only as a word of its own.
    const [redirection] = (!quote && !(word && /\d/.test(character)) && REDIRECTION.exec(rest)) || [];
    if (redirection) {
      endWord();
      split.isRedirected = true;
      return redirection.length;
    }
    if (quote ? character === quote : character === "'" || character === '"') {
      split.quote = quote ? "" : character;
      add("");
    } else if (!word && /^~(\/|\s)/.test(rest)) add("~", expandHome("~", env));
    else if (quote || !/\s/.test(character)) add(character);
    else endWord();
    return 1;
  }

  for (let index = 0; index < line.length; ) index += read(line.slice(index));
  return { ...split, typed: word?.text ?? "" };
}

function escapes(next: string, quote: string, shell: string): boolean {
  if (quote === "'") return shell === "fish" && /['\\]/.test(next);
  return quote === "" || shell === "powershell" || /^["$\\`]?$/.test(next);
}
