import { replace } from "./wrapping.js";

/**
 * Calls back as soon as code sets `process.exitCode`, while it is clear which call that was. The property cannot be
 * redefined, so the global `process` becomes a stand-in for the real one.
 */
export function watchExitCode(listener: () => void): void {
  const standIn = new Proxy(process, {
    get(real, name) {
      const value: unknown = Reflect.get(real, name);
      // Bun's `on` and its kin work only on the real one.
      const isInherited = name !== "constructor" && !Object.hasOwn(real, name);
      return typeof value === "function" && isInherited ? value.bind(real) : value;
    },
    set(real, name, value) {
      const isSet = Reflect.set(real, name, value);
      if (name === "exitCode") listener();
      return isSet;
    },
  });
  replace(globalThis, "process", standIn);
}
