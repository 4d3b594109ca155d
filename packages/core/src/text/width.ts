/** One cell each: Latin, Greek and Cyrillic without marks, common punctuation, and what bars and spinners are made of. */
const NOT_NARROW = /[^ -~\u00a0-\u02ff\u0370-\u0482\u1e00-\u1eff\u2010-\u2027\u20ac\u2500-\u259f\u2800-\u28ff]/;

let unicodeWidth: ((text: string) => number) | undefined;

/** Whether every character of a line takes exactly one cell. */
export const isNarrow = (text: string) => !NOT_NARROW.test(text);

/** Makes `widthOf` exact for these lines. Unicode's rules are slow to load, so they load only for a line that needs them. */
export async function prepareWidths(lines: readonly string[]): Promise<void> {
  if (!unicodeWidth && !lines.every(isNarrow)) ({ unicodeWidth } = await import("./unicode-width.js"));
}

/** The display cells that a line without colour takes up. Until `prepareWidths` has seen it, this is an upper bound. */
export function widthOf(text: string): number {
  return isNarrow(text) ? text.length : (unicodeWidth?.(text) ?? text.length * 2);
}
