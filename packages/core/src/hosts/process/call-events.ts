import type { EventEmitter } from "node:events";
import { subscribe } from "./channels.js";
import { currentSupervisor, reportFault } from "./supervisor.js";

/** Node's workers and Deno's requests emit their events outside the call that made them. This brings them back into it. */
export function keepEventsInCalls(): void {
  subscribe("worker_threads", (message) => keepInCall((message as { worker: EventEmitter }).worker));
  if (!process.versions.deno) return;
  subscribe("http.client.request.created", (message) => keepInCall((message as { request: EventEmitter }).request));
}

function keepInCall(emitter: EventEmitter): void {
  const supervisor = currentSupervisor();
  if (!supervisor.isCall) return;
  const { AsyncResource } = process.getBuiltinModule("node:async_hooks");
  const { emit } = emitter;
  emitter.emit = AsyncResource.bind((event: string, ...values: unknown[]) => {
    if (event === "response") keepInCall(values[0] as EventEmitter);
    try {
      return emit.call(emitter, event, ...values);
    } catch (thrown) {
      // Thrown any further, it would have left the call again.
      reportFault(supervisor, thrown);
      return true;
    }
  });
}
