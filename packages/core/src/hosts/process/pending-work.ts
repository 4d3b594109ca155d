import { warn } from "../../pipeline/run.js";
import { logSafely } from "../../text/safe-text.js";
import { pause } from "./event-loop.js";
import { hasFileRequests, watchFileRequests } from "./file-requests.js";
import { type OpenThing, openThings } from "./open-things.js";
import { runtime } from "./runtime.js";
import { isStopped, type Supervisor } from "./supervisor.js";

/** How long idle things may hold a finished run, and how long work goes on before the run says what it waits for. */
const PATIENCE_MS = 1000;
/** Work such as compression shows nowhere while it runs, so one look between two steps proves nothing. */
const QUIET_MS = 150;
const POLL_MS = 25;

/** The runtimes' names for what keeps the event loop alive. */
const RESOURCES: [pattern: RegExp, name: string][] = [
  [/Timeout|Immediate/, "a timer"],
  [/Server|Listener/, "a server"],
  [/Socket|Pipe|UDP|Client|Connection/, "a socket or a pipe"],
  [/Process|Subprocess|Shell/, "a child process"],
  [/FSEvent|Watcher/, "a file watcher"],
  [/MessagePort|BroadcastChannel|Worker/, "a worker's port"],
  [/TTY/, "the terminal"],
];

/** The names of what a run has under way, of the given kinds. File operations always count. */
export function workOf(supervisor: Supervisor, kinds: readonly OpenThing["kind"][]): string[] {
  watchFileRequests();
  const names = openThings(supervisor.ledger).flatMap(({ kind, name }) => (kinds.includes(kind) ? name : []));
  return [...new Set([...names, ...(hasFileRequests(supervisor) ? ["a file operation"] : [])])];
}

/** Waits for as long as a run has work under way, and for one second of all else. It never holds the process itself. */
export async function outlastWork(supervisor: Supervisor): Promise<void> {
  const { run, isCall } = supervisor;
  // After a failure there is no success to be sure of, and a child or a timer could hold it for ever.
  const kinds: OpenThing["kind"][] = run.thrown ? ["transfer"] : ["transfer", "child", "worker"];
  if (run.applied === true && !run.thrown) kinds.push("timer");
  // A rejection that nobody handles is reported only after this.
  if (isCall) await new Promise(setImmediate);

  const start = Date.now();
  const clock = { lastLook: start, lastWork: start, idleFor: 0, hasSaid: false };
  while (!isStopped(supervisor)) {
    const now = Date.now();
    const work = workOf(supervisor, kinds);
    const idle = work.length > 0 ? [] : idleOf(supervisor);
    if (isCall && work.length + idle.length === 0) return;

    if (work.length > 0) clock.lastWork = now;
    else clock.idleFor += now - clock.lastLook;
    clock.lastLook = now;
    if (work.length > 0 && !clock.hasSaid && now - start >= PATIENCE_MS) {
      clock.hasSaid = true;
      if (!run.presenters.some(({ quiet }) => quiet)) logSafely(run.host, `Waiting for ${work.join(", ")}.`);
    }
    if (idle.length > 0 && clock.idleFor >= PATIENCE_MS && now - clock.lastWork >= QUIET_MS) {
      return warn(run, { code: "left_open", message: `The command finished, but left open: ${idle.join(", ")}.` });
    }
    // Short work should not hold a call up for a whole round.
    await pause(Math.min(POLL_MS, 1 + now - start));
  }
}

function idleOf({ ledger, isCall }: Supervisor): string[] {
  const plainName = (resource: string) => RESOURCES.find(([pattern]) => pattern.test(resource))?.[1] ?? resource;
  const resources = runtime.activeResources ?? process.getActiveResourcesInfo;
  // No list of resources has a worker that does not listen to its port.
  const names = openThings(ledger).flatMap(({ kind, name }) => (isCall || kind === "worker" ? name : []));
  return [...new Set([...names, ...(isCall ? [] : resources().map(plainName))])];
}
