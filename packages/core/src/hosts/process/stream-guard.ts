import type { Diversion } from "./diversion.js";
import { mayHaveLoaded } from "./node-internals.js";

/** Diverts all that is written to `process.stdout` or `process.stderr`, `console` included. */
export function guardStreams(diversion: Diversion): void {
  // Making these streams costs more than the rest of a run, so each is diverted when someone first asks for it. That is
  // too late if one is in someone's hands already, which cannot be before Node has loaded the module that it is from.
  const mayExist = mayHaveLoaded("net") || mayHaveLoaded("internal/fs/sync_write_stream");

  for (const name of ["stdout", "stderr"] as const) {
    const descriptor = name === "stdout" ? 1 : 2;
    const create = Object.getOwnPropertyDescriptor(process, name)?.get;
    if (mayExist || !create) {
      divert(process[name], descriptor, diversion);
      continue;
    }
    let stream: NodeJS.WriteStream | undefined;
    const get = () => (stream ??= divert(create.call(process), descriptor, diversion));
    Object.defineProperty(process, name, { get, configurable: true, enumerable: true });
  }
}

/** Replaces the stream's lowest layer, so that callbacks, encodings and piping work as they did. */
export function divert(stream: NodeJS.WriteStream, descriptor: 1 | 2, diversion: Diversion): NodeJS.WriteStream {
  const take = diversion.inlet();
  stream._write = (chunk: string | Uint8Array, encoding, done) => {
    take(descriptor, typeof chunk === "string" && encoding !== "utf8" ? Buffer.from(chunk, encoding) : chunk);
    done();
  };
  stream._writev = undefined;
  stream._final = (done) => done();
  // Bun gives the stream a `write` of its own, which goes past this layer.
  if (process.versions.bun) Reflect.deleteProperty(stream, "write");
  // Otherwise it would be counted among the handles that keep the process alive.
  stream.unref?.();
  return stream;
}
