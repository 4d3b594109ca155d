// The parts of Bun that the guards touch.

export interface BunFile {
  writer(options?: object): object;
}

export interface Subprocess {
  pid: number;
  exited: Promise<number>;
}

export interface ShellOutput {
  stdout: Uint8Array;
  stderr: Uint8Array;
}

export interface ShellPromise extends Promise<ShellOutput> {
  quiet(isQuiet?: boolean): unknown;
}

interface BunApi {
  $: { ShellPromise: { prototype: ShellPromise } };
  FFI: { dlopen(path: string, symbols: object): { symbols: unknown } };
  file(path: string): BunFile;
  peek: { status(promise: Promise<unknown>): string };
  stdin: BunFile;
  stdout: BunFile;
  stderr: BunFile;
}

interface Engine {
  /** The engine's own account of an object, which names the properties that have been made so far. */
  describe(value: unknown): string;
  /** What native code holds on to: timers, sockets, servers, children, and the promises that it has yet to settle. */
  getProtectedObjects(): unknown[];
}

export const { Bun } = globalThis as unknown as { Bun: BunApi };

export const engine = () => process.getBuiltinModule("bun:jsc") as Engine;
