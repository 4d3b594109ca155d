import { rewirerOf } from "../../child-guard.js";
import type { Diversion } from "../../diversion.js";
import { bunFunctions } from "../../runtime.js";
import { currentSupervisor } from "../../supervisor.js";
import { track, trackChild } from "../tracking.js";
import { wrap } from "../wrapping.js";
import { Bun, type ShellOutput, type ShellPromise, type Subprocess } from "./api.js";
import { descriptorOf } from "./output.js";

interface SpawnOptions {
  cmd: string[];
  stdio?: unknown[];
  stdin?: unknown;
  stdout?: unknown;
  stderr?: unknown;
  terminal?: unknown;
}

type SpawnArguments = [SpawnOptions] | [string[], Partial<SpawnOptions>?];

const STREAMS = ["stdin", "stdout", "stderr"] as const;
/** After these, a shell command's output is the caller's and is not printed. */
const COLLECTORS = ["arrayBuffer", "blob", "bytes", "json", "lines", "quiet", "text"];

const spawned = new Set<number>();
const shells = new Map<ShellPromise, object>();

/** Rewires and tracks the children of `Bun.spawn` and `Bun.spawnSync`, on which `node:child_process` is built. */
export function guardSpawn(diversion: Diversion, onSpawn: () => void): void {
  const rewire = rewirerOf(diversion);

  function rewired([first, second]: SpawnArguments, defaults: unknown[]): SpawnOptions {
    const options = Array.isArray(first) ? { ...second, cmd: first } : { ...first };
    if (options.terminal) return options;
    const standIn = (entry: unknown, position: number) =>
      rewire(entry === "inherit" ? position : descriptorOf(entry)) ?? entry;
    const given = options.stdio ?? STREAMS.map((name) => options[name]);
    const all = Array.from({ length: Math.max(given.length, STREAMS.length) }, (_, position) => given[position]);
    const stdio = all.map((entry, position) => standIn(entry === undefined ? defaults[position] : entry, position));
    return { ...options, stdio };
  }

  wrap<SpawnArguments, Subprocess>(bunFunctions, "spawn", (call, args) => {
    const options = rewired(args, ["ignore", "pipe", "inherit"]);
    onSpawn();
    const child = call(options);
    spawned.add(child.pid);
    const end = trackChild(child, () => options.cmd[0]);
    child.exited.then(() => {
      end();
      spawned.delete(child.pid);
      diversion.catchUp();
    });
    return child;
  });
  wrap<SpawnArguments>(bunFunctions, "spawnSync", (call, args) => {
    const result = call(rewired(args, ["ignore", "pipe", "pipe"]));
    diversion.catchUp();
    return result;
  });
}

/**
 * Tracks the commands of `Bun.$`, which print to the descriptors 1 and 2 from native code. Where those do not lead to the
 * right place, the output is kept, and passed on when the command ends.
 */
export function guardShell(diversion: Diversion, onSpawn: () => void, areDescriptorsSwapped: boolean): void {
  const { prototype } = Bun.$.ShellPromise;
  const started = new WeakSet<ShellPromise>();
  const collected = new WeakSet<ShellPromise>();
  for (const name of COLLECTORS) {
    wrap<unknown[], unknown, ShellPromise>(prototype, name, (call, args, shell) => {
      if (args[0] !== false) collected.add(shell);
      return call(...args);
    });
  }

  function start(shell: ShellPromise): void {
    started.add(shell);
    const supervisor = currentSupervisor();
    const isMisled = !areDescriptorsSwapped || (supervisor.isCall && supervisor.collecting);
    const take = isMisled && !collected.has(shell) ? diversion.inlet(supervisor) : undefined;
    if (take) shell.quiet();
    onSpawn();
    shells.set(shell, supervisor);
    const end = track(() => ["child", "a shell command"], shellChildren);
    function onEnd(output: Partial<ShellOutput>): void {
      end();
      shells.delete(shell);
      diversion.catchUp();
      if (output.stdout) take?.(1, output.stdout);
      if (output.stderr) take?.(2, output.stderr);
    }
    Promise.prototype.then.call(shell, onEnd, onEnd);
  }

  wrap<unknown[], unknown, ShellPromise>(prototype, "then", (call, args, shell) => {
    if (!started.has(shell)) start(shell);
    return call(...args);
  });
}

/** Bun does not say which children are a shell command's. They are the rest, if no other run has a command going. */
function shellChildren(childrenOfProcess: readonly number[]): number[] {
  return new Set(shells.values()).size > 1 ? [] : childrenOfProcess.filter((pid) => !spawned.has(pid));
}
