import { isBuiltIn } from "../runtime.js";

const METHODS = `assert clear count countReset debug dir dirxml error group groupCollapsed groupEnd info log table time
  timeEnd timeLog trace warn`.split(/\s+/);

type Methods = Record<string, (...args: unknown[]) => void>;

/** Makes `console` write to `process.stdout` and `process.stderr`, as Node's does, and not straight to the system. */
export function guardConsole(): void {
  const methods = console as unknown as Methods;
  let streamed: Methods | undefined;
  for (const name of METHODS) {
    if (!isBuiltIn(methods[name])) continue;
    methods[name] = (...args) => {
      streamed ??= new console.Console(process.stdout, process.stderr) as unknown as Methods;
      streamed[name]?.(...args);
    };
  }
}
