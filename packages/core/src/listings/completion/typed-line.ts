/** A command line up to the cursor, as the words that a shell would make of it. */
export interface TypedLine {
  /** The last one is being typed, and may be empty. */
  words: string[];
  /** The quote that is still open, if any. */
  quote: string;
}

/** Splits a line that may stop anywhere, even inside quotes. Nothing in it is expanded or run. */
export function splitLine(line: string, shell: string): TypedLine {
  const escapeCharacter = shell === "powershell" ? "`" : "\\";
  const words: string[] = [];
  let word: string | undefined;
  let quote = "";

  for (let index = 0; index < line.length; index++) {
    const [character = "", next = ""] = line.slice(index, index + 2).split("");
    if (character === escapeCharacter && escapes(next, quote, shell)) {
      if (next !== "\n") word = (word ?? "") + next;
      index++;
    } else if (quote ? character === quote : character === "'" || character === '"') {
      quote = quote ? "" : character;
      word ??= "";
    } else if (quote || !/\s/.test(character)) {
      word = (word ?? "") + character;
    } else if (word !== undefined) {
      words.push(word);
      word = undefined;
    }
  }
  return { words: [...words, word ?? ""], quote };
}

function escapes(next: string, quote: string, shell: string): boolean {
  if (quote === "'") return shell === "fish" && /['\\]/.test(next);
  return quote === "" || shell === "powershell" || /^["$\\`]?$/.test(next);
}
