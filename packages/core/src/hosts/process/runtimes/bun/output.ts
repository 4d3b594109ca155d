import { isTerminal } from "../../descriptors.js";
import type { Diversion } from "../../diversion.js";
import { bunFunctions } from "../../runtime.js";
import { divert } from "../../stream-guard.js";
import { trackFileWork } from "../file-watch.js";
import { replace, wrap } from "../wrapping.js";
import { Bun, engine } from "./api.js";

const STREAMS = [
  ["stdout", 1],
  ["stderr", 2],
] as const;

/** Diverts `process.stdout` and `process.stderr`. Making them takes longer than the rest of a run, so that is put off. */
export function guardProcessStreams(diversion: Diversion): void {
  const made = engine().describe(process);
  const canTell = made.includes("getBuiltinModule:");
  for (const [name, descriptor] of STREAMS) {
    if (!canTell || made.includes(`${name}:`) || isTerminal(descriptor)) {
      divert(process[name], descriptor, diversion);
      continue;
    }
    let stream: NodeJS.WriteStream | undefined;
    const get = () => (stream ??= divert(plainStream(descriptor), descriptor, diversion));
    // Defining the property without setting it first would make Bun's own stream.
    Reflect.set(process, name, undefined);
    Object.defineProperty(process, name, { get, configurable: true, enumerable: true });
  }
}

function plainStream(fd: number): NodeJS.WriteStream {
  const { Writable } = process.getBuiltinModule("node:stream");
  const stream = new Writable({
    decodeStrings: false,
    // Like the real one, it can still be written to after someone has ended it.
    destroy(error, done) {
      done(error);
      (this as unknown as { _undestroy(): void })._undestroy();
    },
  });
  return Object.assign(stream, { fd, _isStdio: true }) as unknown as NodeJS.WriteStream;
}

/** Diverts `Bun.write` to a stream, the streams' own `write` and `writer`, and `console.write`. */
export function guardFiles(diversion: Diversion): void {
  const take = diversion.inlet();
  function print(descriptor: 1 | 2, data: unknown): number {
    const bytes = bytesOf(data);
    take(descriptor, bytes);
    return bytes.length;
  }
  async function printAll(descriptor: 1 | 2, data: unknown): Promise<number> {
    if (typeof data === "string" || ArrayBuffer.isView(data)) return print(descriptor, data);
    const source =
      data instanceof Response ? data : new Response(Array.isArray(data) ? new Blob(data) : (data as Blob));
    let length = 0;
    for await (const chunk of source.body ?? []) length += print(descriptor, chunk);
    return length;
  }

  wrap(bunFunctions, "write", (call, args) => {
    const descriptor = descriptorOf(args[0]);
    return trackFileWork(descriptor === 1 || descriptor === 2 ? printAll(descriptor, args[1]) : call(...args));
  });
  for (const [name, descriptor] of STREAMS) {
    const nothing = () => 0;
    const write = (data: unknown) => print(descriptor, data);
    const sink = { write, flush: nothing, end: nothing, close: nothing, start: nothing, ref: nothing, unref: nothing };
    replace(Bun[name], "write", (data: unknown) => bunFunctions.write(Bun[name], data));
    replace(Bun[name], "writer", () => sink);
  }
  replace(console, "write", (...pieces: unknown[]) => pieces.reduce((sum: number, data) => sum + print(1, data), 0));
}

/** The number of one of the three streams, from any of the ways in which Bun lets it be named. */
export function descriptorOf(file: unknown): unknown {
  const position = [Bun.stdin, Bun.stdout, Bun.stderr].indexOf(file as never);
  return position < 0 ? file : position;
}

function bytesOf(data: unknown): Uint8Array {
  if (ArrayBuffer.isView(data)) return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
  return data instanceof ArrayBuffer ? new Uint8Array(data) : Buffer.from(String(data));
}
