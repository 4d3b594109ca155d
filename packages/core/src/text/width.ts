/** One cell each: Latin, Greek and Cyrillic without marks, common punctuation, and what bars and spinners are made of. */
const NOT_NARROW = /[^ -~\u00a0-\u02ff\u0370-\u0482\u1e00-\u1eff\u2010-\u2027\u20ac\u2500-\u259f\u2800-\u28ff]/;

let characters: typeof import("./character-width.js") | undefined;
let clusterWidth: ((text: string) => number) | undefined;

/** Whether every character of a line takes exactly one cell. */
export const isNarrow = (text: string) => !NOT_NARROW.test(text);

/**
 * Makes `widthOf` exact for these lines. Unicode's tables load only for a line that needs them, and the rules for
 * sequences, which take as long as starting Node, only for a line that has one.
 */
export async function prepareWidths(lines: readonly string[]): Promise<void> {
  if (clusterWidth || lines.every(isNarrow)) return;
  characters ??= await import("./character-width.js");
  if (lines.some(characters.hasSequences)) ({ default: clusterWidth } = await import("string-width"));
}

/** The display cells that a line without colour takes up. Until `prepareWidths` has seen it, this is an upper bound. */
export function widthOf(text: string): number {
  if (isNarrow(text)) return text.length;
  if (characters && !characters.hasSequences(text)) return characters.sumOfWidths(text);
  return clusterWidth?.(text) ?? text.length * 2;
}
