import { CliError, type Outcome } from "@rungrad/envelope";
import type { Host } from "../../model/host.js";
import type { Format } from "../../model/plugin.js";
import { cleanUp } from "../../pipeline/clean-up.js";
import { beginRun, type Run } from "../../pipeline/run.js";
import { pause, unlessLoopEmpties } from "./event-loop.js";
import { createLedger, type Ledger, record } from "./ledger.js";
import type { Relay } from "./relay.js";
import type { Signal } from "./signals.js";

/** Most runs have nothing left to wait for, and the event loop has drained long before this. */
const FIRST_LOOK_MS = 50;

/** Why a run is stopped from outside. */
export interface Interruption {
  message: string;
  /** What the run's children get. */
  signal: Signal;
  /** Nobody wants the rest of the output, which is no failure unless it cuts a change short. */
  isReaderLeaving?: boolean;
}

/** Sees one run through to a true outcome, whatever its handler does and whatever happens to it. */
export interface Supervisor {
  run: Run;
  ledger: Ledger;
  /** The run is the server, or one of its calls, so stdin and stdout belong to a protocol. */
  isServing: boolean;
  /** The run is one of a server's calls, and shares the event loop with others. */
  isCall: boolean;
  /** A raw command prints straight to stdout, or into a result. */
  ownsStdout?: boolean;
  collecting?: { collect(bytes: Uint8Array): void; relay?: Relay };
  /** There once someone has asked for the signal, or the run has been stopped. */
  controller?: AbortController;
  /** A handler that never took the signal has no reason to finish soon. */
  hasTakenSignal?: boolean;
  /** What the command came to by itself. */
  outcome?: Outcome;
  interruption?: Interruption;
  /** The first thing that went wrong beside the handler. */
  fault?: { thrown: unknown };
  stopped: Promise<void>;
  markStopped(): void;
  workDone?: Promise<void>;
}

/** What a host supplies by itself. The supervisor adds the rest. */
export type Surroundings = Omit<Host, "signal" | "throwIfStopped" | "lendStdout" | "workDone">;

let findCurrent: () => Supervisor;

/** The supervisor of the code that is running now. */
export function currentSupervisor(): Supervisor {
  return findCurrent();
}

/** Puts a thing into the ledger of the code that is running now. */
export function recordThing(thing: object): void {
  record(currentSupervisor().ledger, thing);
}

export function findSupervisorsBy(find: () => Supervisor): void {
  findCurrent = find;
}

interface SignalSource {
  takeSignal(): AbortSignal;
}

/** All hosts share this getter, so that they have one shape. */
const SIGNAL = {
  enumerable: true,
  get(this: SignalSource) {
    return this.takeSignal();
  },
};

export function createSupervisor(surroundings: Surroundings, format: Format, isCall = false): Supervisor {
  const members: Omit<Host, "signal"> & SignalSource = {
    takeSignal() {
      if (!isStopped(supervisor)) surroundings.catchSignals?.();
      supervisor.hasTakenSignal = true;
      supervisor.controller ??= new AbortController();
      return supervisor.controller.signal;
    },
    throwIfStopped: () => supervisor.controller?.signal.throwIfAborted(),
    lendStdout(collect) {
      if (collect) supervisor.collecting = { collect };
      else supervisor.ownsStdout = true;
    },
    async workDone() {
      await waitForWork(supervisor);
      supervisor.collecting?.relay?.catchUp();
    },
    ...surroundings,
  };
  const host = Object.defineProperty(members, "signal", SIGNAL) as typeof members & Host;
  let markStopped = () => {};
  const stopped = new Promise<void>((resolve) => {
    markStopped = resolve;
  });
  const run = beginRun(host, format);
  const supervisor: Supervisor = { run, ledger: createLedger(), isServing: isCall, isCall, stopped, markStopped };
  return supervisor;
}

export function isStopped({ interruption, fault }: Supervisor): boolean {
  return interruption !== undefined || fault !== undefined;
}

/** Stops a run from outside. A signal says more than a reader's leaving, and so takes its place. */
export function interrupt(supervisor: Supervisor, interruption: Interruption): void {
  if (!supervisor.interruption || supervisor.interruption.isReaderLeaving) supervisor.interruption = interruption;
  stop(supervisor, new CliError(interruption.message, { code: "interrupted" }));
}

/** Stops a run for something that went wrong beside its handler. */
export function reportFault(supervisor: Supervisor, thrown: unknown): void {
  supervisor.fault ??= { thrown };
  supervisor.run.hasFault = true;
  stop(supervisor, thrown);
}

/** The fault of a command that did what no command may. */
export function misbehaviour(deed: string): Error {
  return new CliError(`The command ${deed}.`, { code: "internal" });
}

function stop(supervisor: Supervisor, reason: unknown): void {
  supervisor.controller ??= new AbortController();
  supervisor.controller.abort(reason);
  supervisor.markStopped();
}

/** Waits for a run's handler and for the work that it left, or winds it down if it is stopped. It never rejects. */
export async function supervise(supervisor: Supervisor, execution: Promise<Outcome>): Promise<void> {
  const { run, stopped } = supervisor;
  const finished = execution.then((outcome) => {
    supervisor.outcome = outcome;
  });
  if (!(await unlessLoopEmpties(Promise.race([finished, stopped])))) {
    reportFault(supervisor, misbehaviour("never finished: it awaits a promise that nothing can settle"));
  }
  if (!isStopped(supervisor)) await waitForWork(supervisor);
  // Work that was not awaited may have added some.
  if (!isStopped(supervisor) && run.closers.length > 0) await unlessLoopEmpties(Promise.race([cleanUp(run), stopped]));
  if (isStopped(supervisor)) {
    await import("./wind-down.js").then(({ windDown }) => windDown(supervisor, finished)).catch(() => {});
  }
}

/** Node resolves an `import()` anew each time, and a server comes here for every call. */
let pendingWork: typeof import("./pending-work.js") | undefined;

function waitForWork(supervisor: Supervisor): Promise<void> {
  const look = async () => {
    if (!supervisor.isCall) await pause(FIRST_LOOK_MS);
    pendingWork ??= await import("./pending-work.js");
    await pendingWork.outlastWork(supervisor);
  };
  const report = (thrown: unknown) => reportFault(supervisor, thrown);
  supervisor.workDone ??= unlessLoopEmpties(Promise.race([look().catch(report), supervisor.stopped])).then(() => {});
  return supervisor.workDone;
}
