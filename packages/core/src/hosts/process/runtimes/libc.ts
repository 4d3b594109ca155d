/** The functions of the C library that the guards call. Each gives -1 if it fails. */
export interface Libc {
  dup2(from: number, to: number): number;
  ioctl(descriptor: number, request: number): number;
  poll(descriptors: Uint8Array, count: number, milliseconds: number): number;
}

type Parameter = "i32" | "u32" | "buffer";

/** A runtime's way to call native code. Every result is an `i32`. */
export type OpenLibrary = (path: string, signatures: [name: string, parameters: Parameter[]][]) => unknown;

/** musl answers to glibc's name too. */
const PATHS: Partial<Record<NodeJS.Platform, string>> = { linux: "libc.so.6", darwin: "libSystem.B.dylib" };

/** `fcntl` would do, but its argument is variadic, which an ARM Mac passes in another way. */
export const CLOSE_ON_EXEC = process.platform === "darwin" ? 0x20006601 : 0x5451;

/** The C library, unless this system has none or the runtime may not call it. */
export function openLibc(open: OpenLibrary): Libc | undefined {
  const path = PATHS[process.platform];
  if (!path) return undefined;
  try {
    return open(path, [
      ["dup2", ["i32", "i32"]],
      ["ioctl", ["i32", "u32"]],
      ["poll", ["buffer", "u32", "i32"]],
    ]) as Libc | undefined;
  } catch {
    return undefined;
  }
}
