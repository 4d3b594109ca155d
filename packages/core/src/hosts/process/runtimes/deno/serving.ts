import { currentSupervisor, reportFault, type Supervisor } from "../../supervisor.js";
import { watchExitCode } from "../exit-code-watch.js";
import { wrap } from "../wrapping.js";
import { Deno } from "./api.js";

export function startServing(onExitCode: () => void): void {
  watchExitCode(onExitCode);
  blameCalls();
  // Deno never updates `import { exit }`. The guarded one throws, and so keeps that from going through.
  process.prependListener("exit", (code) => {
    if (!currentSupervisor().isCall) return;
    Object.assign(process, { _exiting: false, exitCode: 0 });
    process.exit(code);
  });
  wrap(Deno.stdin, "read", (call, args) => (currentSupervisor().isCall ? Promise.resolve(null) : call(...args)));
  wrap(Deno.stdin, "readSync", (call, args) => (currentSupervisor().isCall ? null : call(...args)));
  Object.defineProperty(Deno.stdin, "readable", { get: () => new Blob([]).stream(), configurable: true });
}

/** By the time that Deno reports an uncaught error, it has forgotten which call that came from. So it is noted on the way. */
function blameCalls(): void {
  let last: { thrown: unknown; supervisor: Supervisor } | undefined;
  function noting(call: () => unknown): unknown {
    try {
      return call();
    } catch (thrown) {
      const supervisor = currentSupervisor();
      if (supervisor.isCall) last = { thrown, supervisor };
      throw thrown;
    }
  }
  const noted = (callback: unknown) =>
    typeof callback !== "function"
      ? callback
      : function (this: unknown, ...args: unknown[]) {
          return noting(() => Reflect.apply(callback, this, args));
        };

  for (const name of ["setTimeout", "setInterval", "setImmediate", "queueMicrotask"]) {
    wrap(globalThis, name, (call, [callback, ...rest]) => call(noted(callback), ...rest));
  }
  wrap(process, "nextTick", (call, [callback, ...rest]) => call(noted(callback), ...rest));
  wrap(process.getBuiltinModule("node:events").prototype, "emit", (call, args) => noting(() => call(...args)));
  wrap(process, "emit", (call, args) => {
    const [event, thrown] = args;
    if (event !== "uncaughtException" || !last || last.thrown !== thrown) return call(...args);
    reportFault(last.supervisor, thrown);
    return true;
  });
}
