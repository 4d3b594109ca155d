import type { Host } from "@rungrad/core/host";
import { createRedactor } from "@rungrad/envelope";

/** A host that shares nothing with the process or with another run. */
export function memoryHost(overrides: Partial<Host> = {}): Host {
  const signal = overrides.signal ?? new AbortController().signal;
  return {
    env: {},
    redactor: createRedactor(),
    log() {},
    throwIfStopped: () => signal.throwIfAborted(),
    ...overrides,
    signal,
  };
}
