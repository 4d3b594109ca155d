// The main entry on Bun and Deno. It brings their guards along, so that they are in place when `runMain` returns.
import type { CliSource } from "./app/command-line.js";
import { runGuarded } from "./hosts/process/main.js";
import { guardRuntime } from "./hosts/process/runtimes/guards.js";

export * from "./index.js";

/** Runs a CLI as this process. */
export function runMain(source: CliSource): void {
  runGuarded(source, guardRuntime);
}
