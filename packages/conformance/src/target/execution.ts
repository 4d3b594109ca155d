import type { ChildProcess } from "node:child_process";
import { MAX_DOCUMENT_BYTES } from "@rungrad/manifest";
import { killTree, startTarget } from "./start.js";
import type { Target } from "./target.js";
import { TargetError } from "./target-error.js";

/** How long one run of a target may take, unless a caller says otherwise. */
const TIMEOUT_MS = 15_000;

/** How much one run of a target may print. */
const MAX_OUTPUT_BYTES = MAX_DOCUMENT_BYTES;

/** How long a stream may go on after its first output before it is interrupted. */
const INTERRUPT_DELAY_MS = 100;

/** How to run a target. */
export interface ExecutionOptions {
  env?: NodeJS.ProcessEnv;
  cwd?: string;
  /** `interrupt` sends SIGINT once it has printed, or after a third of its time. `leave` closes its stdout at once. */
  disturbance?: "interrupt" | "leave";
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
  signal: NodeJS.Signals | null;
  /** Whether it still ran when the `interrupt` was due. */
  interrupted: boolean;
  stdout: string;
  stderr: string;
  /** Why it was stopped, if it ran into a limit. */
  stopped?: string;
}

/** Runs a target to its end, and then ends what it started. On Windows that is found only while the target still runs. */
export async function execute(
  target: Target,
  argv: readonly string[],
  options: ExecutionOptions = {},
): Promise<Execution> {
  const { env, cwd, disturbance, holdStdin, timeoutMs = TIMEOUT_MS, signal } = options;
  signal?.throwIfAborted();
  const child = startTarget(target, argv, { env, cwd, stdio: [holdStdin ? "pipe" : "ignore", "pipe", "pipe"] });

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
  const timer = setTimeout(stop, timeoutMs, `did not finish within ${timeoutMs / 1000} s`);
  signal?.addEventListener("abort", kill);
  if (disturbance === "leave") child.stdout?.destroy();
  const interruption = disturbance === "interrupt" ? interruptSoon(child, timeoutMs / 3) : undefined;

  return new Promise<Execution>((resolve, reject) => {
    child.on("error", ({ code }: NodeJS.ErrnoException) => {
      const hint = "Check that it is executable, and that the interpreter on its first line exists.";
      reject(new TargetError("target_failed", `"${target.name}" cannot be started (${code}).`, hint));
    });
    child.on("exit", () => {
      kill();
      clearTimeout(timer);
    });
    child.on("close", (exitCode, endedBy) => {
      const ending = { exitCode, signal: endedBy, interrupted: interruption?.wasSent === true, stopped };
      if (signal?.aborted) reject(signal.reason);
      else resolve({ argv, ...ending, stdout: stdout(), stderr: stderr() });
    });
  }).finally(() => {
    clearTimeout(timer);
    signal?.removeEventListener("abort", kill);
  });
}

/** Sends SIGINT to the whole process group, as Ctrl+C does. */
function interruptSoon(child: ChildProcess, patienceMs: number): { wasSent: boolean } {
  const interruption = { wasSent: false };
  const send = () => {
    interruption.wasSent = true;
    killTree(child, "SIGINT");
    child.stdout?.resume();
  };
  let timer = setTimeout(send, patienceMs);
  child.stdout?.once("data", () => {
    if (interruption.wasSent || child.exitCode !== null || child.signalCode !== null) return;
    // A fast stream would reach the limit on output in the meantime.
    child.stdout?.pause();
    clearTimeout(timer);
    timer = setTimeout(send, INTERRUPT_DELAY_MS);
  });
  for (const event of ["exit", "error"]) child.once(event, () => clearTimeout(timer));
  return interruption;
}

/** How a run ended and the start of what it printed, for a person. */
export function summarize({ exitCode, signal, stdout, stderr, stopped }: Execution): string {
  const excerpt = (name: string, text: string) =>
    text === "" ? `${name} empty` : `${name} ${JSON.stringify(text.slice(0, 160))}${text.length > 160 ? "..." : ""}`;
  const ending = stopped ?? (exitCode === null ? `ended by ${signal}` : `exit ${exitCode}`);
  return [ending, excerpt("stdout", stdout), excerpt("stderr", stderr)].join(", ");
}
