import { compareNumber, parse } from "lossless-json";

const INDENT = 2;

/** A number that JavaScript would write in another way, such as 1.0, 1e400 or one of twenty digits. */
export class WrittenNumber {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }

  valueOf(): number {
    return Number(this.text);
  }

  /** A result can carry a number or a bigint. What neither can hold is shown as a string, and is never rounded. */
  toJSON(): number | bigint | string {
    const number = this.valueOf();
    const digits = /^(-?\d+)(\.0+)?$/.exec(this.text)?.[1];
    if (digits) return Number.isSafeInteger(number) ? number : BigInt(digits);
    return Number.isFinite(number) && compareNumber(this.text, String(number)) === 0 ? number : this.text;
  }
}

/** Reads JSON so that `exactText` gives back every number as it was written, and every key, `__proto__` too. */
export function parseExact(text: string): unknown {
  const asWritten = (digits: string) =>
    String(Number(digits)) === digits ? Number(digits) : new WrittenNumber(digits);
  return parseOwnText(text) ?? parse(text, null, asWritten);
}

/** The built-in parser is several times faster. It has lost nothing if what it read gives the same text again. */
function parseOwnText(text: string): unknown {
  try {
    const data: unknown = JSON.parse(text);
    return JSON.stringify(data, undefined, INDENT) === text.trimEnd() ? data : undefined;
  } catch {
    return undefined;
  }
}

export function exactText(data: unknown): string {
  // Node 20 has no JSON.rawJSON, and the library's writer takes any object with an `isLosslessNumber` key for a number.
  const mark = crypto.randomUUID();
  function marked(this: Record<string, unknown>, key: string, value: unknown): unknown {
    const original = this[key];
    return original instanceof WrittenNumber ? mark + original.text : value;
  }
  return JSON.stringify(data, marked, INDENT).replace(new RegExp(`"${mark}([^"]+)"`, "g"), "$1");
}
