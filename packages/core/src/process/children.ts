import type { ChildProcess, SpawnOptions } from "node:child_process";
import type { SideChannel } from "./side-channel.js";
import { isTestedNode } from "./tested-node.js";

interface SyncBinding {
  spawn(options: { stdio: { type: string; fd?: number }[]; maxBuffer?: number }): { output?: (Buffer | null)[] | null };
}

/** What a child's stream is to become. */
type Rewiring = "stderr" | "capture" | "ignore" | undefined;
type Rewire = (descriptor: unknown, position: number) => Rewiring;

/**
 * Keeps children that inherit our stdout from writing to it. Their output goes to stderr, and passes through the side
 * channel when there are secrets to take out. None of this loads `child_process`, which most runs never need.
 */
export function divertChildren(channel: SideChannel, ownsStdin: () => boolean): void {
  const rewire: Rewire = (descriptor, position) => {
    if (descriptor === 0) return ownsStdin() ? "ignore" : undefined;
    if (descriptor !== 1 && descriptor !== 2) return undefined;
    return channel.isDirect() || position === 0 ? "stderr" : "capture";
  };
  process.getBuiltinModule("node:diagnostics_channel").subscribe("child_process", (message) => {
    divertAsync((message as { process: ChildProcess }).process, rewire, channel);
  });
  const binding = syncBinding();
  if (binding) divertBinding(binding, rewire, channel);
  else divertSyncExports(rewire);
}

/** Rewrites a `stdio` option, and lists the positions that have become pipes for us to read. */
function rewireOption(stdio: SpawnOptions["stdio"], rewire: Rewire, mayCapture: boolean) {
  const captured: number[] = [];
  const entries: unknown[] = Array.isArray(stdio) ? stdio : [stdio, stdio, stdio];
  const rewired = entries.map((entry, position) => {
    const descriptor = entry === "inherit" ? position : ((entry as { fd?: number } | null)?.fd ?? entry);
    const rewiring = rewire(descriptor, position);
    if (rewiring === undefined) return entry;
    if (rewiring === "ignore") return "ignore";
    if (rewiring === "stderr" || !mayCapture) return 2;
    captured.push(position);
    return "pipe";
  });
  return { stdio: rewired as SpawnOptions["stdio"], captured };
}

function divertAsync(child: ChildProcess, rewire: Rewire, channel: SideChannel): void {
  const starter = child as ChildProcess & { spawn(options: SpawnOptions): unknown };
  const { spawn } = starter;
  starter.spawn = (options) => {
    // A detached child outlives the reader of its pipe.
    const { stdio, captured } = rewireOption(options.stdio, rewire, !options.detached);
    const result = spawn.call(child, { ...options, stdio });
    for (const position of captured) {
      child.stdio?.[position]?.on("data", channel.stray());
      if (position === 1) child.stdout = null;
      if (position === 2) child.stderr = null;
    }
    return result;
  };
}

/** The one place through which every synchronous spawn passes, even from a function that was imported earlier. */
function syncBinding(): SyncBinding | undefined {
  if (!isTestedNode()) return undefined;
  const { noDeprecation } = process;
  try {
    if (!noDeprecation) process.noDeprecation = true;
    return (process as unknown as { binding(name: string): SyncBinding }).binding("spawn_sync");
  } catch {
    // The permission model forbids it.
    return undefined;
  } finally {
    if (!noDeprecation) process.noDeprecation = false;
  }
}

function divertBinding(binding: SyncBinding, rewire: Rewire, channel: SideChannel): void {
  const { spawn } = binding;
  binding.spawn = (options) => {
    const rewirings = options.stdio.map(({ fd }, position) => rewire(fd, position));
    const stdio = options.stdio.map((entry, position) => {
      const rewiring = rewirings[position];
      if (rewiring === "capture") return { type: "pipe", readable: false, writable: true };
      return rewiring === "stderr" ? { type: "fd", fd: 2 } : rewiring ? { type: "ignore" } : entry;
    });
    // Output that the caller never meant to collect must not run into the caller's limit.
    const maxBuffer = rewirings.includes("capture") ? Number.POSITIVE_INFINITY : options.maxBuffer;
    const result = spawn.call(binding, { ...options, stdio, maxBuffer });
    for (const [position, rewiring] of rewirings.entries()) {
      if (rewiring !== "capture" || !result.output) continue;
      channel.stray()(result.output[position] ?? "");
      result.output[position] = null;
    }
    return result;
  };
}

/** Uses public API alone, at the cost of loading it. It misses a function that CommonJS code has already taken. */
function divertSyncExports(rewire: Rewire): void {
  const exports = process.getBuiltinModule("node:child_process");
  const divertArgument = (argument: unknown) => {
    const stdio = (argument as SpawnOptions | null)?.stdio;
    return stdio ? { ...(argument as object), stdio: rewireOption(stdio, rewire, false).stdio } : argument;
  };
  for (const name of ["spawnSync", "execSync", "execFileSync"] as const) {
    const original = exports[name] as (...args: unknown[]) => unknown;
    Object.assign(exports, { [name]: (...args: unknown[]) => original(...args.map(divertArgument)) });
  }
  process.getBuiltinModule("node:module").syncBuiltinESMExports();
}
