import { writeWhole } from "../descriptors.js";
import { type Runtime, runtime } from "../runtime.js";
import { moveAway } from "./descriptor-swap.js";
import type { Libc } from "./libc.js";

/** A pipe that has any room takes this much whole. */
const ATOMIC_BYTES = process.platform === "linux" ? 4096 : 512;
const POLLOUT = 4;
const POLLHUP = 16;
const RETRY_MS = 2;
const READ_BYTES = 64 * 1024;

// These are taken before any guard wraps them.
const { openSync, read, write } = process.getBuiltinModule("node:fs");

/** The streams of Bun and Deno block while their reader stalls, so a write that might has to go to another thread. */
export function patientWriter(libc: Libc | undefined): Required<Runtime>["writeLater"] {
  /** What is true of stdout just now. With any event, a write returns at once. */
  function events(): number {
    // After the descriptor come two half-words: the events to ask about, and those that have happened.
    const question = Int32Array.of(runtime.descriptors[1], POLLOUT);
    libc?.poll(new Uint8Array(question.buffer), 1, 0);
    return (question[1] as number) >> 16;
  }

  return (chunk, done) => {
    // An empty write only asks whether the reader is still there, and these runtimes would not pass it on.
    if (chunk.length === 0) return done(events() & POLLHUP ? { code: "EPIPE" } : undefined);
    let rest = typeof chunk === "string" ? Buffer.from(chunk) : chunk;
    try {
      for (; rest.length > 0 && events() !== 0; rest = rest.subarray(ATOMIC_BYTES)) {
        writeWhole(1, rest.subarray(0, ATOMIC_BYTES));
      }
    } catch (error) {
      return done(error);
    }
    if (rest.length > 0) writeInThread(rest, done);
    else done();
  };
}

function writeInThread(bytes: Uint8Array, done: (error?: unknown) => void): void {
  write(runtime.descriptors[1], bytes, (error, written) => {
    if (error?.code === "EAGAIN") setTimeout(writeInThread, RETRY_MS, bytes, done);
    else if (error || written === bytes.length) done(error);
    else writeInThread(bytes.subarray(written), done);
  });
}

/** Returns stdin as a stream, and leaves descriptor 0 empty for all that native code and children may read from it. */
export function takeStdin(libc: Libc): NodeJS.ReadableStream {
  const { Readable } = process.getBuiltinModule("node:stream");
  moveAway(libc, 0);
  libc.dup2(openSync("/dev/null", "r"), 0);
  const buffer = Buffer.allocUnsafe(READ_BYTES);
  function readSome(): void {
    read(runtime.descriptors[0], buffer, 0, READ_BYTES, null, (error, length) => {
      if (error?.code === "EAGAIN") setTimeout(readSome, RETRY_MS);
      else if (error) stream.destroy(error);
      else stream.push(length > 0 ? Buffer.from(buffer.subarray(0, length)) : null);
    });
  }
  const stream = new Readable({ read: readSome });
  return stream;
}
