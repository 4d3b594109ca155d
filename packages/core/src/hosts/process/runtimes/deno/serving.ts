import { currentSupervisor, reportFault } from "../../supervisor.js";
import { watchExitCode } from "../exit-code-watch.js";
import { wrap } from "../wrapping.js";
import { Deno } from "./api.js";

export function startServing(onExitCode: () => void): void {
  watchExitCode(onExitCode);
  blameTimers();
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

/** By the time that Deno reports an error from a timer, it has forgotten which call that came from. */
function blameTimers(): void {
  for (const name of ["setTimeout", "setInterval", "setImmediate"]) {
    wrap(globalThis, name, (call, [callback, ...rest]) => {
      const supervisor = currentSupervisor();
      if (!supervisor.isCall || typeof callback !== "function") return call(callback, ...rest);
      function guarded(this: unknown, ...args: unknown[]): void {
        try {
          Reflect.apply(callback as () => void, this, args);
        } catch (thrown) {
          reportFault(supervisor, thrown);
        }
      }
      return call(guarded, ...rest);
    });
  }
}
