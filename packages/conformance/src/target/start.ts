import { type ChildProcess, type SpawnOptions, spawnSync } from "node:child_process";
import { join } from "node:path";
import spawn from "cross-spawn";
import { checkBatchArguments, isBatchFile } from "./batch-file.js";
import type { Target } from "./target.js";

const isWindows = process.platform === "win32";

/**
 * Starts a target so that `killTree` can end it. Each argument reaches it exactly, and no shell reads one as a command.
 * Throws a `TargetError` with the code `usage` for an argument that a batch file could not be given safely.
 */
export function startTarget(
  target: Target,
  argv: readonly string[],
  { env = process.env, cwd, stdio }: Pick<SpawnOptions, "env" | "cwd" | "stdio"> = {},
): ChildProcess {
  const [program, ...leading] = target.launcher;
  const words = [...leading, ...argv];
  if (isBatchFile(program)) checkBatchArguments(program, words);
  const modules = target.nodePath && { NODE_PATH: [target.nodePath, env.NODE_PATH].filter(Boolean).join(";") };
  return spawn(program, words, { env: { ...env, ...modules }, cwd, stdio, detached: !isWindows, windowsHide: true });
}

/** Signals a started target and all that it started. Windows has no signals, and there it ends them at once. */
export function killTree(child: ChildProcess, signal: NodeJS.Signals = "SIGKILL"): void {
  const { pid, exitCode, signalCode } = child;
  if (pid === undefined) return;
  if (isWindows) {
    // The id of a process that has ended may be another's by now.
    if (exitCode !== null || signalCode !== null) return;
    // A bare name would be looked for in the current folder first.
    const taskkill = join(process.env.SystemRoot ?? "C:\\Windows", "System32", "taskkill.exe");
    spawnSync(taskkill, ["/pid", String(pid), "/t", "/f"], { stdio: "ignore", windowsHide: true });
    return void child.kill();
  }
  try {
    process.kill(-pid, signal);
  } catch {
    // Its process group is empty already.
  }
}
