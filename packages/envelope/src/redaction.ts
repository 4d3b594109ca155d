/** What stands in the place of a secret. */
export const REDACTED = "[redacted]";

/** In a message, a shorter secret is replaced only as a word, or it would take letters out of all other text. */
const MIN_EMBEDDED_LENGTH = 4;
/** From this length on, a secret does not turn up in data by chance. A line of a private key is one by itself. */
const LONG_SECRET_LENGTH = 16;
/** Searching for each form in turn is fastest for a few. The rest are looked up by their first characters. */
const MAX_SEARCHED_FORMS = 32;
const PREFIX_LENGTH = 4;

/** Knows a set of secrets and takes them out of text. */
export interface Redactor {
  /** Registers a secret, along with its trimmed, JSON-escaped and URL-encoded forms. */
  add(secret: string): void;
  /** For messages and logs, where a secret is replaced even inside a word. */
  redact(text: string): string;
  /** For data, where a secret of under 16 characters is replaced only if it stands as a word. */
  redactData(text: string): string;
  /** For keys, numbers and bytes, where only a secret of 16 characters or more is replaced. */
  redactLong(text: string): string;
  /** How many texts have been changed so far. */
  changes(): number;
  isEmpty(): boolean;
  /** How many characters at the end of a piece of a stream could be the start of a secret. */
  unfinished(text: string): number;
}

type Span = [start: number, end: number];

/** Makes a redactor that starts with the given secrets. */
export function createRedactor(secrets: readonly string[] = []): Redactor {
  /** Every form, with the length of the secret that it is a form of. */
  const forms = new Map<string, number>();
  const searched: string[] = [];
  const lengthsByPrefix = new Map<string, Set<number>>();
  const size = { shortest: Number.POSITIVE_INFINITY, longest: 0 };
  let changes = 0;

  function add(secret: string): void {
    if (secret.trim() === "") return;
    for (const form of formsOf(secret)) {
      if (forms.has(form)) continue;
      forms.set(form, secret.trim().length);
      size.shortest = Math.min(size.shortest, form.length);
      size.longest = Math.max(size.longest, form.length);
      const prefix = form.slice(0, PREFIX_LENGTH);
      if (searched.length < MAX_SEARCHED_FORMS || form.length < PREFIX_LENGTH) searched.push(form);
      else lengthsByPrefix.set(prefix, (lengthsByPrefix.get(prefix) ?? new Set()).add(form.length));
    }
  }

  function occurrences(text: string): Span[] {
    const spans: Span[] = [];
    for (const form of searched) {
      for (let start = text.indexOf(form); start >= 0; start = text.indexOf(form, start + form.length)) {
        spans.push([start, start + form.length]);
      }
    }
    for (let start = 0; lengthsByPrefix.size > 0 && start < text.length; start++) {
      for (const length of lengthsByPrefix.get(text.slice(start, start + PREFIX_LENGTH)) ?? []) {
        if (start + length <= text.length && forms.has(text.slice(start, start + length))) {
          spans.push([start, start + length]);
        }
      }
    }
    return spans;
  }

  /** Secrets from `anywhereFrom` characters on are always replaced, and shorter ones as words or not at all. */
  const replacer = (anywhereFrom: number, asWords: boolean) => (text: string) => {
    if (text.length < size.shortest) return text;
    const spans = occurrences(text).filter(
      (span) => (forms.get(text.slice(...span)) as number) >= anywhereFrom || (asWords && isWord(text, span)),
    );
    if (spans.length === 0) return text;
    changes++;
    return blotOut(text, spans);
  };

  function unfinished(text: string): number {
    for (let start = Math.max(0, text.length - size.longest + 1); start < text.length; start++) {
      const tail = text.slice(start);
      if (searched.some((form) => form.length > tail.length && form.startsWith(tail))) return tail.length;
      if (lengthsByPrefix.size === 0 || tail.includes("\n")) continue;
      if (tail.length < PREFIX_LENGTH || lengthsByPrefix.has(tail.slice(0, PREFIX_LENGTH))) return tail.length;
    }
    return 0;
  }

  secrets.forEach(add);
  return {
    add,
    redact: replacer(MIN_EMBEDDED_LENGTH, true),
    redactData: replacer(LONG_SECRET_LENGTH, true),
    redactLong: replacer(LONG_SECRET_LENGTH, false),
    changes: () => changes,
    isEmpty: () => forms.size === 0,
    unfinished,
  };
}

function formsOf(secret: string): string[] {
  // Most tokens look the same in every encoding.
  if (/^[\w.-]+$/.test(secret)) return [secret];
  const trimmed = secret.trim();
  const lines = trimmed
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line.length >= LONG_SECRET_LENGTH);
  return [...new Set([secret, trimmed, ...lines])].flatMap((form) => {
    const json = JSON.stringify(form).slice(1, -1);
    // The round trip through bytes replaces lone surrogates, on which the URL encoders throw.
    const text = Buffer.from(form).toString();
    const query = new URLSearchParams({ "": text }).toString().slice(1);
    const encoded = [encodeURIComponent(text), encodeURI(text), query];
    const lowerHex = encoded.map((url) => url.replace(/%[0-9A-F]{2}/g, (hex) => hex.toLowerCase()));
    // `console.log` escapes backslashes inside an object's strings, but not double quotes.
    const inspected = json.replaceAll('\\"', '"');
    return [form, json, json.replaceAll("/", "\\/"), inspected, ...encoded, ...lowerHex];
  });
}

/** Whether a match runs on into a word or a decimal number at neither end. `%20`, `\n` or a colour code ends a word. */
function isWord(text: string, [start, end]: Span): boolean {
  const before = text.slice(Math.max(0, start - 8), start).replace(/(%[\dA-F]{2}|\\[nrt]|\[[\d;]*m)$/i, " ");
  return !runsOn(before, text.slice(start, end)) && !runsOn(text.slice(start, end), text.slice(end, end + 2));
}

function runsOn(left: string, right: string): boolean {
  // Latin, Greek and Cyrillic letters. Chinese and Japanese put no space around a word.
  const letter = /[\w\xc0-\xd6\xd8-\xf6\xf8-\u052f]/;
  const isDecimal = /\d\.\d/.test(left.slice(-2) + right.slice(0, 2));
  return isDecimal || (letter.test(left.slice(-1)) && letter.test(right.slice(0, 1)));
}

/** Overlapping secrets merge into one mark, so that no part of either is left over. */
function blotOut(text: string, spans: Span[]): string {
  let shown = "";
  let position = 0;
  for (const [start, end] of spans.sort(([a], [b]) => a - b)) {
    if (start >= position) shown += text.slice(position, start) + REDACTED;
    position = Math.max(position, end);
  }
  return shown + text.slice(position);
}
