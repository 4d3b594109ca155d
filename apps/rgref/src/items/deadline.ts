/**
 * Runs `work` with a signal that aborts when `signal` does, or with a `TimeoutError` after so many seconds. On Node 20
 * an `AbortSignal.timeout` inside `AbortSignal.any` can be collected as garbage, and then never fires.
 */
export async function withDeadline<T>(
  seconds: number,
  signal: AbortSignal,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  signal.throwIfAborted();
  const controller = new AbortController();
  const forward = () => controller.abort(signal.reason);
  const timer = setTimeout(() => controller.abort(new DOMException("Timed out", "TimeoutError")), seconds * 1000);
  signal.addEventListener("abort", forward);
  try {
    return await work(controller.signal);
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", forward);
  }
}
