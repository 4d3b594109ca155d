import type { ChildProcess, SpawnOptions } from "node:child_process";
import { subscribe } from "./channels.js";
import type { Diversion } from "./diversion.js";
import { isTestedNode, nativeBinding } from "./node-internals.js";
import { currentSupervisor } from "./supervisor.js";

interface SyncBinding {
  spawn(options: { stdio: { type: string; fd?: number }[] }): unknown;
}

/** What a child gets in place of one of our descriptors. Any other it gets as it is. */
type Rewire = (descriptor: unknown) => number | "ignore" | undefined;

/**
 * Keeps children that inherit our streams from writing to stdout, or from printing a secret. None of this loads
 * `child_process`, which most runs never need.
 */
export function guardChildren(diversion: Diversion, onSpawn: () => void): void {
  const rewire = rewirerOf(diversion);
  subscribe("child_process", (message) => {
    const child = (message as { process: ChildProcess & { spawn(options: SpawnOptions): unknown } }).process;
    const { spawn } = child;
    child.spawn = (options) => spawn.call(child, { ...options, stdio: rewireOption(options.stdio, rewire) });
    child.once("exit", diversion.catchUp);
    onSpawn();
  });

  const binding = isTestedNode() ? (nativeBinding("spawn_sync") as SyncBinding | undefined) : undefined;
  if (binding) guardBinding(binding, rewire, diversion);
  else guardSyncExports(rewire, diversion);
}

export function rewirerOf(diversion: Diversion): Rewire {
  return (descriptor) => {
    if (descriptor === 0) return currentSupervisor().isServing ? "ignore" : undefined;
    return descriptor === 1 || descriptor === 2 ? diversion.forChild(descriptor) : undefined;
  };
}

export function rewireOption(stdio: SpawnOptions["stdio"], rewire: Rewire): SpawnOptions["stdio"] {
  const entries: unknown[] = Array.isArray(stdio) ? stdio : [stdio, stdio, stdio];
  const descriptorOf = (entry: unknown, position: number) =>
    entry === "inherit" ? position : ((entry as { fd?: number } | null)?.fd ?? entry);
  return entries.map((entry, position) => rewire(descriptorOf(entry, position)) ?? entry) as SpawnOptions["stdio"];
}

function guardBinding(binding: SyncBinding, rewire: Rewire, diversion: Diversion): void {
  const { spawn } = binding;
  binding.spawn = (options) => {
    const stdio = options.stdio.map((entry) => {
      const fd = rewire(entry.fd);
      return fd === undefined ? entry : fd === "ignore" ? { type: "ignore" } : { type: "fd", fd };
    });
    const result = spawn.call(binding, { ...options, stdio });
    diversion.catchUp();
    return result;
  };
}

/** Uses public API alone, at the cost of loading it. It misses a function that CommonJS code has already taken. */
function guardSyncExports(rewire: Rewire, diversion: Diversion): void {
  const exports = process.getBuiltinModule("node:child_process");
  const rewireArgument = (argument: unknown) => {
    const stdio = (argument as SpawnOptions | null)?.stdio;
    return stdio ? { ...(argument as object), stdio: rewireOption(stdio, rewire) } : argument;
  };
  for (const name of ["spawnSync", "execSync", "execFileSync"] as const) {
    const original = exports[name] as (...args: unknown[]) => unknown;
    const guarded = (...args: unknown[]) => {
      try {
        return original(...args.map(rewireArgument));
      } finally {
        diversion.catchUp();
      }
    };
    Object.assign(exports, { [name]: guarded });
  }
  process.getBuiltinModule("node:module").syncBuiltinESMExports();
}
