import { mkdir } from "node:fs/promises";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { CliError } from "@rungrad/core";
import lockfile from "proper-lockfile";
import writeFileAtomic from "write-file-atomic";

const WAIT_MS = 60_000;

/** A lock that has not been renewed for `stale` milliseconds belongs to a process that was killed. */
const OPTIONS = { realpath: false, stale: 5000, update: 1000 };

/** Runs `work` while no other process may write the file. `write` replaces the file in one step. */
export async function withLock<T>(
  file: string,
  work: (write: (text: string) => Promise<void>) => Promise<T>,
): Promise<T> {
  await mkdir(dirname(file), { recursive: true });
  const release = await acquire(file);
  try {
    return await work((text) => writeFileAtomic(file, text));
  } finally {
    await release();
  }
}

async function acquire(file: string): Promise<() => Promise<void>> {
  for (const deadline = Date.now() + WAIT_MS; Date.now() < deadline; await sleep(10 + Math.random() * 40)) {
    try {
      // Two writers that both find a stale lock could each remove it and take it. A turnstile lets one try at a time.
      const leave = await lockfile.lock(`${file}.turnstile`, OPTIONS);
      return await lockfile.lock(file, OPTIONS).finally(leave);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ELOCKED") throw error;
    }
  }
  throw new CliError(`Other writers kept the store ${file} locked for a minute.`, { code: "store_busy" });
}
