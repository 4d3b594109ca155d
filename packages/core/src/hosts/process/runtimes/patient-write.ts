import { asOwnWrite, writeWhole } from "../descriptors.js";
import { type Runtime, runtime } from "../runtime.js";
import type { Libc } from "./libc.js";

/** A pipe that has any room takes this much whole. */
const ATOMIC_BYTES = process.platform === "linux" ? 4096 : 512;
const POLLOUT = 4;
const RETRY_MS = 2;

/** The streams of Bun and Deno block while their reader stalls, so a write that might has to go to another thread. */
export function patientWriter(libc: Libc | undefined): Required<Runtime>["writeLater"] {
  function hasRoom(): boolean {
    // The descriptor, and then the event to ask about.
    const question = new Uint8Array(Int32Array.of(runtime.descriptors[1], POLLOUT).buffer);
    return libc?.poll(question, 1, 0) === 1;
  }

  return (chunk, done) => {
    let rest = typeof chunk === "string" ? Buffer.from(chunk) : chunk;
    try {
      for (; rest.length > 0 && hasRoom(); rest = rest.subarray(ATOMIC_BYTES)) {
        writeWhole(1, rest.subarray(0, ATOMIC_BYTES));
      }
    } catch (error) {
      return done(error);
    }
    if (rest.length > 0 || chunk.length === 0) writeInThread(rest, done);
    else done();
  };
}

function writeInThread(bytes: Uint8Array, done: (error?: unknown) => void): void {
  const { write } = process.getBuiltinModule("node:fs");
  asOwnWrite(() =>
    write(runtime.descriptors[1], bytes, (error, written) => {
      if (error?.code === "EAGAIN") setTimeout(writeInThread, RETRY_MS, bytes, done);
      else if (error || written === bytes.length) done(error);
      else writeInThread(bytes.subarray(written), done);
    }),
  );
}
