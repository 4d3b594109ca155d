import { guardConsole } from "../console-guard.js";
import { guardDescriptors } from "../descriptor-guard.js";
import { isOwnWrite } from "../descriptors.js";
import type { Process } from "../ending.js";
import { runtime } from "../runtime.js";
import { swapDescriptors } from "./descriptor-swap.js";
import { watchChannels } from "./emitter-watch.js";
import { watchFetch } from "./fetch-watch.js";
import type { Libc } from "./libc.js";
import { patientWriter, takeStdin } from "./patient-streams.js";
import { replace } from "./wrapping.js";

/** What Bun and Deno need alike. `process.stdout` must have been made by now if it is to know a terminal. */
export function guardAlike(state: Process, libc: Libc | undefined, onWebWorker?: (worker: EventTarget) => void): void {
  const onWorker = libc ? swapDescriptors(libc, state) : () => {};
  runtime.writeLater = patientWriter(libc);
  runtime.takeStdin = libc && (() => takeStdin(libc));
  guardConsole();
  guardDescriptors(undefined, () => !isOwnWrite(), state.diversion.inlet());
  watchFetch();
  watchChannels(onWorker);

  const { Worker: WebWorker } = globalThis as unknown as { Worker: new (...args: unknown[]) => EventTarget };
  class Worker extends WebWorker {
    constructor(...args: unknown[]) {
      onWorker();
      super(...args);
      onWebWorker?.(this);
    }
  }
  replace(globalThis, "Worker", Worker);
}
