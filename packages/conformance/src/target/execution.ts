import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { MAX_DOCUMENT_BYTES } from "@rungrad/manifest";
import type { Target } from "./target.js";
import { TargetError } from "./target-error.js";

/** How long one run of a target may take, unless a caller says otherwise. */
const TIMEOUT_MS = 15_000;

/** How much one run of a target may print. */
const MAX_OUTPUT_BYTES = MAX_DOCUMENT_BYTES;

/** How long to wait for a pipe that some escaped grandchild holds open. */
const PIPE_GRACE_MS = 500;

/** How to run a target. */
export interface ExecutionOptions {
  env?: NodeJS.ProcessEnv;
  /** Leaves stdin open and empty, so that a prompt waits. Otherwise stdin is at its end. */
  holdStdin?: boolean;
  timeoutMs?: number;
  signal?: AbortSignal;
}

/** One run of a target. */
export interface Execution {
  argv: readonly string[];
  /** Null if a signal ended it. */
  exitCode: number | null;
  stdout: string;
  stderr: string;
  /** Why it was stopped, if it ran into a limit. */
  stopped?: string;
}

/** Runs a target without a shell. However that ends, the target and the processes that it started are gone after it. */
export function execute(target: Target, argv: readonly string[], options: ExecutionOptions = {}): Promise<Execution> {
  const { env, holdStdin, timeoutMs = TIMEOUT_MS, signal } = options;
  signal?.throwIfAborted();
  const [program, ...leading] = target.launcher;
  const child = spawn(program, [...leading, ...argv], {
    env,
    stdio: [holdStdin ? "pipe" : "ignore", "pipe", "pipe"],
    detached: process.platform !== "win32",
  });

  let stopped: string | undefined;
  let size = 0;
  const kill = () => killTree(child);
  const stop = (reason: string) => {
    stopped ??= reason;
    kill();
  };
  const collect = (stream: ChildProcess["stdout"]) => {
    const chunks: Buffer[] = [];
    stream?.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size <= MAX_OUTPUT_BYTES) chunks.push(chunk);
      else stop(`printed more than ${MAX_OUTPUT_BYTES / 2 ** 20} MiB`);
    });
    return () => Buffer.concat(chunks).toString();
  };
  const [stdout, stderr] = [collect(child.stdout), collect(child.stderr)];
  let timer = setTimeout(stop, timeoutMs, `did not finish within ${timeoutMs / 1000} s`);
  signal?.addEventListener("abort", kill);

  return new Promise<Execution>((resolve, reject) => {
    child.on("error", ({ code }: NodeJS.ErrnoException) => {
      const hint = "Check that it is executable, and that the interpreter on its first line exists.";
      reject(new TargetError("target_failed", `"${target.name}" cannot be started (${code}).`, hint));
    });
    child.on("exit", () => {
      kill();
      clearTimeout(timer);
      timer = setTimeout(() => {
        for (const stream of child.stdio) stream?.destroy();
      }, PIPE_GRACE_MS);
    });
    child.on("close", (exitCode) => {
      if (signal?.aborted) reject(signal.reason);
      else resolve({ argv, exitCode, stdout: stdout(), stderr: stderr(), stopped });
    });
  }).finally(() => {
    clearTimeout(timer);
    signal?.removeEventListener("abort", kill);
  });
}

function killTree({ pid, exitCode }: ChildProcess): void {
  if (pid === undefined) return;
  try {
    if (process.platform !== "win32") process.kill(-pid, "SIGKILL");
    else if (exitCode === null) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"], { stdio: "ignore" });
  } catch {
    // Its process group is empty already.
  }
}

/** How a run ended and the start of what it printed, for a person. */
export function summarize({ exitCode, stdout, stderr, stopped }: Execution): string {
  const excerpt = (name: string, text: string) =>
    text === "" ? `${name} empty` : `${name} ${JSON.stringify(text.slice(0, 160))}${text.length > 160 ? "..." : ""}`;
  const ending = stopped ?? (exitCode === null ? "ended by a signal" : `exit ${exitCode}`);
  return [ending, excerpt("stdout", stdout), excerpt("stderr", stderr)].join(", ");
}
