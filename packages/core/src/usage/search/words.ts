/** Chinese and Japanese put no spaces between words, so each of their characters stands for one. */
const WORD = /[\u3040-\u9fff]|[A-Z]{2,}s?(?![a-z])\d*|[A-Z]?[a-z\d\xc0-\u1fff\uac00-\ud7af]+|[A-Z]/g;

/** The words of a name or a sentence, as they are written. `getUserIDs` and `get-user-ids` both have three. */
export function wordsOf(text: string): string[] {
  return text.match(WORD) ?? [];
}

export function isPlural(word: string): boolean {
  return word.length > 2 && /[^siu]s$/.test(word);
}

/** Takes off the English endings that leave the meaning as it is: `copies`, `copied` and `copying` all give `copi`. */
export function stemOf(word: string): string {
  const singular = isPlural(word) ? word.slice(0, -1) : word;
  if (singular.length < 4) return singular;
  return singular
    .replace(/(?<=...)(?:ing|ed|e)$/, "")
    .replace(/(?<=..)([^aeious])\1$/, "$1")
    .replace(/y$/, "i");
}
