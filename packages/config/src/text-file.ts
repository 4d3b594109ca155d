import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { type FileRole, fileError, systemError } from "./file-error.js";
import { isPresent } from "./presence.js";

export const MAX_BYTES = 1024 * 1024;

/** A file's text, and the way to write another text as this one was written. */
export interface TextFile {
  text: string;
  encode(text: string): Uint8Array;
}

/** Reads a small file that a user wrote or named, in UTF-8 or in UTF-16 with its byte order mark. */
export async function readTextFile(path: string, role: FileRole): Promise<TextFile> {
  if (!isPresent(path, role)) throw fileError(path, role, "does not exist");
  const bytes = await buffer(createReadStream(path, { end: MAX_BYTES })).catch((error) => {
    throw systemError(path, role, error);
  });
  if (bytes.length > MAX_BYTES) throw fileError(path, role, "is larger than 1 MiB");
  const text = legacyHookDecode(bytes);
  // Bytes of any other encoding come out as one of these.
  if (/[\0\uFFFD]/.test(text)) throw fileError(path, role, "is not UTF-8 text", "Save it as UTF-8.");
  return { text, encode: (other) => encode(other, getBOMEncoding(bytes)) };
}

function encode(text: string, marked: string | null): Uint8Array {
  if (!marked) return Buffer.from(text);
  const bytes = Buffer.from(`\uFEFF${text}`, marked === "utf-8" ? "utf8" : "utf16le");
  return marked === "utf-16be" ? bytes.swap16() : bytes;
}
