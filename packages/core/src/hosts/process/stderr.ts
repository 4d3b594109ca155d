import type { Redactor } from "@rungrad/envelope";
import { safeText } from "../../text/safe-text.js";
import { forcedColor } from "../../text/view.js";
import { isTerminal, writeWhole } from "./descriptors.js";

/** What spinners and coloured logs need: colour, moving the cursor, hiding it, and erasing a line. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: these sequences start with one.
const DRAWING = /(\x1b\[(?:[\d;]*[mABCDGK]|\?(?:25|2026)[hl]|0?J)|\r(?!\n))/;
const ERASE_LINE = "\r\x1b[K";

/** Takes what someone else prints. A character or a secret may be split between two pieces. */
export type Inlet = (chunk: string | Uint8Array) => void;

/** Stderr, through which everything goes that is not the result. */
export interface Stderr {
  /** Writes text that is already safe. */
  write(text: string): void;
  /** Opens a way in for one source of other people's output. */
  inlet(): Inlet;
  /** Shows one line below all other output, until the next call. */
  status(line: string): void;
  /** Whether a child process may write to stderr directly, or its output has to pass through here. */
  isOpenToChildren(): boolean;
  /** Writes what is still waiting. Logs that the contract held back are dropped after a failure. */
  close(succeeded: boolean): void;
  /** Writes the reply's own part, which is never held back. */
  last(text: string): void;
}

export function createStderr(redactor: Redactor, holdsLogs: () => boolean): Stderr {
  const held: string[] = [];
  /** For each inlet, the end of its output that may be the start of a secret. */
  const unfinished = new Map<object, string>();
  const line = { status: "", isAtStart: true };
  let hasSucceeded = false;

  function send(text: string): void {
    try {
      writeWhole(2, text);
    } catch {
      // A run does not fail because its logs cannot be written.
    }
  }

  function write(text: string): void {
    if (text === "") return;
    if (!hasSucceeded && holdsLogs()) return void held.push(text);
    const erase = line.status && line.isAtStart ? ERASE_LINE : "";
    line.isAtStart = text.endsWith("\n");
    send(erase + text + (line.isAtStart ? line.status : ""));
  }

  function status(text: string): void {
    if (holdsLogs() || text === line.status) return;
    line.status = text;
    if (line.isAtStart) send(ERASE_LINE + text);
  }

  const allowance = { sequences: DRAWING, keeps: () => forcedColor(process.env) || isTerminal(2) };
  const writeSafely = (text: string) => write(safeText(text, redactor.redact, allowance));

  function inlet(): Inlet {
    let decoder: InstanceType<typeof TextDecoder> | undefined;
    return function take(chunk) {
      decoder ??= new TextDecoder();
      const piece = typeof chunk === "string" ? chunk : decoder.decode(chunk, { stream: true });
      const text = redactor.redact((unfinished.get(take) ?? "") + piece);
      const end = text.length - redactor.unfinished(text);
      if (end < text.length) unfinished.set(take, text.slice(end));
      else unfinished.delete(take);
      writeSafely(text.slice(0, end));
    };
  }

  return {
    write,
    inlet,
    status,
    last: send,
    // An editor or a prompt needs the terminal itself.
    isOpenToChildren: () => (redactor.isEmpty() && !holdsLogs()) || isTerminal(2),
    close(succeeded) {
      status("");
      unfinished.forEach(writeSafely);
      unfinished.clear();
      hasSucceeded = succeeded;
      if (succeeded) send(held.splice(0).join(""));
    },
  };
}
