import { cleanUp } from "../../pipeline/clean-up.js";
import { type Run, warn } from "../../pipeline/run.js";
import { isTerminal } from "./descriptors.js";
import { pause, unlessLoopEmpties } from "./event-loop.js";
import { type OpenThing, openThings } from "./open-things.js";
import { workOf } from "./pending-work.js";
import { signalTrees } from "./process-tree.js";
import type { Supervisor } from "./supervisor.js";

const CHANGE_GRACE_SECONDS = 10;
const CLEAN_UP_SECONDS = 2;
const POLL_MS = 10;
/** The longest wait that a timer can hold. */
const MAX_TIMER_MS = 2 ** 31 - 1;

/** How long a run that is stopped gets to finish. */
export function graceSecondsOf({ graceSeconds, applied }: Run): number {
  return graceSeconds ?? (applied === false ? CLEAN_UP_SECONDS : CHANGE_GRACE_SECONDS);
}

/** Gives a run that has been stopped its time to finish: first the handler, then the clean-up, then all other work. */
export async function windDown(supervisor: Supervisor, finished: Promise<void>): Promise<void> {
  const { run, interruption } = supervisor;
  const deadline = Date.now() + graceSecondsOf(run) * 1000;
  const hadLeftChild = run.applied === true && openThings(supervisor.ledger).some(({ kind }) => kind === "child");
  const signalled = new WeakSet<object>();
  function signalChildren(): void {
    const children = openThings(supervisor.ledger).filter(
      ({ kind, thing }) => kind === "child" && !signalled.has(thing),
    );
    for (const { thing } of children) signalled.add(thing);
    if (interruption)
      signalTrees(
        children.map(({ thing }) => thing),
        interruption.signal,
      );
  }
  // Ctrl-C has reached the children already, and many programs take a second one as an order to drop everything.
  if (interruption?.signal !== "SIGINT" || !([0, 1, 2] as const).some(isTerminal)) signalChildren();

  const hasBegunChange = run.applied !== false;
  if (supervisor.hasTakenSignal || hasBegunChange || run.graceSeconds !== undefined) await until(finished, deadline);
  await until(cleanUp(run), Math.max(deadline, Date.now() + CLEAN_UP_SECONDS * 1000));

  const kinds: OpenThing["kind"][] = hasBegunChange ? ["transfer"] : [];
  if (interruption) kinds.push("child");
  if (interruption && run.applied === true) kinds.push("worker", "timer");
  await until(quiet(supervisor, kinds, deadline), deadline);
  signalChildren();

  const left = workOf(supervisor, kinds);
  if (left.length > 0)
    warn(run, { code: "left_open", message: `The run ended without waiting for ${left.join(", ")}.` });
  // The handler has returned, but work of its own was cut off or has failed.
  if (run.applied === true && (left.length > 0 || supervisor.fault || hadLeftChild)) run.applied = "unknown";
}

async function quiet(supervisor: Supervisor, kinds: readonly OpenThing["kind"][], deadline: number): Promise<void> {
  while (Date.now() < deadline && workOf(supervisor, kinds).length > 0) await pause(POLL_MS);
}

function until(promise: Promise<unknown>, deadline: number): Promise<unknown> {
  return unlessLoopEmpties(Promise.race([promise, pause(Math.min(deadline - Date.now(), MAX_TIMER_MS))]));
}
