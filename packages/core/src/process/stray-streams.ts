import type { SideChannel } from "./side-channel.js";
import { isTestedNode } from "./tested-node.js";

/** Sends all that is written to `process.stdout` or `process.stderr`, `console` included, to the side channel. */
export function divertStreams(channel: SideChannel): void {
  // Making these streams costs more than the rest of a run, so each is diverted when someone first asks for it. That is
  // too late if one is in someone's hands already, which cannot be before Node has loaded the module that it is from.
  const { moduleLoadList: loaded } = process as { moduleLoadList?: string[] };
  const mayExist =
    !loaded ||
    !isTestedNode() ||
    loaded.includes("NativeModule net") ||
    loaded.includes("NativeModule internal/fs/sync_write_stream");

  for (const name of ["stdout", "stderr"] as const) {
    const create = Object.getOwnPropertyDescriptor(process, name)?.get;
    if (mayExist || !create) {
      divert(process[name], channel);
      continue;
    }
    let stream: NodeJS.WriteStream | undefined;
    const get = () => (stream ??= divert(create.call(process), channel));
    Object.defineProperty(process, name, { get, configurable: true, enumerable: true });
  }
}

/** Replaces the stream's lowest layer, so that callbacks, encodings and piping work as they did. */
function divert(stream: NodeJS.WriteStream, channel: SideChannel): NodeJS.WriteStream {
  const write = channel.stray();
  stream._write = (chunk: string | Uint8Array, encoding, done) => {
    write(typeof chunk === "string" ? Buffer.from(chunk, encoding) : chunk);
    done();
  };
  stream._writev = undefined;
  stream._final = (done) => done();
  // Loggers and `spawn` take the descriptor from here.
  Object.assign(stream, { fd: 2 });
  // Otherwise it would be counted among the handles that keep the process alive.
  stream.unref?.();
  return stream;
}
