import { createReadStream, openAsBlob, statSync } from "node:fs";
import { UsageError } from "@rungrad/core";
import { readText, runOf, stdinOf } from "@rungrad/core/host";
import { messageOf, parseJson, toJsonValue } from "@rungrad/envelope";
import type { Context } from "./request.js";
import { Upload } from "./upload.js";

/** A file stays on the disk until it is sent. What comes through a pipe is read whole, since servers want a length. */
export async function openUpload(path: string, flag: string, context: Context): Promise<Upload> {
  try {
    if (path !== "-" && statSync(path).isFile())
      return new Upload(path, await openAsBlob(path), () => createReadStream(path));
    const chunks: Uint8Array[] = [];
    for await (const chunk of path === "-" ? stdinOf(runOf(context)) : createReadStream(path)) chunks.push(chunk);
    return new Upload(path, new Blob(chunks as Uint8Array<ArrayBuffer>[]), () => chunks);
  } catch (error) {
    if (error instanceof UsageError) throw error;
    throw new UsageError(`The file "${path}" for --${flag} cannot be read: ${messageOf(error)}`);
  }
}

/** The text of `--input`. */
export const inputText = (path: string, context: Context): Promise<string> => readText(runOf(context), path, "--input");

export function inputJson(text: string): unknown {
  try {
    return toJsonValue(parseJson(text), "the body");
  } catch (error) {
    throw new UsageError(`What --input gives is not JSON: ${messageOf(error)}`);
  }
}
