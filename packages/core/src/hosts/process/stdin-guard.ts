import { runtime } from "./runtime.js";

const STDIN_PATHS: unknown[] = ["/dev/stdin", "/dev/fd/0", "/proc/self/fd/0"];

/**
 * Gives each call an empty stdin, so that a handler which reads it neither waits nor takes the protocol's messages.
 * Returns the real one.
 */
export function takeStdinFromHandlers(currentCall: () => object | undefined): NodeJS.ReadableStream {
  const real = runtime.takeStdin?.() ?? process.stdin;
  const fs = process.getBuiltinModule("node:fs");
  const { Readable } = process.getBuiltinModule("node:stream");
  const { devNull } = process.getBuiltinModule("node:os");
  const empty = fs.openSync(devNull, "r");

  const streams = new WeakMap<object, NodeJS.ReadableStream>();
  function get(): NodeJS.ReadableStream {
    const owner = currentCall() ?? real;
    const stream = streams.get(owner) ?? Object.assign(Readable.from([], { objectMode: false }), { fd: 0 });
    streams.set(owner, stream);
    return stream;
  }
  Object.defineProperty(process, "stdin", { get, configurable: true, enumerable: true });

  const standIn = (file: unknown) => (file === 0 ? empty : STDIN_PATHS.includes(file) ? devNull : file);
  function guard(functions: object, names: readonly string[]): void {
    for (const name of names) {
      const original = Reflect.get(functions, name) as (...args: unknown[]) => unknown;
      const guarded = (file: unknown, ...rest: unknown[]) => original(currentCall() ? standIn(file) : file, ...rest);
      // `promisify` reads hidden properties of these functions.
      Reflect.set(functions, name, Object.setPrototypeOf(guarded, original));
    }
  }
  guard(fs, ["open", "openSync", "read", "readSync", "readFile", "readFileSync"]);
  guard(fs.promises, ["open", "readFile"]);
  process.getBuiltinModule("node:module").syncBuiltinESMExports();
  return real;
}
