import { escapeControls } from "@rungrad/envelope";
import type { Host } from "../model/host.js";

/** Logs any text. Secrets go first, since spelling out control characters would change how they look. */
export function logSafely(host: Host, text: string): void {
  host.log(escapeControls(host.redactor.redact(text)));
}

/** The escape sequences that a kind of text may hold. */
export interface Allowance {
  /** Has one capturing group around all of it. Each sequence starts with an escape or a carriage return. */
  sequences: RegExp;
  /** Whether they stay or are dropped. It is asked only if there are any. */
  keeps(): boolean;
}

/** Takes secrets out of a text, and spells out its control characters but for the allowed sequences. */
export function safeText(text: string, redact: (text: string) => string, { sequences, keeps }: Allowance): string {
  const shown = redact(text);
  // Most text has none, and then the pattern need not be compiled.
  const parts = shown.includes("\x1b") || shown.includes("\r") ? shown.split(sequences) : [shown];
  if (parts.length === 1) return escapeControls(parts[0] as string);
  const isKept = keeps();
  // Dropping a sequence can join the halves of a secret.
  return redact(parts.map((part, index) => (index % 2 === 0 ? escapeControls(part) : isKept ? part : "")).join(""));
}
