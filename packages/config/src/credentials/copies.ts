import { existsSync, rmSync, statSync, unlinkSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { BaseContext } from "@rungrad/core";
import { fileError, isSystemError, systemError } from "../file-error.js";
import { followLinks } from "../link-target.js";
import { entryAt, namesIn } from "../presence.js";
import { retryWhileHeld } from "../write/held-file.js";
import { lockOf } from "../write/locked-write.js";
import type { CredentialsOptions } from "./options.js";
import { CREDENTIAL_FILE_TO_CHANGE } from "./paths.js";
import { forgetSecrets } from "./secret-store.js";
import { peek } from "./stored-token.js";

/** What a write that was killed leaves behind: a lock with its draft or, from earlier releases, a file with a number. */
export const TEMPORARY_SUFFIX = /\.(\d+|lock)$/;

/** Every path that holds a file's token or leads to it: the file, what it links to, and their temporary files. */
export function copiesOf(file: string): string[] {
  const entry = entryAt(file, CREDENTIAL_FILE_TO_CHANGE);
  if (entry?.isDirectory()) throw fileError(file, CREDENTIAL_FILE_TO_CHANGE, "is a folder");
  const target = entry?.isSymbolicLink() ? linkedFile(file) : undefined;
  const linked = target ? [...(existsSync(target) ? [target] : []), ...temporaryFilesOf(target)] : [];
  return [...(entry ? [file] : []), ...linked, ...temporaryFilesOf(file)];
}

export function temporaryFilesOf(file: string): string[] {
  const folder = dirname(file);
  return namesIn(folder, CREDENTIAL_FILE_TO_CHANGE)
    .filter((name) => TEMPORARY_SUFFIX.test(name) && name.replace(TEMPORARY_SUFFIX, "") === basename(file))
    .map((name) => join(folder, name));
}

/** Removes these files, and what they have in the store. */
export async function removeCopies(
  context: BaseContext,
  options: CredentialsOptions,
  paths: readonly string[],
): Promise<void> {
  // Entries go before the files that name them, and a link after its target, so that the next logout finds what is left.
  for (const path of paths) await forgetSecrets(context, options, peek(path).store);
  for (const path of paths.toReversed()) {
    await remove(path);
    // A refresh that has read the file would write it again. Without its lock it must look anew.
    await remove(lockOf(path));
    await remove(path);
  }
}

async function remove(path: string): Promise<void> {
  const isLock = path.endsWith(lockOf(""));
  try {
    await retryWhileHeld(path, () => (isLock ? rmSync(path, { force: true, recursive: true }) : unlinkSync(path)));
  } catch (error) {
    if (!isSystemError(error)) throw error;
    const { code } = error;
    if (code !== "ENOENT" && code !== "ENOTDIR")
      throw fileError(path, CREDENTIAL_FILE_TO_CHANGE, `cannot be removed (${code})`);
  }
}

/** A device or a folder at the end of a link holds no token, and is not ours to remove. */
function linkedFile(link: string): string | undefined {
  try {
    const target = followLinks(link);
    return statSync(target, { throwIfNoEntry: false })?.isFile() === false ? undefined : target;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ELOOP") return undefined;
    throw systemError(link, CREDENTIAL_FILE_TO_CHANGE, error);
  }
}
