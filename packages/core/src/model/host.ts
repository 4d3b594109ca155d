import type { Redactor } from "@rungrad/envelope";
import type { Progress, Service } from "./context.js";

/** A stream that a person is looking at. */
export interface Terminal {
  columns: number;
  color: boolean;
}

/** All that a run knows of the world. The process, a test and an MCP call each supply their own. */
export interface Host {
  env: Readonly<Record<string, string | undefined>>;
  /** Whether command lines come from the shells of Windows, and hints go to them. */
  isWindows?: boolean;
  redactor: Redactor;
  /** Read only when a handler asks for it, since the process then starts to listen for signals. */
  readonly signal: AbortSignal;
  /** Throws if the run has been told to stop. Unlike reading `signal`, asking has no side effect. */
  throwIfStopped(): void;
  /** Takes one line that is free of secrets and control characters. */
  log(line: string): void;
  progress?(update: Progress): void;
  terminal?(stream: "stdin" | "stdout" | "stderr"): Terminal | undefined;
  /** Shows one line below all other output on stderr, until the next call. An empty one clears it. */
  status?(line: string): void;
  /** Makes a stack name source files in place of built ones. */
  pointIntoSource?(stack: string): string;
  /** Instances to use in place of services. */
  services?: ReadonlyMap<Service<unknown>, unknown>;
  stdin(): AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
  /** Writes part of a stream to stdout. A promise means that the reader is behind, and the source should wait. */
  write(chunk: string | Uint8Array): Promise<void> | undefined;
  /** From now on what the command and its children print to stdout stays there, or goes to `collect`. */
  lendStdout?(collect?: (bytes: Uint8Array) => void): void;
  /** Says that the run has something to finish or to clean up, so that a signal must not end it at once. */
  catchSignals?(): void;
  /** Says that the command is going to change something, so that its timers count as work. */
  watchTimers?(): void;
  /** Settles when the work that the command started and did not await has ended. */
  workDone?(): Promise<void>;
}
