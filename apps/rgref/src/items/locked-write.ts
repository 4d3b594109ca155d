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
import { followLinks } from "@rungrad/config";
import { acquire, release, unless } from "./write-lock.js";

/**
 * Replaces a file in one step with the text that `revise` gives, with no other write between that call and the
 * replacement. `revise` must read the file anew each time, since it is called again if the lock was taken away.
 */
export async function replaceFile<T>(path: string, revise: () => { text: string; result: T }): Promise<T> {
  for (let losses = 0; ; losses++) {
    // Writers that come by different links must meet at one lock.
    const file = followLinks(path);
    mkdirSync(dirname(file), { recursive: true });
    const folder = `${file}.lock`;
    const { draft, descriptor } = await acquire(folder, losses);
    try {
      const result = writeDraft(descriptor, file, revise);
      if (commit(draft, file)) return result;
    } finally {
      release(folder, [draft]);
    }
  }
}

function writeDraft<T>(descriptor: number, file: string, revise: () => { text: string; result: T }): T {
  try {
    const { text, result } = revise();
    const old = statSync(file, { throwIfNoEntry: false });
    if (old) {
      unless(["EPERM", "EINVAL", "ENOSYS", "ENOTSUP"], () => fchownSync(descriptor, old.uid, old.gid));
      unless(["EPERM", "ENOSYS", "ENOTSUP"], () => fchmodSync(descriptor, old.mode));
    }
    writeFileSync(descriptor, text);
    fsyncSync(descriptor);
    return result;
  } finally {
    closeSync(descriptor);
  }
}

/** Gives `false` if the draft is gone, which means that the lock was taken away. */
function commit(draft: string, file: string): boolean {
  const isRenamed = unless(["ENOENT"], () => {
    renameSync(draft, file);
    return true;
  });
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
