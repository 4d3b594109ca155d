import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { UsageError } from "@rungrad/core";

const MAX_BYTES = 1024 * 1024;

const REASONS: Record<string, string> = {
  ENOENT: "does not exist",
  ENOTDIR: "does not exist",
  EISDIR: "is a folder",
  EACCES: "may not be read by this user",
  ERR_ENCODING_INVALID_ENCODED_DATA: "is not UTF-8 text",
};

/** Reads a small file that a user wrote or named. `label` says what it is for, in the usage error. */
export async function readTextFile(path: string, label: string): Promise<string> {
  let reason = "is larger than 1 MiB";
  try {
    const bytes = await buffer(createReadStream(path, { end: MAX_BYTES }));
    if (bytes.length <= MAX_BYTES) return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    reason = REASONS[code] ?? `cannot be read (${code})`;
  }
  throw new UsageError(`The ${label} "${path}" ${reason}.`);
}
