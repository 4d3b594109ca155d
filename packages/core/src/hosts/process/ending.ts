import { messageOf, type Outcome, type Reply } from "@rungrad/envelope";
import { replyOf } from "../../app/reply.js";
import { readerLeft, writeWhole } from "./descriptors.js";
import type { Diversion } from "./diversion.js";
import { finalOutcome } from "./final-outcome.js";
import { runtime } from "./runtime.js";
import { endBy, type Signal, stopListening } from "./signals.js";
import type { Stderr } from "./stderr.js";
import type { Stdout } from "./stdout.js";
import { misbehaviour, type Supervisor } from "./supervisor.js";
import { catchUpWithWorkers } from "./worker-guard.js";

/** The streams of the process, and the run that it is for. */
export interface Process {
  supervisor: Supervisor;
  stdout: Stdout;
  stderr: Stderr;
  diversion: Diversion;
  isListening?: boolean;
  /** The signal that has come, by which the process will end. */
  signal?: Signal;
  /** The reply as it was when the command finished, before work that was not awaited could change the result. */
  prepared?: { outcome: Outcome; warnings: number; reply: Reply };
  /** There once the reply has been written. */
  exitCode?: number;
}

export function prepareReply(state: Process, outcome: Outcome): Outcome {
  const { run } = state.supervisor;
  const reply = replyOf(run, outcome);
  state.prepared = { outcome, reply, warnings: run.warnings.size };
  return outcome;
}

/** Writes the one reply, unless that has been done. */
export function writeReply(state: Process): void {
  if (state.exitCode !== undefined) return;
  const { supervisor, stdout, stderr, prepared } = state;
  const { run } = supervisor;
  // From here on a signal ends the process at once, even while a reader keeps the write waiting.
  if (state.isListening) stopListening();
  catchUp(state);
  const { exitCode } = runtime.exitCodeHolder;
  if (Number(exitCode)) supervisor.fault ??= { thrown: misbehaviour(`set process.exitCode to ${exitCode}`) };

  const outcome = finalOutcome(supervisor);
  const canWrite = !supervisor.isServing && stdout.state() === "ready";
  // What cannot go to stdout is told on stderr, if it is a failure.
  if (!canWrite && !outcome.ok) run.format = "text";
  const isPrepared = canWrite && prepared?.outcome === outcome && prepared.warnings === run.warnings.size;
  const reply = isPrepared ? prepared.reply : replyOf(run, outcome);
  state.exitCode = reply.exitCode;
  stderr.close(reply.exitCode === 0);
  try {
    if (canWrite) writeWhole(1, reply.stdout);
    stderr.last(reply.stderr);
  } catch (error) {
    stderr.last(readerLeft(error) ? reply.stderr : `error: The output could not be written: ${messageOf(error)}\n`);
    if (!readerLeft(error)) state.exitCode ||= 1;
  }
  // What is printed from now on must not follow the reply on stdout.
  supervisor.collecting = undefined;
}

/** The last thing that the process does, after every other listener for its exit. Returns the exit code. */
export function leave(state: Process): number {
  catchUp(state);
  state.stderr.close(state.exitCode === 0);
  return state.signal ? endBy(state.signal) : (state.exitCode as number);
}

function catchUp({ diversion }: Process): void {
  catchUpWithWorkers();
  diversion.catchUp();
}
