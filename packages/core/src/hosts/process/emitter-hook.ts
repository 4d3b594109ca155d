import { openChannels } from "./channels.js";
import { guardWorkers } from "./worker-guard.js";

let onEmitter: ((emitter: object) => void) | undefined;

/** Calls back for each event emitter that is made from now on: every child, worker, socket, stream and request. */
export function watchEmitters(listener: (emitter: object) => void): void {
  onEmitter = listener;
}

// Every emitter's constructor calls this function, so wrapping it sees them all without loading their modules. It is
// wrapped as core loads, because a logger at the top of a module starts its worker before `runMain` is called.
// Bun's constructors do not call it.
if (!process.versions.bun) {
  const EventEmitter = process.getBuiltinModule("node:events") as unknown as { init(options?: object): void };
  const { init } = EventEmitter;
  EventEmitter.init = function (options) {
    init.call(this, options);
    openChannels();
    if ("threadId" in this && "getHeapSnapshot" in this) guardWorkers();
    onEmitter?.(this);
  };
}
