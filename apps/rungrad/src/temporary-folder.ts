import { mkdtemp, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Gives work a new, empty folder by its real path, and removes it afterwards. */
export async function inTemporaryFolder<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = await realpath(await mkdtemp(join(tmpdir(), "rungrad-")));
  try {
    return await work(folder);
  } finally {
    // On Windows a process that was just ended may still hold its folder.
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
