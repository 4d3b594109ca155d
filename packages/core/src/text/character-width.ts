import { eastAsianWidth } from "get-east-asian-width";

/** Characters whose width depends on their neighbours: the parts of emoji sequences, flags and Hangul syllables. */
const JOINING = /\u200d|\ufe0e|\ufe0f|[\u1100-\u11ff\ua960-\ua97f\ud7b0-\ud7ff]|\p{RI}|\p{Emoji_Modifier}/u;
const INVISIBLE = /[\p{Cc}\p{Cf}\p{Me}\p{Mn}\p{Default_Ignorable_Code_Point}]/u;
/** Unicode calls the soft hyphen and the signs of Arabic and Kaithi numbers invisible, but terminals give them a cell. */
const VISIBLE_FORMAT = /[\xad\u0600-\u0605\u06dd\u0890\u0891\u08e2\u{110bd}\u{110cd}]/u;

const known = new Map<string, number>();

export const hasSequences = (text: string) => JOINING.test(text);

/** The display cells of a line that has no sequences. */
export function sumOfWidths(text: string): number {
  let total = 0;
  for (const character of text) total += known.get(character) ?? measure(character);
  return total;
}

function measure(character: string): number {
  const isInvisible = INVISIBLE.test(character) && !VISIBLE_FORMAT.test(character);
  const width = isInvisible ? 0 : eastAsianWidth(character.codePointAt(0) as number);
  known.set(character, width);
  return width;
}
