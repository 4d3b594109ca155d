import type { StreamWriter } from "../pipeline/pipeline.js";
import type { Run } from "../pipeline/run.js";
import type { Shown } from "./result.js";

/** How one run's items or bytes get to the caller. */
export interface Stream {
  write: StreamWriter;
  /** What is left to print once the stream has ended. */
  finish(): Promise<Shown>;
}

/** How long a source that never waits may keep the event loop from turning, and so from noticing a signal. */
const MAX_BUSY_MS = 20;
/** A source that takes this long over one element is slow, and may be about to be slow again. */
const SLOW_MS = 5;

export type Source<T> = Iterable<T> | AsyncIterable<T>;

export function isSource(value: unknown): value is Source<unknown> {
  return typeof value === "object" && value !== null && (Symbol.asyncIterator in value || Symbol.iterator in value);
}

/**
 * Hands each element of a source to `take`, and asks for the next only when `take` is ready for it. `burst` counts
 * the elements that have come since the source was last slow. An abort closes the source, and then this throws.
 */
export async function pump<T>(
  source: Source<T>,
  run: Run,
  take: (element: T, burst: number) => Promise<void> | undefined,
): Promise<void> {
  const { signal } = run.host;
  const iterator = Symbol.asyncIterator in source ? source[Symbol.asyncIterator]() : source[Symbol.iterator]();
  const clock = { asked: Date.now(), yielded: Date.now(), burst: 0 };
  let closing: Promise<unknown> | undefined;
  const close = () => {
    // The iterator of a Node stream would first wait for its next chunk.
    (source as { destroy?(): void }).destroy?.();
    closing ??= (async () => iterator.return?.())();
    closing.catch(() => {});
  };
  if (signal.aborted) close();
  signal.addEventListener("abort", close);

  try {
    while (!closing) {
      const next = iterator.next();
      const step = "then" in next ? await next : next;
      if (step.done) break;
      const now = Date.now();
      if (now - clock.asked >= SLOW_MS) clock.burst = 0;
      clock.asked = now;
      const behind = take(step.value, clock.burst++);
      if (!behind && now - clock.yielded < MAX_BUSY_MS) continue;
      await behind;
      if (now - clock.yielded >= MAX_BUSY_MS) {
        await new Promise(setImmediate);
        clock.yielded = now;
      }
      clock.asked = Date.now();
    }
    await closing;
  } catch (error) {
    // Each library has its own way to complain of being cut off. That is news only if it was changing something.
    const isPremature = (error as NodeJS.ErrnoException)?.code === "ERR_STREAM_PREMATURE_CLOSE";
    const isFromClosing = closing && (run.applied === false || isPremature);
    close();
    await closing?.catch(() => {});
    if (!isFromClosing) throw error;
  } finally {
    signal.removeEventListener("abort", close);
  }
  signal.throwIfAborted();
}
