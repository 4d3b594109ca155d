import stringWidth from "string-width";

/** Characters whose width depends on their neighbours: the parts of emoji sequences, flags and Hangul syllables. */
const JOINING = /\u200d|\ufe0e|\ufe0f|[\u1100-\u11ff\ua960-\ua97f\ud7b0-\ud7ff]|\p{RI}|\p{Emoji_Modifier}/u;

/** Unicode calls the soft hyphen invisible, but terminals give it a cell. */
const characterWidths = new Map([["\u00ad", 1]]);

/** The display cells that a line in any script takes up. */
export function unicodeWidth(text: string): number {
  if (JOINING.test(text)) return stringWidth(text);
  // Adding up remembered widths is many times faster than splitting each cell of a long table into clusters.
  let total = 0;
  for (const character of text) {
    let width = characterWidths.get(character);
    if (width === undefined) {
      width = stringWidth(character);
      characterWidths.set(character, width);
    }
    total += width;
  }
  return total;
}
