import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { UsageError } from "@rungrad/envelope";
import { expandHome } from "./home-path.js";
import type { Sources } from "./sources.js";
import { takeStdin } from "./stdin.js";

const MAX_MEBIBYTES = 64;

const REASONS: Record<string, string> = {
  ENOENT: "does not exist",
  ENOTDIR: "does not exist",
  EISDIR: "is a folder",
  EACCES: "may not be read by this user",
  ERR_ENCODING_INVALID_ENCODED_DATA: "is not UTF-8 text",
};

/** Reads all of a text file that a caller named, or of stdin for `-`. A usage error names `reader` and the cause. */
export async function readText(sources: Sources, path: string, reader: string): Promise<string> {
  const { createReadStream } = process.getBuiltinModule("node:fs");
  const subject = path === "-" ? `Stdin, read for ${reader},` : `The file "${path}" for ${reader}`;
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    const stream = path === "-" ? takeStdin(sources, reader) : createReadStream(expandHome(path, sources.host.env));
    for await (const chunk of stream as AsyncIterable<Uint8Array>) {
      size += chunk.length;
      if (size > MAX_MEBIBYTES * 2 ** 20) throw new UsageError(`${subject} is larger than ${MAX_MEBIBYTES} MiB.`);
      chunks.push(chunk);
    }
    const bytes = Buffer.concat(chunks);
    const text = new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
    if (text.includes("\0")) throw new UsageError(`${subject} is not text: it has NUL bytes.`);
    return text;
  } catch (error) {
    if (error instanceof UsageError) throw error;
    const { code = "" } = error as NodeJS.ErrnoException;
    throw new UsageError(`${subject} ${REASONS[code] ?? `cannot be read (${code})`}.`);
  }
}
