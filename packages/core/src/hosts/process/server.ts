import { messageOf, type Outcome } from "@rungrad/envelope";
import { execute } from "../../app/execute.js";
import { failureOf } from "../../app/failure.js";
import { withWarnings } from "../../app/reply.js";
import type { Given } from "../../model/given.js";
import type { Host } from "../../model/host.js";
import type { Route } from "../../model/route.js";
import { routeRun } from "../../pipeline/context.js";
import type { RoutedRun } from "../../pipeline/run.js";
import { logSafely } from "../../text/safe-text.js";
import { keepEventsInCalls } from "./call-events.js";
import { watchFileRequests } from "./file-requests.js";
import { finalOutcome } from "./final-outcome.js";
import { watchTimers } from "./ledger.js";
import { runtime } from "./runtime.js";
import { takeStdinFromHandlers } from "./stdin-guard.js";
import {
  createSupervisor,
  currentSupervisor,
  findSupervisorsBy,
  type Interruption,
  interrupt,
  misbehaviour,
  recordThing,
  type Supervisor,
  supervise,
} from "./supervisor.js";
import { graceSecondsOf } from "./wind-down.js";

/** After their own grace, calls may take this long over their clean-up. */
const MARGIN_SECONDS = 3;

/** One call of a command by a protocol's client. */
export interface Call extends Pick<Host, "log" | "progress"> {
  route: Route;
  /** Gives what the caller gave. It may throw a usage error. */
  read(): { given: Given; stdin?: string };
  /** Aborts when the client cancels the call. */
  signal: AbortSignal;
}

/** A process that serves calls over its stdin and stdout. */
export interface Server {
  input: NodeJS.ReadableStream;
  /** The only way to stdout. A promise means that the client has yet to read it. */
  write: Host["write"];
  /** Runs a call under the rules of a whole process, but so that it can fail only itself. It never rejects. */
  call(call: Call): Promise<Outcome>;
}

/** Gives stdin and stdout to a protocol. From then on a stray exception or `process.exit` fails only its own call. */
export function startServing(serverRun: RoutedRun): Server {
  // A run in memory has no streams to give away.
  if (!serverRun.host.workDone) throw new Error("A server needs a process of its own, started by runMain.");
  const main = currentSupervisor();
  const { AsyncLocalStorage } = process.getBuiltinModule("node:async_hooks");
  const calls = new AsyncLocalStorage<Supervisor>();
  const running = new Set<Supervisor>();
  main.isServing = true;
  findSupervisorsBy(() => calls.getStore() ?? main);
  watchTimers(recordThing);
  keepEventsInCalls();
  watchFileRequests(blameExitCode);
  const input = takeStdinFromHandlers(() => calls.getStore());
  runtime.startServing?.(blameExitCode);

  serverRun.host.signal.addEventListener("abort", () => {
    serverRun.graceSeconds = Math.max(0, ...[...running].map(({ run }) => graceSecondsOf(run))) + MARGIN_SECONDS;
    for (const supervisor of running) interrupt(supervisor, main.interruption as Interruption);
  });

  async function call({ route, read, signal, log, progress }: Call): Promise<Outcome> {
    const { env, redactor, pointIntoSource } = serverRun.host;
    let stdin = "";
    const surroundings = {
      env,
      redactor,
      pointIntoSource,
      log,
      progress,
      stdin: () => [Buffer.from(stdin)],
      write: () => undefined,
    };
    const supervisor = createSupervisor(surroundings, "json", true);
    const run = Object.assign(supervisor.run, { cli: route.tree.cli, route });
    const cancel = () => interrupt(supervisor, { message: "The call was cancelled.", signal: "SIGTERM" });
    if (signal.aborted || main.interruption) cancel();
    signal.addEventListener("abort", cancel);

    async function start(): Promise<Outcome> {
      try {
        const request = read();
        stdin = request.stdin ?? "";
        return await execute(routeRun(run, route, request.given));
      } catch (thrown) {
        return failureOf(run, thrown);
      }
    }

    running.add(supervisor);
    await calls.run(supervisor, () => supervise(supervisor, start()));
    // Without async hooks it may still be set, and whose it is can be told only of a call that is alone.
    calls.run(running.size === 1 ? supervisor : main, blameExitCode);
    running.delete(supervisor);
    signal.removeEventListener("abort", cancel);
    supervisor.collecting?.relay?.close();
    supervisor.collecting = undefined;
    const outcome = withWarnings(run, finalOutcome(supervisor));
    reportLateFault(supervisor, serverRun.host);
    return outcome;
  }

  return { input, write: serverRun.host.write, call };
}

/** `process.exitCode` is one for all calls, so it is looked at after every callback, while it is clear whose that was. */
function blameExitCode(): void {
  const code = runtime.exitCodeHolder.exitCode;
  if (!Number(code)) return;
  process.exitCode = 0;
  const supervisor = currentSupervisor();
  const error = misbehaviour(`set process.exitCode to ${code}`);
  if (supervisor.isCall) supervisor.fault ??= { thrown: error };
}

function reportLateFault(supervisor: Supervisor, host: Host): void {
  supervisor.fault = undefined;
  supervisor.markStopped = () => {
    if (supervisor.fault) logSafely(host, `error after its call had ended: ${messageOf(supervisor.fault.thrown)}`);
    supervisor.fault = undefined;
  };
}
