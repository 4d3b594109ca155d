import { CliError, messageOf, type Reply } from "@rungrad/envelope";
import type { Run } from "../run/run.js";
import { readerLeft, writeWhole } from "./descriptor.js";
import { whenOnlyIdleHandlesRemain } from "./quiet-loop.js";
import type { SideChannel } from "./side-channel.js";
import { endBy, onFirstSignal, type Signal, stopListening } from "./signals.js";

/** How long idle handles may hold a finished run. */
const IDLE_MS = 1000;
/** How long a handler gets to clean up after a signal or a stray exception. */
const CLEAN_UP_MS = 2000;

/** Decides when the process ends, and with which one reply. */
export interface Lifetime {
  signal(): AbortSignal;
  throwIfStopped(): void;
  /** Takes the run's own reply. It is written when the event loop has drained, unless a fault comes first. */
  settle(reply: Reply): void;
  /** Takes something that went wrong beside the run. */
  fault(thrown: unknown): void;
  /** From now on stdout belongs to a protocol, and the reply must keep off it. */
  leaveStdout(): void;
}

export function superviseProcess(run: Run, channel: SideChannel): Lifetime {
  const exit = process.exit.bind(process);
  let controller: AbortController | undefined;
  let verdict: Reply | undefined;
  let interruption: Signal | undefined;
  let settled = false;
  let listening = false;
  let stopping = false;
  let finalCode: number | undefined;
  let ownsStdout = true;

  /** The first failure stands, and any failure replaces a success. */
  function failWith(thrown: unknown): Reply {
    if (!verdict?.exitCode) verdict = run.failure(thrown);
    return verdict;
  }

  function stop(reason: unknown): void {
    if (stopping) return;
    stopping = true;
    // A handler that never took the signal has no clean-up to wait for.
    const awaited = controller !== undefined;
    controller ??= new AbortController();
    controller.abort(reason);
    setTimeout(end, CLEAN_UP_MS).unref();
    whenOnlyIdleHandlesRemain(() => settled || !awaited, end);
  }

  function listen(): void {
    if (listening) return;
    listening = true;
    onFirstSignal((signal) => {
      const error = new CliError(`Interrupted by ${signal}.`, { code: "interrupted" });
      [interruption, verdict] = [signal, run.failure(error)];
      stop(error);
    });
  }

  function write(): number {
    if (listening) stopListening();
    if (Number(process.exitCode)) failWith(misbehaviour(`set process.exitCode to ${process.exitCode}`));
    const reply = verdict ?? failWith(misbehaviour("never finished: it awaits a promise that nothing can settle"));
    const exitCode = deliver(reply, channel, ownsStdout);
    return interruption ? endBy(interruption) : exitCode;
  }

  function end(): never {
    finalCode ??= write();
    // This comes after all other listeners, one of which might change the code.
    process.on("exit", () => {
      process.exitCode = finalCode;
    });
    return exit(finalCode);
  }

  function onExit(code: unknown): void {
    if (finalCode !== undefined) return;
    failWith(misbehaviour(`called process.exit(${code ?? ""})`));
    finalCode = write();
    process.exitCode = finalCode;
  }

  process.exit = (code) => {
    onExit(code);
    return end();
  };
  // Code that took the function earlier is caught here.
  process.on("exit", onExit);
  process.once("beforeExit", () => {
    if (!listening && process.listenerCount("beforeExit") === 0) return end();
    // One more turn of the loop delivers a signal that came during synchronous work, and lets other listeners finish.
    setImmediate(() => process.once("beforeExit", end));
  });
  // A listener cannot interrupt a busy loop, so a run that has no use for one keeps the system's prompt ending.
  if (run.json) listen();

  return {
    signal() {
      if (!stopping) listen();
      controller ??= new AbortController();
      return controller.signal;
    },
    throwIfStopped: () => controller?.signal.throwIfAborted(),
    settle(reply) {
      settled = true;
      verdict ??= reply;
      const since = Date.now();
      whenOnlyIdleHandlesRemain(
        () => Date.now() - since >= IDLE_MS - 50,
        (handles) => {
          channel.write(`warning: the command finished but left these open: ${handles.join(", ")}\n`);
          end();
        },
      );
    },
    fault(thrown) {
      // Whatever its own code, an error that nobody caught is a fault of the command, never of its input.
      failWith(thrown instanceof CliError ? new Error(thrown.message, { cause: thrown }) : thrown);
      stop(thrown);
    },
    leaveStdout() {
      ownsStdout = false;
    },
  };
}

function misbehaviour(deed: string): CliError {
  return new CliError(`The command ${deed}.`, { code: "internal" });
}

/** Writes a reply, and returns the exit code that tells the truth about it. */
function deliver({ stdout, stderr, exitCode }: Reply, channel: SideChannel, ownsStdout: boolean): number {
  channel.close(exitCode === 0);
  try {
    if (ownsStdout) writeWhole(1, stdout);
  } catch (error) {
    if (!readerLeft(error)) {
      channel.last(`error: The output could not be written: ${messageOf(error)}\n`);
      return exitCode || 1;
    }
  }
  channel.last(ownsStdout || exitCode === 0 ? stderr : stdout + stderr);
  return exitCode;
}
