// On Node the state of a thing tells whether it is at work. Here it mostly does not, so each is followed from its start.
import type { Kind, Tracked, Verdict } from "../ledger.js";
import { recordThing } from "../supervisor.js";
import { after } from "./wrapping.js";

/** A ledger does not keep its things alive. */
const unended = new Set<Tracked>();

/** Puts a thing into the current run's ledger. Returns what to call when it has ended. */
export function track(verdict: () => Verdict, pids?: Tracked["pids"]): () => void {
  const thing: Tracked = { pids, rungradVerdict: () => unended.has(thing) && verdict() };
  unended.add(thing);
  recordThing(thing);
  return () => void unended.delete(thing);
}

/** Tracks a transfer until its promise settles. The caller must get the promise that this returns, or a rejection is lost. */
export function trackTransfer<Result>(name: string, result: Result): Result {
  return result instanceof Promise ? (result.finally(track(() => ["transfer", name])) as Result) : result;
}

/** Tracks a child, a worker or a server, which counts only while it has not been let go with `unref`. */
export function trackHeld(thing: object, verdict: () => Verdict, pids?: Tracked["pids"]): () => void {
  let isHeld = true;
  after(thing, "ref", () => {
    isHeld = true;
  });
  after(thing, "unref", () => {
    isHeld = false;
  });
  return track(() => isHeld && verdict(), pids);
}

export function trackChild(child: { pid?: number }, program: () => unknown): () => void {
  return trackHeld(
    child,
    () => child.pid !== undefined && ["child", `the child process ${program()}`],
    () => [child.pid as number],
  );
}

export function isAnyTracked(kind: Kind): boolean {
  return [...unended].some((thing) => (thing.rungradVerdict() || [])[0] === kind);
}
