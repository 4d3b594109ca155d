const METHODS = `assert clear count countReset debug dir dirxml error group groupCollapsed groupEnd info log table time
  timeEnd timeLog trace warn`;

type Methods = Record<string, (...args: unknown[]) => void>;

/** Makes the `console` of Bun or Deno write to `process.stdout` and `process.stderr`, as Node's does. */
export function guardConsole(): void {
  const methods = console as unknown as Methods;
  let streamed: Methods | undefined;
  for (const name of METHODS.split(/\s+/)) {
    // One that the tool has put in its place is left alone.
    if (!String(methods[name]).includes("[native code]")) continue;
    methods[name] = (...args) => {
      streamed ??= new console.Console(process.stdout, process.stderr) as unknown as Methods;
      streamed[name]?.(...args);
    };
  }
}
