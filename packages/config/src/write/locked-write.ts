import {
  closeSync,
  fchmodSync,
  fchownSync,
  fsyncSync,
  mkdirSync,
  openSync,
  renameSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { fileError } from "../file-error.js";
import { followLinks } from "../link-target.js";
import { retryWhileHeld } from "./held-file.js";
import { acquire, ignoring, release } from "./lock.js";

/** What `revise` gives: the file's new content, or none to leave it as it is, and what `replaceFile` is to return. */
export interface Revision<T> {
  content?: string | Uint8Array;
  result: T;
}

/** Options of `replaceFile`. */
export interface ReplaceOptions {
  /** Closes the file to other users: `"new"` only if it is being created. Otherwise a file keeps its mode. */
  private?: "new" | "always";
}

/**
 * Replaces a file in one step with what `revise` gives, with no other write between that call and the replacement.
 * `revise` must read the file anew each time, since it is called again if the lock was taken away.
 */
export async function replaceFile<T>(
  path: string,
  revise: () => Revision<T> | Promise<Revision<T>>,
  options: ReplaceOptions = {},
): Promise<T> {
  for (let losses = 0; ; losses++) {
    // Writers that come by different links must meet at one lock.
    const file = followLinks(path);
    const old = statSync(file, { throwIfNoEntry: false });
    if (old && !old.isFile()) {
      throw fileError(
        path,
        { label: "path", code: "failed" },
        old.isDirectory() ? "is a folder" : "is not a plain file",
      );
    }
    mkdirSync(dirname(file), { recursive: true, mode: options.private ? 0o700 : 0o777 });
    const folder = lockOf(file);
    const { draft, descriptor } = await acquire(folder, losses, options.private ? 0o600 : 0o666);
    try {
      let revision: Revision<T>;
      try {
        revision = await revise();
        if (revision.content === undefined) return revision.result;
        writeDraft(descriptor, file, revision.content, options);
      } finally {
        closeSync(descriptor);
      }
      if (await commit(draft, file)) return revision.result;
    } finally {
      release(folder, [draft]);
    }
  }
}

/** The folder through which a file's writers take turns. One that was killed leaves its draft in there. */
export function lockOf(file: string): string {
  return `${file}.lock`;
}

function writeDraft(descriptor: number, file: string, content: string | Uint8Array, options: ReplaceOptions): void {
  const old = statSync(file, { throwIfNoEntry: false });
  if (old) {
    ignoring(["EPERM", "EINVAL", "ENOSYS", "ENOTSUP"], () => fchownSync(descriptor, old.uid, old.gid));
    if (options.private !== "always") ignoring(["EPERM", "ENOSYS", "ENOTSUP"], () => fchmodSync(descriptor, old.mode));
  }
  writeFileSync(descriptor, content);
  fsyncSync(descriptor);
}

/** Gives `false` if the draft is gone, which means that the lock was taken away. */
async function commit(draft: string, file: string): Promise<boolean> {
  const rename = () => {
    renameSync(draft, file);
    return true;
  };
  const isRenamed = await retryWhileHeld(file, () => ignoring(["ENOENT"], rename));
  if (isRenamed) syncFolder(dirname(file));
  return isRenamed ?? false;
}

/** Makes a rename outlast a power cut. */
function syncFolder(folder: string): void {
  try {
    const descriptor = openSync(folder, "r");
    try {
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
  } catch {
    // Windows and some file systems cannot do it. The write is made, and must not be reported as failed.
  }
}
