/** What stands in the place of a secret. */
export const REDACTED = "[redacted]";

/** A shorter secret is replaced only as a word of its own, or it would take letters out of all other text. */
const MIN_EMBEDDED_LENGTH = 4;
/** A line of a multi-line secret, such as a private key, is a secret itself from this length on. */
const MIN_LINE_LENGTH = 16;

/** Knows a set of secrets and takes them out of text. */
export interface Redactor {
  /** Registers a secret, along with its trimmed, JSON-escaped and URL-encoded forms. */
  add(secret: string): void;
  redact(text: string): string;
  isEmpty(): boolean;
  /** How many characters at the end of a piece of a stream could be the start of a secret. */
  unfinished(text: string): number;
}

/** Makes a redactor that starts with the given secrets. */
export function createRedactor(secrets: readonly string[] = []): Redactor {
  const added = new Set<string>();
  const forms = new Set<string>();
  const add = (secret: string) => {
    // Several stages of a run register the same credential.
    if (secret.trim() === "" || added.has(secret)) return;
    added.add(secret);
    for (const form of formsOf(secret)) forms.add(form);
  };
  secrets.forEach(add);
  return {
    add,
    redact: (text) => (forms.size === 0 ? text : replaceForms(text, forms)),
    isEmpty: () => forms.size === 0,
    unfinished: (text) => [...forms].reduce((longest, form) => Math.max(longest, overlap(text, form)), 0),
  };
}

function formsOf(secret: string): string[] {
  const trimmed = secret.trim();
  const lines = trimmed
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line.length >= MIN_LINE_LENGTH);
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

function replaceForms(text: string, forms: Set<string>): string {
  const spans: [start: number, end: number][] = [];
  for (const form of forms) {
    for (let start = text.indexOf(form); start >= 0; start = text.indexOf(form, start + form.length)) {
      const end = start + form.length;
      const isEmbedded = () => /\w/.test(`${text[start - 1] ?? ""}${text[end] ?? ""}`);
      if (form.length >= MIN_EMBEDDED_LENGTH || !isEmbedded()) spans.push([start, end]);
    }
  }
  if (spans.length === 0) return text;

  // Overlapping secrets merge into one mark, so that no part of either is left over.
  let shown = "";
  let position = 0;
  for (const [start, end] of spans.sort(([a], [b]) => a - b)) {
    if (start >= position) shown += text.slice(position, start) + REDACTED;
    position = Math.max(position, end);
  }
  return shown + text.slice(position);
}

function overlap(text: string, form: string): number {
  const first = form.charAt(0);
  for (let start = text.indexOf(first, text.length - form.length + 1); start >= 0; ) {
    if (form.startsWith(text.slice(start))) return text.length - start;
    start = text.indexOf(first, start + 1);
  }
  return 0;
}
