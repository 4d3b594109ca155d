import type { Terminal } from "../run/host.js";

// `import "node:fs"` would load the promise and stream modules too, which costs more than the rest of a run.
const builtin = <Name extends "node:fs" | "node:tty">(name: Name) => process.getBuiltinModule(name);

const pause = new Int32Array(new SharedArrayBuffer(4));

/** Writes all of a text before it returns, however slow the reader is. Throws what the system reports. */
export function writeWhole(descriptor: 1 | 2, text: string): void {
  if (text === "") return;
  // A Windows console reads raw bytes in its own code page, and only a TTY stream writes Unicode to it.
  if (process.platform === "win32" && isTerminal(descriptor)) {
    new (builtin("node:tty").WriteStream)(descriptor).write(text);
    return;
  }
  const bytes = Buffer.from(text);
  for (let offset = 0; offset < bytes.length; ) {
    try {
      offset += builtin("node:fs").writeSync(descriptor, bytes, offset);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
      Atomics.wait(pause, 0, 0, 1);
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
