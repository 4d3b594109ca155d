type Write = (descriptor: unknown, data: unknown, ...rest: unknown[]) => unknown;
type Done = (error: null, length: number, data: unknown) => void;

/**
 * Diverts what is written through `node:fs` to the descriptors 1 and 2, as loggers such as pino do.
 * Without Node's native functions, the public ones are wrapped, which misses one that
 * CommonJS code has already taken. It uses nothing from outside itself, since workers get a copy of its source.
 */
export function guardDescriptors(
  binding: object | undefined,
  isOn: () => boolean,
  take: (descriptor: 1 | 2, bytes: Uint8Array) => void,
): void {
  const functions = (binding ?? process.getBuiltinModule("node:fs")) as Record<string, Write>;
  const names = binding
    ? ["writeBuffer", "writeString", "writeBuffers", "writeFileUtf8", "close"]
    : ["write", "writeSync", "writev", "writevSync", "writeFileSync", "close", "closeSync"];

  function bytesOf(data: unknown, [first, second]: unknown[]): Uint8Array {
    if (Array.isArray(data)) return Buffer.concat(data);
    if (typeof data === "string") return Buffer.from(data, typeof second === "string" ? (second as "utf8") : "utf8");
    if (!ArrayBuffer.isView(data)) return new Uint8Array();
    const range = (first instanceof Object ? first : { offset: first, length: second }) as Record<string, unknown>;
    const start = typeof range.offset === "number" ? range.offset : 0;
    const length = typeof range.length === "number" && typeof first !== "function" ? range.length : undefined;
    return new Uint8Array(data.buffer, data.byteOffset + start, length ?? data.byteLength - start);
  }

  for (const name of names) {
    const original = functions[name] as Write;
    const guarded: Write = function (this: unknown, ...args) {
      const [descriptor, data, ...rest] = args;
      if ((descriptor !== 1 && descriptor !== 2) || !isOn()) return original.apply(this, args);
      const bytes = bytesOf(data, rest);
      take(descriptor, bytes);
      // An asynchronous call ends in a callback, or in a request that holds one.
      const request = args.find((one) => typeof one === "function" || (one as { oncomplete?: Done })?.oncomplete);
      if (!request) return bytes.length;
      const done = (request as { oncomplete?: Done }).oncomplete ?? (request as Done);
      return void setImmediate(() => done.call(request, null, bytes.length, data));
    };
    // `promisify` reads hidden properties of the public functions.
    functions[name] = Object.setPrototypeOf(guarded, original);
  }
  if (!binding) process.getBuiltinModule("node:module").syncBuiltinESMExports();
}
