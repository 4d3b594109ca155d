import type { Host } from "../model/host.js";
import type { MaybePromise } from "../model/input.js";

/** Lines are gathered up to about the size of a pipe's buffer, since a write for each costs more than making it. */
const BATCH_LENGTH = 48 * 1024;
/** A source that blocks leaves no chance to write what is waiting, so only a longer burst is gathered. */
const UNBATCHED_LINES = 256;
const MAX_LINES_IN_THE_MAKING = 1024;

/** Writes lines in their order, and in batches while they come fast. */
export interface LineWriter {
  /**
   * `burst` is how many lines have come fast before this one. A promise means that the source should wait, and rejects
   * if a line could not be made or written.
   */
  add(line: MaybePromise<string>, burst: number): Promise<void> | undefined;
  /** Writes all that has been added. */
  flush(): Promise<void>;
}

/** `finish` gets each batch before it is written. */
export function createLineWriter(host: Host, finish: (batch: string) => string = String): LineWriter {
  let batch = "";
  /** Lines that wait for an async render or selection, or behind one that does. */
  const making = { count: 0, last: Promise.resolve() };
  /** The write that the reader has not taken yet, or one that failed. */
  let writing: Promise<void> | undefined;
  let isDue = false;

  function write(): Promise<void> | undefined {
    const text = batch;
    batch = "";
    if (text === "") return writing;
    const pending = host.write(finish(text));
    if (!pending) return writing;
    const own: Promise<void> = Promise.all([writing, pending]).then(() => {
      if (writing === own) writing = undefined;
    });
    writing = handled(own);
    return writing;
  }

  function append(line: string): void {
    batch += line;
    if (isDue) return;
    isDue = true;
    // This fires as soon as the source waits for anything, so no line waits with it.
    setImmediate(() => {
      isDue = false;
      write();
    });
  }

  async function flush(): Promise<void> {
    await making.last.finally(write);
  }

  function add(line: MaybePromise<string>, burst: number): Promise<void> | undefined {
    if (typeof line === "string" && making.count === 0) {
      append(line);
      return burst < UNBATCHED_LINES || batch.length >= BATCH_LENGTH ? write() : writing;
    }
    const own = handled(Promise.resolve(line));
    making.count++;
    making.last = handled(
      making.last.then(async () => {
        append(await own);
        making.count--;
      }),
    );
    return burst === 0 || making.count >= MAX_LINES_IN_THE_MAKING || batch.length >= BATCH_LENGTH ? flush() : writing;
  }

  return { add, flush };
}

/** For a promise that is awaited later, so that its rejection does not count as unhandled before then. */
function handled<T>(promise: Promise<T>): Promise<T> {
  promise.catch(() => {});
  return promise;
}
