// One listener for each signal, however many requests are under way. Past ten, Node would print a warning.
type Watcher = (reason: unknown) => void;

const watchers = new WeakMap<AbortSignal, Set<Watcher>>();

export function watch(signal: AbortSignal, watcher: Watcher): void {
  const known = watchers.get(signal);
  const all = (known ?? new Set<Watcher>()).add(watcher);
  if (known) return;
  watchers.set(signal, all);
  signal.addEventListener("abort", () => {
    for (const tell of all) tell(signal.reason);
  });
}

export function stopWatching(signal: AbortSignal, watcher: Watcher): void {
  watchers.get(signal)?.delete(watcher);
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
