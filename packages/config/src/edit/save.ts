import { accessSync, constants } from "node:fs";
import type { BaseContext } from "@rungrad/core";
import { choiceOf } from "../active-config.js";
import { CONFIG_FILE, findOwnFile } from "../file/own-file.js";
import { fileError, isSystemError, systemError } from "../file-error.js";
import { isPresent } from "../presence.js";
import { MAX_BYTES, readTextFile, type TextFile } from "../text-file.js";
import { userFolder } from "../user-folder.js";
import { replaceFile } from "../write/locked-write.js";

const FOR_WRITING = { ...CONFIG_FILE, code: "failed" };

/** The config file of a run, whether or not it exists. */
export function configPath(context: BaseContext): string {
  // `userFolder` has the error for a user without a home.
  return choiceOf(context).named ?? findOwnFile(context).path ?? userFolder("config", context);
}

/** A file that is not there yet is empty. */
export async function readConfig(file: string): Promise<TextFile> {
  return isPresent(file, CONFIG_FILE)
    ? readTextFile(file, CONFIG_FILE)
    : { text: "", encode: (text) => Buffer.from(text) };
}

/** Replaces the file's text with what `edit` makes of it, and says whether that differs. */
export async function editConfig(file: string, edit: (text: string) => string): Promise<boolean> {
  async function revise() {
    const { text, encode } = await readConfig(file);
    const edited = edit(text);
    if (edited === text) return { result: false };
    // A rename would get past the file's own permissions.
    if (isPresent(file, CONFIG_FILE)) accessSync(file, constants.W_OK);
    const content = encode(edited);
    if (content.length > MAX_BYTES) throw fileError(file, FOR_WRITING, "would be larger than 1 MiB");
    return { content, result: true };
  }
  try {
    // With nothing to change, no lock and no folder is made.
    return (await revise()).result && (await replaceFile(file, revise, { private: "new" }));
  } catch (error) {
    throw isSystemError(error) ? systemError(file, FOR_WRITING, error) : error;
  }
}
