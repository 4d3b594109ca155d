/** One value as its source gave it: text to convert, JSON, a file that holds the text, or `--no-NAME`. */
export type GivenValue = { text: string } | { json: unknown } | { file: string } | { cleared: true };

/** What a caller gave, by declared name, before validation. */
export interface Given {
  flags: Map<string, GivenValue[]>;
  args: Map<string, GivenValue[]>;
  /** What a `passThrough` command hands on. */
  rest: string[];
}

/** The input of a caller who gave none. */
export function nothingGiven(): Given {
  return { flags: new Map(), args: new Map(), rest: [] };
}

/** The values that were given as text. */
export function textsOf(values: readonly GivenValue[] = []): string[] {
  return values.flatMap((value) => ("text" in value ? value.text : []));
}
