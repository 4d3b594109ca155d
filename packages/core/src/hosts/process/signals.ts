const EXIT_CODES = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 };

export type Signal = keyof typeof EXIT_CODES;

const SIGNALS = Object.keys(EXIT_CODES) as Signal[];

/**
 * Calls `note` for the first signal that asks the process to end, and `act` once other listeners have had it too. By
 * then nobody listens, so a second signal ends the process at once.
 */
export function onFirstSignal(note: (signal: Signal) => void, act: () => void): void {
  for (const signal of SIGNALS) {
    process.prependListener(signal, () => {
      note(signal);
      // Some listeners end the process if they find themselves alone. So we leave after them.
      process.nextTick(() => {
        stopListening();
        act();
      });
    });
  }
}

export function stopListening(): void {
  for (const signal of SIGNALS) process.removeAllListeners(signal);
}

/** Ends the process by a signal, which tells a shell to stop its loop. Returns the exit code to use if it lives on. */
export function endBy(signal: Signal): number {
  // Windows has no such ending, and the first process of a container is immune to it.
  if (process.platform !== "win32") process.kill(process.pid, signal);
  // Deno keeps its own handler, and ends the process from another thread.
  if (process.versions.deno) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1000);
  return EXIT_CODES[signal];
}
