import type { Process } from "../../ending.js";
import { runtime } from "../../runtime.js";
import { currentSupervisor, recordThing, reportFault } from "../../supervisor.js";
import { watchExitCode } from "../exit-code-watch.js";
import { watchFileFunctions } from "../file-watch.js";
import { openLibc } from "../libc.js";
import { guardAlike } from "../shared-guards.js";
import { trackHeld } from "../tracking.js";
import { wrap } from "../wrapping.js";
import { Bun } from "./api.js";
import { guardShell, guardSpawn } from "./children.js";
import { guardFiles, guardProcessStreams } from "./output.js";
import { activeResources, hasNativeRequests, watchTimers } from "./resources.js";

export function guardBun(state: Process, onSpawn: () => void): void {
  const { diversion } = state;
  const libc = openLibc((path, signatures) => {
    const symbols = signatures.map(([name, args]) => [name, { args, returns: "i32" }]);
    return Bun.FFI.dlopen(path, Object.fromEntries(symbols)).symbols;
  });
  guardProcessStreams(diversion);
  guardFiles(diversion);
  guardSpawn(diversion, onSpawn);
  guardShell(diversion, onSpawn, libc !== undefined);
  wrap<unknown[], object>(process.getBuiltinModule("node:fs"), "createWriteStream", (call, args) => {
    const stream = call(...args);
    recordThing(stream);
    return stream;
  });
  guardAlike(state, libc, trackWebWorker);
  runtime.watchTimers = watchTimers;
  runtime.activeResources = activeResources;
  runtime.hasFileRequests = ({ isServing }) => !isServing && hasNativeRequests();
  runtime.startServing = startServing;
}

function trackWebWorker(worker: EventTarget): void {
  const supervisor = currentSupervisor();
  let isHeard = false;
  worker.addEventListener(
    "close",
    trackHeld(worker, () => ["worker", "a worker thread"]),
  );
  // Bun drops an error that nobody listens for.
  worker.addEventListener("error", (event) => {
    const { error, message } = event as Event & { error?: unknown; message: string };
    if (!isHeard && !Reflect.get(worker, "onerror")) reportFault(supervisor, error ?? new Error(message));
  });
  wrap(worker, "addEventListener", (call, args) => {
    isHeard ||= args[0] === "error";
    return call(...args);
  });
}

function startServing(onExitCode: () => void): void {
  watchExitCode(onExitCode);
  const fs = process.getBuiltinModule("node:fs");
  watchFileFunctions(fs);
  watchFileFunctions(fs.promises, fs);

  const empty = Bun.file(process.getBuiltinModule("node:os").devNull);
  for (const name of ["arrayBuffer", "bytes", "json", "stream", "text"]) {
    wrap(Bun.stdin, name, (call, args) =>
      currentSupervisor().isCall ? Reflect.apply(Reflect.get(empty, name), empty, args) : call(...args),
    );
  }
}
