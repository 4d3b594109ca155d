// `process.getActiveResourcesInfo` is always empty on Bun, but its engine can list what native code holds on to.
import { currentSupervisor } from "../../supervisor.js";
import { isAnyTracked, track } from "../tracking.js";
import { wrap } from "../wrapping.js";
import { Bun, engine } from "./api.js";

/** A read from a pipe or a terminal, which may never end. */
const PIPE_READER = "FileInternalReadableStreamSource";
const HOLDERS =
  /Timeout|Server|Listener|Socket|Subprocess|Shell|Watcher|Worker|MessagePort|BroadcastChannel|Client|Connection/;

const tagOf = (thing: unknown) => Object.prototype.toString.call(thing).slice("[object ".length, -1);

export function activeResources(): string[] {
  return engine()
    .getProtectedObjects()
    .flatMap((thing) => {
      const tag = tagOf(thing);
      if (tag === PIPE_READER) return "Pipe";
      return HOLDERS.test(tag) && (thing as { hasRef?(): boolean }).hasRef?.() !== false ? tag : [];
    });
}

/** Whether native code owes an answer, beyond those of the transfers that are known by name. */
export function hasNativeRequests(): boolean {
  if (isAnyTracked("transfer")) return false;
  const things = engine().getProtectedObjects();
  const count = (tag: string) => things.filter((thing) => tagOf(thing) === tag).length;
  const pipeReads = Math.min(count(PIPE_READER), count("Uint8Array"));
  return things.filter(isAwaited).length > pipeReads;
}

/** `guarded` is the name under which Bun keeps a callback of `node:fs`. */
function isAwaited(thing: unknown): boolean {
  if (thing instanceof Promise) return Bun.peek.status(thing) === "pending";
  return typeof thing === "function" && thing.name === "guarded";
}

/** Bun's async hooks do not see timers. */
export function watchTimers(listener: (timer: object) => void): void {
  if (currentSupervisor().isServing) wrapTimers(listener);
  else findTimersLater();
}

function wrapTimers(listener: (timer: object) => void): void {
  for (const owner of [globalThis, process.getBuiltinModule("node:timers")]) {
    for (const name of ["setTimeout", "setInterval"]) {
      wrap<unknown[], object>(owner, name, (call, args) => {
        const timer = call(...args);
        listener(timer);
        return timer;
      });
    }
  }
  const watchSleep = (owner: object, name: string) =>
    wrap<unknown[], Promise<unknown>>(owner, name, (call, args) => {
      const isHeld = (args[2] as { ref?: boolean } | undefined)?.ref !== false;
      return call(...args).finally(track(() => isHeld && ["timer", "a timer"]));
    });
  watchSleep(Bun, "sleep");
  watchSleep(process.getBuiltinModule("node:timers/promises"), "setTimeout");
  process.getBuiltinModule("node:module").syncBuiltinESMExports();
}

/** With just one run, every timer is its own, however the function was come by. */
function findTimersLater(): void {
  const timers = () =>
    engine()
      .getProtectedObjects()
      .filter((thing) => tagOf(thing) === "Timeout") as Timer[];
  const earlier = new WeakSet(timers());
  const isWork = (timer: Timer) => !earlier.has(timer) && timer.hasRef() && !timer._repeat;
  track(() => timers().some(isWork) && ["timer", "a timer"]);
}

type Timer = NodeJS.Timeout & { _repeat: unknown };
