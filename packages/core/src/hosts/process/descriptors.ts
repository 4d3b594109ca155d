import type { WriteStream } from "node:tty";
import type { Terminal } from "../../model/host.js";
import { runtime } from "./runtime.js";

const DESCRIPTORS = { stdin: 0, stdout: 1, stderr: 2 } as const;
/** Node copies a text to write it, and a small copy takes no new memory. */
const SLICE_LENGTH = 1 << 16;

// `import "node:fs"` would load the promise and stream modules too, which costs more than the rest of a run.
const builtin = <Name extends "node:fs" | "node:tty">(name: Name) => process.getBuiltinModule(name);

const consoles: { 1?: WriteStream | false; 2?: WriteStream | false } = {};
let isWriting = false;

/** Whether the write that is being made is the framework's own, which no guard may divert. */
export function isOwnWrite(): boolean {
  return isWriting;
}

/** Writes all of a chunk before it returns, however slow the reader is. Throws what the system reports. */
export function writeWhole(descriptor: 1 | 2, chunk: string | Uint8Array): void {
  if (chunk.length === 0) return;
  const stream = process.platform === "win32" && consoleOf(descriptor);
  if (stream) return void stream.write(chunk);
  if (typeof chunk === "string" && chunk.length > SLICE_LENGTH) return void writeSlices(descriptor, chunk);
  let rest = chunk;
  while (rest.length > 0) {
    const written = writeSome(runtime.descriptors[descriptor], rest);
    // The first write mostly takes it all, and then no copy is needed.
    if (written === Buffer.byteLength(rest)) return;
    rest = (typeof rest === "string" ? Buffer.from(rest) : rest).subarray(written);
  }
}

function writeSlices(descriptor: 1 | 2, text: string): void {
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = start + SLICE_LENGTH;
    // The two halves of one character must be encoded together.
    if ((text.codePointAt(end - 1) ?? 0) > 0xffff) end--;
    writeWhole(descriptor, text.slice(start, end));
  }
}

/**
 * A Windows console reads raw bytes in its own code page, and only a TTY stream writes Unicode to it. One stream serves
 * all writes, since it remembers a character that was split between two of them.
 */
function consoleOf(descriptor: 1 | 2): WriteStream | false {
  consoles[descriptor] ??= isTerminal(descriptor) && new (builtin("node:tty").WriteStream)(descriptor).unref();
  return consoles[descriptor];
}

function writeSome(descriptor: number, chunk: string | Uint8Array): number {
  isWriting = true;
  try {
    return builtin("node:fs").writeSync(descriptor, chunk as string);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    return 0;
  } finally {
    isWriting = false;
  }
}

/** Whether a write failed only because nobody reads any more. */
export function readerLeft(error: unknown): boolean {
  return ["EPIPE", "ECONNRESET", "ENOTCONN", "EOF"].includes((error as NodeJS.ErrnoException).code ?? "");
}

/** For a folder `process.stdin` is an empty stream, which would pass for empty input. A file stream reports it. */
export function openStdin(): AsyncIterable<Uint8Array> {
  const { createReadStream } = builtin("node:fs");
  return statOf(0).isDirectory() ? createReadStream("", { fd: 0, autoClose: false }) : process.stdin;
}

export function terminalOf(stream: keyof typeof DESCRIPTORS): Terminal | undefined {
  if (!isTerminal(DESCRIPTORS[stream])) return undefined;
  const columns = (stream !== "stdin" && process[stream].columns) || 80;
  return { columns, color: !process.env.NO_COLOR && process.env.TERM !== "dumb" };
}

export function isTerminal(descriptor: 0 | 1 | 2): boolean {
  // The first test spares a pipe or a file the cost of loading the TTY module.
  return statOf(descriptor).isCharacterDevice() && builtin("node:tty").isatty(runtime.descriptors[descriptor]);
}

/**
 * Node keeps the last plain `stat` in an array that `realpathSync` also reads. After one of a pipe, the next import would
 * not follow links, and so would miss the dependencies of a package that pnpm installed. With `bigint` it is another array.
 */
export function statOf(descriptor: 0 | 1 | 2) {
  return builtin("node:fs").fstatSync(runtime.descriptors[descriptor], { bigint: true });
}
