import type { ChildProcess } from "node:child_process";
import { killTree, startTarget, type Target } from "@rungrad/conformance";
import { type BaseContext, CliError, UsageError } from "@rungrad/core";
import { asCliError } from "../targets/errors.js";

export const MAX_STDOUT_MEBIBYTES = 64;
/** A failure's report is the end of stderr. */
const MAX_STDERR_LENGTH = 4 * 2 ** 20;

/** What to run. */
export interface Invocation {
  target: Target;
  argv: readonly string[];
  stdin: string | undefined;
  /** It may change something, so it is never ended only for printing too much. */
  mayChange: boolean;
  onStderr?(text: string): void;
}

/** How a run of a target ended. */
export interface Ending {
  /** Null if a signal ended it. */
  exitCode: number | null;
  signal: NodeJS.Signals | null;
  /** There is none if it was over the limit. */
  stdout: Buffer | undefined;
  /** Its end, if it was long. */
  stderr: string;
}

/**
 * Runs a target for one call. A call that is stopped sends it and its children SIGTERM, and its clean-up SIGKILL. What a
 * finished command leaves in the background, such as a daemon, is left to run.
 */
export async function runChild(context: BaseContext, invocation: Invocation): Promise<Ending> {
  const { stdin, mayChange, onStderr } = invocation;
  const { signal } = context;
  signal.throwIfAborted();
  const child = await started(context, invocation);
  // A call that is stopped signals each child that keeps the event loop alive. Many programs drop their work at a second
  // signal, so this child gets only the one below, and a timer keeps the loop alive in its place.
  child.unref();
  const keepAlive = setInterval(() => {}, 60_000);

  // Windows has no signal that would let a change finish.
  const stop = () => (mayChange && process.platform === "win32" ? undefined : killTree(child, "SIGTERM"));
  signal.addEventListener("abort", stop);
  if (signal.aborted) stop();
  context.onClose(() => signal.aborted && killTree(child));

  // A child need not read its input.
  child.stdin?.on("error", () => {}).end(stdin);
  const stdout = collectStdout(child, () => mayChange || killTree(child));
  let stderr = "";
  child.stderr?.setEncoding("utf8").on("data", (text: string) => {
    onStderr?.(text);
    stderr += text;
    if (stderr.length > 2 * MAX_STDERR_LENGTH) stderr = stderr.slice(-MAX_STDERR_LENGTH);
  });

  return new Promise((resolve) => {
    child.on("close", (exitCode, endedBy) => {
      clearInterval(keepAlive);
      signal.removeEventListener("abort", stop);
      resolve({ exitCode, signal: endedBy, stdout: stdout(), stderr });
    });
  });
}

async function started({ env }: BaseContext, { target, argv, stdin }: Invocation): Promise<ChildProcess> {
  try {
    const child = startTarget(target, argv, { env, stdio: [stdin === undefined ? "ignore" : "pipe", "pipe", "pipe"] });
    if (child.pid === undefined) await new Promise((_, reject) => child.on("error", reject));
    return child;
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === "E2BIG" || code === "ENAMETOOLONG") throw new UsageError("The input is too long for a command line.");
    if (!syscall) throw asCliError(error);
    throw new CliError(`"${target.name}" cannot be started (${code}). Nothing was changed.`, { code: "target_failed" });
  }
}

function collectStdout(child: ChildProcess, onOverflow: () => void): () => Buffer | undefined {
  let chunks: Buffer[] | undefined = [];
  let size = 0;
  child.stdout?.on("data", (chunk: Buffer) => {
    size += chunk.length;
    chunks?.push(chunk);
    if (!chunks || size <= MAX_STDOUT_MEBIBYTES * 2 ** 20) return;
    chunks = undefined;
    onOverflow();
  });
  return () => chunks && Buffer.concat(chunks);
}
