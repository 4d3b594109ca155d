import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { UsageError } from "@rungrad/envelope";
import { expandHome } from "./home-path.js";
import type { Sources } from "./sources.js";

const MAX_MEBIBYTES = 64;

const REASONS: Record<string, string> = {
  ENOENT: "does not exist",
  ENOTDIR: "does not exist",
  EISDIR: "is a folder",
  EACCES: "may not be read by this user",
  ERR_ENCODING_INVALID_ENCODED_DATA: "is not UTF-8 text",
};

export function namesStdin(path: string): boolean {
  return ["-", "/dev/stdin", "/dev/fd/0"].includes(path);
}

/** The bytes of a file that a caller named, or of stdin for `-`. A usage error names `reader` and the cause. */
export async function* readBytes(sources: Sources, path: string, reader: string): AsyncGenerator<Uint8Array> {
  const { createReadStream } = process.getBuiltinModule("node:fs");
  try {
    yield* namesStdin(path) ? takeStdin(sources, reader) : createReadStream(expandHome(path, sources.host.env));
  } catch (error) {
    throw asUsageError(error, subjectOf(path, reader));
  }
}

/** All of such a file, as text. */
export async function readText(sources: Sources, path: string, reader: string): Promise<string> {
  const subject = subjectOf(path, reader);
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of readBytes(sources, path, reader)) {
    size += chunk.length;
    if (size > MAX_MEBIBYTES * 2 ** 20) throw new UsageError(`${subject} is larger than ${MAX_MEBIBYTES} MiB.`);
    chunks.push(chunk);
  }
  try {
    const bytes = Buffer.concat(chunks);
    const text = new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
    if (text.includes("\0")) throw new UsageError(`${subject} is not text: it has NUL bytes.`);
    return text;
  } catch (error) {
    throw asUsageError(error, subject);
  }
}

/** Gives stdin to the one input that may have it. */
function takeStdin(sources: Sources, reader: string): ReturnType<Sources["host"]["stdin"]> {
  const { host, stdinReader } = sources;
  if (stdinReader) {
    const readers =
      stdinReader === reader ? `${reader} asks for it twice` : `${stdinReader} and ${reader} both ask for it`;
    throw new UsageError(`Stdin can be read only once, but ${readers}.`, "Give one of them a file.");
  }
  if (host.terminal?.("stdin")) {
    throw new UsageError(`Stdin is a terminal, and ${reader} would wait on it.`, "Pipe or redirect the input in.");
  }
  sources.stdinReader = reader;
  return host.stdin();
}

function subjectOf(path: string, reader: string): string {
  return namesStdin(path) ? `Stdin, read for ${reader},` : `The file "${path}" for ${reader}`;
}

function asUsageError(error: unknown, subject: string): UsageError {
  if (error instanceof UsageError) return error;
  const { code, message } = error as NodeJS.ErrnoException;
  return new UsageError(`${subject} ${REASONS[code ?? ""] ?? `cannot be read (${code ?? message})`}.`);
}
