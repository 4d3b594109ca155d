import type { Redactor } from "@rungrad/envelope";
import { screen } from "../run/render.js";
import { terminalOf, writeWhole } from "./descriptor.js";

/** What spinners and coloured logs need: colour, moving the cursor, hiding it, and erasing a line. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: these sequences start with one.
const DRAWING = /(\x1b\[(?:[\d;]*[mABCDGK]|\?(?:25|2026)[hl]|0?J)|\r)/;
const ERASE_LINE = "\r\x1b[K";

/** Stderr, through which everything goes that is not the reply. */
export interface SideChannel {
  /** Writes text that is already safe. */
  write(text: string): void;
  /** Opens a way in for someone else's output, which may split a character or a secret across its pieces. */
  stray(): (chunk: string | Uint8Array) => void;
  status(line: string): void;
  /** Whether a child process may write to stderr directly, or its output has to pass through here. */
  isDirect(): boolean;
  /** Writes what is still waiting. Logs that the contract held back are dropped after a failure. */
  close(succeeded: boolean): void;
  /** Writes the reply's own part, which is never held back. */
  last(text: string): void;
}

export function createSideChannel(redactor: () => Redactor, holdsLogs: () => boolean): SideChannel {
  const held: string[] = [];
  const unfinished = new Map<object, string>();
  let statusLine = "";
  let atLineStart = true;
  let onTerminal: boolean | undefined;

  function send(text: string): void {
    try {
      writeWhole(2, text);
    } catch {
      // A run does not fail because its logs cannot be written.
    }
  }

  function write(text: string): void {
    if (text === "") return;
    if (holdsLogs()) return void held.push(text);
    const erase = statusLine && atLineStart ? ERASE_LINE : "";
    atLineStart = text.endsWith("\n");
    send(erase + text + (atLineStart ? statusLine : ""));
  }

  function status(line: string): void {
    if (holdsLogs() || line === statusLine) return;
    statusLine = line;
    if (atLineStart) send(ERASE_LINE + line);
  }

  const screened = (text: string) =>
    screen(text, DRAWING, () => (onTerminal ??= terminalOf("stderr") !== undefined), redactor());

  function stray(): (chunk: string | Uint8Array) => void {
    const decoder = new TextDecoder();
    return (chunk) => {
      const piece = typeof chunk === "string" ? chunk : decoder.decode(chunk, { stream: true });
      const text = redactor().redact((unfinished.get(decoder) ?? "") + piece);
      const end = text.length - redactor().unfinished(text);
      if (end < text.length) unfinished.set(decoder, text.slice(end));
      else unfinished.delete(decoder);
      write(screened(text.slice(0, end)));
    };
  }

  return {
    write,
    last: send,
    stray,
    status,
    isDirect: () => redactor().isEmpty() && !holdsLogs(),
    close(succeeded) {
      status("");
      for (const text of unfinished.values()) write(screened(text));
      unfinished.clear();
      if (succeeded) send(held.join(""));
    },
  };
}
