import { readerLeft, statOf, writeWhole } from "./descriptors.js";
import { runtime } from "./runtime.js";

/** A pipe takes this much without a reader. Up to here, a stream saves the cost of making `process.stdout`. */
const DIRECT_BYTES = 16 * 1024;
const PROBE_MS = 250;

/** Stdout, for what is written ahead of the reply. */
export interface Stdout {
  /** Writes part of a stream. It never blocks, so that a signal is noticed while the reader is not reading. */
  write(chunk: string | Uint8Array): Promise<void> | undefined;
  /** Writes what a raw command prints, and returns when that is done. */
  writeNow(chunk: string | Uint8Array): void;
  /** `gone` once the reader has left, and `busy` while a write waits for it. */
  state(): "ready" | "busy" | "gone";
}

export function createStdout(onReaderLeft: () => void): Stdout {
  let isGone = false;
  let pending = 0;
  let written = 0;
  /** Whether stdout is a pipe or a socket, whose reader can stall. */
  let canStall: boolean | undefined;

  /** Returns the error, unless it only says that the reader has left. */
  function fault(error: unknown): unknown {
    if (!readerLeft(error)) return error;
    if (!isGone) onReaderLeft();
    isGone = true;
    return undefined;
  }

  function writeNow(chunk: string | Uint8Array): void {
    try {
      if (!isGone) writeWhole(1, chunk);
    } catch (error) {
      if (fault(error)) throw error;
    }
  }

  /** The stream's own `_write` belongs to the guard, and its prototype still has the real one. */
  function writeToStream(chunk: string | Uint8Array, done: (failure: unknown) => void): void {
    const stream = process.stdout;
    // A failed write destroys the stream too.
    if (!stream.listeners("error").includes(fault)) stream.on("error", fault);
    Object.getPrototypeOf(stream)._write.call(stream, chunk, typeof chunk === "string" ? "utf8" : "buffer", done);
  }

  function writeLater(chunk: string | Uint8Array): Promise<void> | undefined {
    let settle: ((error?: unknown) => void) | undefined;
    let early: { error: unknown } | undefined;
    pending++;
    (runtime.writeLater ?? writeToStream)(chunk, (failure: unknown) => {
      pending--;
      const error = failure && fault(failure);
      if (settle) settle(error);
      else early = { error };
    });
    if (early) return early.error ? Promise.reject(early.error) : undefined;
    return new Promise((resolve, reject) => {
      settle = (error) => (error ? reject(error) : resolve());
    });
  }

  function write(chunk: string | Uint8Array): Promise<void> | undefined {
    if (canStall === undefined) {
      const stats = statOf(1);
      canStall = stats.isFIFO() || stats.isSocket();
      // A socket refuses even an empty write once its reader has left, so a stream that is silent can notice too.
      if (stats.isSocket()) setInterval(() => pending === 0 && !isGone && writeLater(""), PROBE_MS).unref();
    }
    written += chunk.length;
    try {
      return canStall && written > DIRECT_BYTES && !isGone ? writeLater(chunk) : void writeNow(chunk);
    } catch (error) {
      return Promise.reject(error);
    }
  }

  return { write, writeNow, state: () => (isGone ? "gone" : pending > 0 ? "busy" : "ready") };
}
