// One listener for each signal, however many requests are under way. Past ten, Node would print a warning.
type Watcher = (reason: unknown) => void;

const watchers = new WeakMap<AbortSignal, Set<Watcher>>();

function tellWatchers(this: AbortSignal): void {
  for (const tell of watchers.get(this) ?? []) tell(this.reason);
}

export function watch(signal: AbortSignal, watcher: Watcher): void {
  const all = watchers.get(signal) ?? new Set<Watcher>();
  if (all.size === 0) signal.addEventListener("abort", tellWatchers);
  watchers.set(signal, all.add(watcher));
}

export function stopWatching(signal: AbortSignal, watcher: Watcher): void {
  const all = watchers.get(signal);
  // On Deno, an `AbortSignal.timeout` that has a listener holds the process until it fires.
  if (all?.delete(watcher) && all.size === 0) signal.removeEventListener("abort", tellWatchers);
}

/** Waits, unless a signal aborts first. */
export function pause(seconds: number, signals: readonly AbortSignal[]): Promise<void> {
  for (const signal of signals) signal.throwIfAborted();
  return new Promise((resolve, reject) => {
    const end = (reason?: unknown) => {
      clearTimeout(timer);
      for (const signal of signals) stopWatching(signal, end);
      if (signals.some(({ aborted }) => aborted)) reject(reason);
      else resolve();
    };
    const timer = setTimeout(end, seconds * 1000);
    for (const signal of signals) watch(signal, end);
  });
}
