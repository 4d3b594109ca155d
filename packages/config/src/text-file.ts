import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { type FileRole, fileError, isPresent, systemError } from "./presence.js";

const MAX_BYTES = 1024 * 1024;

/** Reads a small file that a user wrote or named, in UTF-8 or in UTF-16 with its byte order mark. */
export async function readTextFile(path: string, role: FileRole): Promise<string> {
  if (!isPresent(path, role)) throw fileError(path, role, "does not exist");
  const bytes = await buffer(createReadStream(path, { end: MAX_BYTES })).catch((error) => {
    throw systemError(path, role, error);
  });
  if (bytes.length > MAX_BYTES) throw fileError(path, role, "is larger than 1 MiB");
  const text = legacyHookDecode(bytes);
  // Bytes of any other encoding come out as one of these.
  if (/[\0\uFFFD]/.test(text)) throw fileError(path, role, "is not UTF-8 text", "Save it as UTF-8.");
  return text;
}
