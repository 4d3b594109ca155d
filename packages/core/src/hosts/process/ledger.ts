import { subscribe } from "./channels.js";
import { runtime } from "./runtime.js";

const MIN_PRUNING_SIZE = 1024;

/** The things that a run has started. They are looked at only if the run seems to be over and something is still open. */
export interface Ledger {
  things: WeakRef<object>[];
  pruneAt: number;
}

/** `transfer` is a request, a pipe into a file or unsent bytes. A `timer` fires once. `idle` may stay open for ever. */
export type Kind = "transfer" | "child" | "worker" | "timer" | "idle";

/** What a thing is, if it has not ended. */
export type Verdict = [kind: Kind, name: string] | undefined | false;

/** Stands in a ledger for a thing that is no emitter, and says by itself what that is doing. */
export interface Tracked {
  rungradVerdict(): Verdict;
  /** Which of this process's children it is. */
  pids?(childrenOfProcess: readonly number[]): number[];
}

/** The socket on which each `fetch` went out. */
export const fetchSockets = new WeakMap<object, object>();

export function createLedger(): Ledger {
  return { things: [], pruneAt: MIN_PRUNING_SIZE };
}

export function record(ledger: Ledger, thing: object): void {
  if (ledger.things.push(new WeakRef(thing)) < ledger.pruneAt) return;
  ledger.things = ledger.things.filter((reference) => reference.deref());
  ledger.pruneAt = Math.max(MIN_PRUNING_SIZE, ledger.things.length * 2);
}

/** Calls back for each request that `fetch` or undici makes. Unlike those of `node:http`, they are no emitters. */
export function watchFetches(listener: (request: object) => void): void {
  type Message = { request: object; socket: object };
  subscribe("undici:request:create", (message) => listener((message as Message).request));
  subscribe("undici:client:sendHeaders", (message) => {
    fetchSockets.set((message as Message).request, (message as Message).socket);
  });
}

/** Calls back for each timer that is set from now on. The hook slows promises down, so only a change pays for it. */
export function watchTimers(listener: (timer: object) => void): void {
  const init = (_id: number, type: string, _trigger: number, resource: object) =>
    type === "Timeout" && listener(resource);
  if (runtime.watchTimers) runtime.watchTimers(listener);
  else process.getBuiltinModule("node:async_hooks").createHook({ init }).enable();
}
