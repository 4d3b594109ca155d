import { type ChildProcess, type SpawnOptions, spawnSync } from "node:child_process";
import { join } from "node:path";
import spawn from "cross-spawn";
import { checkBatchArguments, isBatchFile } from "./batch-file.js";
import type { Target } from "./target.js";

const isWindows = process.platform === "win32";

/** How long to wait for a pipe that a background process of the child holds open. */
const PIPE_GRACE_MS = 500;

/**
 * Starts a target so that `killTree` can end it. Each argument reaches it exactly, and no shell reads one as a command.
 * Its pipes close soon after it exits, even if a process that it started holds them.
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
  const options = { env: { ...env, ...modules }, cwd, stdio, detached: !isWindows, windowsHide: true };
  const child = spawn(program, words, options);
  child.on("exit", () => closePipesSoon(child));
  return child;
}

function closePipesSoon(child: ChildProcess): void {
  const closePipes = () => {
    for (const stream of child.stdio) stream?.destroy();
  };
  // An immediate runs after the pipes have been read once more, however busy the process has been.
  const timer = setTimeout(() => setImmediate(closePipes), PIPE_GRACE_MS);
  child.on("close", () => clearTimeout(timer));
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
