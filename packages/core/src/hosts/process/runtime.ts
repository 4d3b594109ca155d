import type { Supervisor } from "./supervisor.js";

/** Bun and Deno also have a `process.versions.node`. */
export const isNode = !process.versions.bun && !process.versions.deno;

/** What Bun and Deno do in another way than Node. Their guards, which Node never loads, fill it in. */
export interface Runtime {
  /** Where stdin, stdout and stderr are, once the descriptors of those numbers lead elsewhere. */
  descriptors: [stdin: number, stdout: number, stderr: number];
  /** Where an exit code that code has set can be read. */
  exitCodeHolder: Pick<NodeJS.Process, "exitCode">;
  /** Writes to stdout without blocking. */
  writeLater?(chunk: string | Uint8Array, done: (error?: unknown) => void): void;
  /** Gives a server stdin for itself alone. */
  takeStdin?(): NodeJS.ReadableStream;
  watchTimers?(listener: (timer: object) => void): void;
  /** Tells the work of a server's calls apart, keeps stdin from them, and calls back when one sets the exit code. */
  startServing?(onExitCode: () => void): void;
  /** Whether a file operation that is in no ledger is under way. */
  hasFileRequests?(supervisor: Supervisor): boolean;
  /** The runtime's names for what keeps its event loop alive. */
  activeResources?(): string[];
}

export const runtime: Runtime = { descriptors: [0, 1, 2], exitCodeHolder: process };

type Callable = (...args: unknown[]) => unknown;

/** What these functions of Bun do. `import { spawn } from "bun"` takes a copy, so they lead here from the start. */
export const bunFunctions = {} as Record<"spawn" | "spawnSync" | "write", Callable>;

if (process.versions.bun) {
  const { Bun } = globalThis as unknown as { Bun: typeof bunFunctions };
  for (const name of ["spawn", "spawnSync", "write"] as const) {
    bunFunctions[name] = Bun[name];
    Bun[name] = (...args) => bunFunctions[name](...args);
  }
}
