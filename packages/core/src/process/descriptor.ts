import type { Terminal } from "../run/host.js";

// `import "node:fs"` would load the promise and stream modules too, which costs more than the rest of a run.
const builtin = <Name extends "node:fs" | "node:tty">(name: Name) => process.getBuiltinModule(name);

/** Writes all of a text before it returns, however slow the reader is. Throws what the system reports. */
export function writeWhole(descriptor: 1 | 2, text: string): void {
  if (text === "") return;
  // A Windows console reads raw bytes in its own code page, and only a TTY stream writes Unicode to it.
  if (process.platform === "win32" && isTerminal(descriptor)) {
    new (builtin("node:tty").WriteStream)(descriptor).write(text);
    return;
  }
  const { writeSync } = builtin("node:fs");
  const length = Buffer.byteLength(text);
  let bytes: Buffer | undefined;
  for (let offset = 0; offset < length; ) {
    try {
      // The first write mostly takes it all, and then no copy is needed.
      if (offset > 0) bytes ??= Buffer.from(text);
      offset += bytes ? writeSync(descriptor, bytes, offset) : writeSync(descriptor, text);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

/** Whether a write failed only because nobody reads any more. */
export function readerLeft(error: unknown): boolean {
  return ["EPIPE", "ECONNRESET", "ENOTCONN", "EOF"].includes((error as NodeJS.ErrnoException).code ?? "");
}

export function terminalOf(stream: "stdout" | "stderr"): Terminal | undefined {
  if (!isTerminal(stream === "stdout" ? 1 : 2)) return undefined;
  return { columns: process[stream].columns || 80, color: !process.env.NO_COLOR && process.env.TERM !== "dumb" };
}

function isTerminal(descriptor: number): boolean {
  // The first test spares a pipe or a file the cost of loading the TTY module.
  return builtin("node:fs").fstatSync(descriptor).isCharacterDevice() && builtin("node:tty").isatty(descriptor);
}
