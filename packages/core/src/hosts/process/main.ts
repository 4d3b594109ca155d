import { createRedactor, messageOf } from "@rungrad/envelope";
import { type CliSource, noteCli, runCommandLine } from "../../app/command-line.js";
import { holdsLogs } from "../../app/reply.js";
import { formatOf } from "../../argv/parse.js";
import { cleanUpAtOnce } from "../../pipeline/clean-up.js";
import { logSafely } from "../../text/safe-text.js";
import { guardChildren } from "./child-guard.js";
import { guardConsole } from "./console-guard.js";
import { guardDescriptors } from "./descriptor-guard.js";
import { isOwnWrite, openStdin, terminalOf } from "./descriptors.js";
import { createDiversion } from "./diversion.js";
import { watchEmitters } from "./emitter-hook.js";
import { leave, type Process, prepareReply, writeReply } from "./ending.js";
import { watchFileJobs } from "./file-jobs.js";
import { watchFetches, watchTimers } from "./ledger.js";
import { isTestedNode, nativeBinding } from "./node-internals.js";
import { isNode } from "./runtime.js";
import { onFirstSignal, type Signal } from "./signals.js";
import { pointIntoSource } from "./source-stack.js";
import { createStderr } from "./stderr.js";
import { createStdout } from "./stdout.js";
import { guardStreams } from "./stream-guard.js";
import {
  createSupervisor,
  currentSupervisor,
  findSupervisorsBy,
  type Interruption,
  interrupt,
  misbehaviour,
  recordThing,
  reportFault,
  supervise,
} from "./supervisor.js";
import { divertWorkers } from "./worker-guard.js";

/**
 * Runs a CLI as this process: one reply on stdout, all else on stderr, and an exit code that agrees. Give it a loader,
 * `runMain(() => import("./cli.js"))`, to have the guards in place before the CLI's own imports run.
 */
export function runMain(source: CliSource): void {
  runGuarded(source, isNode ? guardNode : (state, onSpawn) => guardLate(state, onSpawn, source));
}

/** Puts a runtime's guards in place. If it gives a promise, the run waits for that. */
type Guard = (state: Process, onSpawn: () => void) => void | Promise<void>;

export function runGuarded(source: CliSource, guard: Guard): void {
  const argv = process.argv.slice(2);
  const state = createProcess(argv);
  const { supervisor } = state;
  findSupervisorsBy(() => supervisor);
  watchEmitters(recordThing);
  process.on("uncaughtException", onFault).on("unhandledRejection", onFault);
  const end = guardExit(state);
  // A listener cannot interrupt a busy loop, so a run that has no use for one keeps the system's prompt ending.
  if (supervisor.run.format !== "text") catchSignals(state);
  const guarding = guard(state, () => catchSignals(state));

  const run = () => runCommandLine(supervisor.run, source, argv);
  const execution = (guarding ? guarding.then(run) : run()).then((outcome) => prepareReply(state, outcome));
  supervise(supervisor, execution).then(end);
}

function createProcess(argv: readonly string[]): Process {
  const redactor = createRedactor();
  const stderr = createStderr(redactor, () => !supervisor.isServing && holdsLogs(supervisor.run));
  const stdout = createStdout(() => {
    interrupt(supervisor, { message: "The reader of the output has left.", signal: "SIGTERM", isReaderLeaving: true });
  });
  const diversion = createDiversion(stdout, stderr);
  const supervisor = createSupervisor(
    {
      env: process.env,
      isWindows: process.platform === "win32",
      redactor,
      log(line) {
        diversion.catchUp();
        stderr.write(`${line}\n`);
      },
      terminal: terminalOf,
      status: stderr.status,
      stdin: openStdin,
      pointIntoSource,
      write(chunk) {
        // On a terminal, the progress line would be left standing in front of it.
        stderr.status("");
        return stdout.write(chunk);
      },
      catchSignals: () => catchSignals(state),
      watchTimers: () => watchTimers(recordThing),
    },
    formatOf(argv),
  );
  const state: Process = { supervisor, stdout, stderr, diversion };
  return state;
}

function guardNode({ diversion, supervisor }: Process, onSpawn: () => void): void {
  guardStreams(diversion);
  const files = isTestedNode() ? nativeBinding("fs") : undefined;
  guardDescriptors(files, () => !isOwnWrite(), diversion.inlet());
  if (files && "ReadFileJob" in files) watchFileJobs(files, recordThing);
  divertWorkers(diversion.inlet(supervisor));
  guardChildren(diversion, onSpawn);
  watchFetches(recordThing);
}

/**
 * For a bundle that was made for Node and runs on Bun or Deno, whose guards are in a file of their own. The rest of the
 * caller's file runs before that has loaded, so the usual ways to print are guarded at once.
 */
function guardLate(state: Process, onSpawn: () => void, source: CliSource): Promise<void> {
  if (typeof source !== "function") noteCli(state.supervisor.run, source);
  guardStreams(state.diversion);
  guardConsole();
  guardDescriptors(undefined, () => !isOwnWrite(), state.diversion.inlet());
  return import("./runtimes/guards.js").then(({ guardRuntime }) => guardRuntime(state, onSpawn)).catch(onFault);
}

function catchSignals(state: Process): void {
  if (state.isListening) return;
  state.isListening = true;
  const { supervisor } = state;
  function note(signal: Signal): void {
    state.signal = signal;
    supervisor.interruption = { message: `Interrupted by ${signal}.`, signal };
  }
  onFirstSignal(note, () => interrupt(supervisor, supervisor.interruption as Interruption));
}

/** A fault outside every call is no reason for a server to stop answering. */
function onFault(thrown: unknown): void {
  const supervisor = currentSupervisor();
  if (supervisor.isServing && !supervisor.isCall) logSafely(supervisor.run.host, `error: ${messageOf(thrown)}`);
  else reportFault(supervisor, thrown);
}

/** Makes every way out of the process pass through the reply. Returns the function that ends it. */
function guardExit(state: Process): () => never {
  const exit = process.exit.bind(process);
  let isExiting = false;

  function end(): never {
    writeReply(state);
    if (isExiting) return exit(leave(state));
    isExiting = true;
    // This comes after all other listeners, which may still print, or change the code.
    process.on("exit", () => {
      process.exitCode = leave(state);
    });
    return exit(state.exitCode);
  }

  process.exit = (code) => {
    if (state.exitCode !== undefined) return end();
    const error = misbehaviour(`called process.exit(${code ?? ""})`);
    const supervisor = currentSupervisor();
    onFault(error);
    // Throwing is the only way to let the event loop go on, for other calls or for clean-up that is async.
    if (supervisor.isServing || !cleanUpAtOnce(supervisor.run)) throw error;
    return end();
  };
  // Code that took the function earlier is caught here.
  process.on("exit", (code) => {
    if (state.exitCode !== undefined) return;
    reportFault(state.supervisor, misbehaviour(`called process.exit(${code})`));
    cleanUpAtOnce(state.supervisor.run);
    writeReply(state);
    process.exitCode = leave(state);
  });
  return end;
}
