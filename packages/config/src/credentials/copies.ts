import { existsSync, statSync, unlinkSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { followLinks } from "../link-target.js";
import { entryAt, fileError, namesIn, systemError } from "../presence.js";

const ROLE = { label: "credential file", code: "failed" };

/** A write goes to a file with a number after its name first, and one that is killed leaves that file behind. */
export const TEMPORARY_SUFFIX = /\.\d+$/;

/** Every path that holds a file's token or leads to it: the file, what it links to, and their temporary files. */
export function copiesOf(file: string): string[] {
  const entry = entryAt(file, ROLE);
  if (entry?.isDirectory()) throw fileError(file, ROLE, "is a folder");
  const target = entry?.isSymbolicLink() ? linkedFile(file) : undefined;
  const linked = target ? [...(existsSync(target) ? [target] : []), ...temporaryFilesOf(target)] : [];
  return [...(entry ? [file] : []), ...linked, ...temporaryFilesOf(file)];
}

export function temporaryFilesOf(file: string): string[] {
  const folder = dirname(file);
  return namesIn(folder, ROLE)
    .filter((name) => TEMPORARY_SUFFIX.test(name) && name.replace(TEMPORARY_SUFFIX, "") === basename(file))
    .map((name) => join(folder, name));
}

/** A link goes after its target, so that a failure leaves the token where the next logout finds it. */
export function removeCopies(paths: readonly string[]): void {
  for (const path of paths.toReversed()) {
    try {
      unlinkSync(path);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code !== "ENOENT") throw fileError(path, ROLE, `cannot be removed (${code})`);
    }
  }
}

/** A device or a folder at the end of a link holds no token, and is not ours to remove. */
function linkedFile(link: string): string | undefined {
  try {
    const target = followLinks(link);
    return statSync(target, { throwIfNoEntry: false })?.isFile() === false ? undefined : target;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ELOOP") return undefined;
    throw systemError(link, ROLE, error);
  }
}
