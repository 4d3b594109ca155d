const SIGNALS = ["SIGINT", "SIGTERM"] as const;

export type Signal = (typeof SIGNALS)[number];

/** Calls back for the first SIGINT or SIGTERM. After that nobody listens, so a second one ends the process at once. */
export function onFirstSignal(listener: (signal: Signal) => void): void {
  for (const signal of SIGNALS) {
    // Others hear this signal too, and some end the process if they find themselves alone. So we leave after them.
    process.on(signal, () =>
      process.nextTick(() => {
        stopListening();
        listener(signal);
      }),
    );
  }
}

export function stopListening(): void {
  for (const signal of SIGNALS) process.removeAllListeners(signal);
}

/** Ends the process by a signal, which tells a shell to stop its loop. Returns the exit code to use if it lives on. */
export function endBy(signal: Signal): number {
  // Windows has no such ending, and the first process of a container is immune to it.
  if (process.platform !== "win32") process.kill(process.pid, signal);
  return signal === "SIGINT" ? 130 : 143;
}
