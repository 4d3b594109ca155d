// A lock that can be taken from a writer at any moment without losing a write.
//
// The lock is a folder. A writer holds it while its draft is the only file in there, and commits by renaming that draft
// over the file. To take the lock away is to remove the draft. Only one of the rename and the removal can succeed, so
// a writer that was paused finds its draft gone and starts again. Time decides when to take over, never who has written.
import { closeSync, mkdirSync, openSync, readdirSync, rmdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { CliError } from "@rungrad/core";
import { heldCodes, retryWhileHeld } from "./held-file.js";

/** How long others leave a holder alone. It doubles each time that it ran out, so that a slow writer gets through. */
const LEASE_MS = 3000;
const MAX_DOUBLINGS = 3;
const MAX_WAIT_MS = 60_000;

/** A held lock. */
export interface Lock {
  /** The file to rename over the file. Once it is gone, so is the lock. */
  draft: string;
  /** The open draft. A write by its name could make it again after it was removed. */
  descriptor: number;
}

/** Waits for the lock at `folder`, with a draft of this mode. `losses` is how often it was taken from this writer. */
export async function acquire(folder: string, losses: number, mode: number): Promise<Lock> {
  const lease = LEASE_MS * 2 ** Math.min(losses, MAX_DOUBLINGS);
  let watched = { state: "", since: 0 };
  // Sleep is counted and not the clock, so that a writer that was paused does not give up when it wakes.
  for (let waited = 0; waited < MAX_WAIT_MS; ) {
    const lock = await retryWhileHeld(folder, () => tryLock(folder, lease, mode));
    if (lock) return lock;

    const holder = holderOf(folder);
    if (holder && holder.state !== watched.state) watched = { state: holder.state, since: performance.now() };
    else if (holder && performance.now() - watched.since > holder.lease) release(folder, holder.drafts);
    const pause = 10 + Math.random() * 40;
    waited += pause;
    await sleep(pause);
  }
  throw new CliError(`Other writers kept ${folder} for a minute, so nothing was changed.`, { code: "store_busy" });
}

/** Removes these drafts, and then the folder unless another writer has a draft in it by now. */
export function release(folder: string, drafts: readonly string[]): void {
  // What is held stays for the next writer, who removes it when the lease has run out.
  for (const draft of drafts) ignoring(heldCodes(), () => rmSync(draft, { force: true, recursive: true }));
  ignoring(["ENOENT", "ENOTEMPTY", "EEXIST", ...heldCodes()], () => rmdirSync(folder));
}

/** Runs a step that another writer may get ahead of. With one of these error codes it gives `undefined`. */
export function ignoring<T>(codes: readonly string[], step: () => T): T | undefined {
  try {
    return step();
  } catch (error) {
    if (codes.includes((error as NodeJS.ErrnoException).code ?? "")) return undefined;
    throw error;
  }
}

function tryLock(folder: string, lease: number, mode: number): Lock | undefined {
  const name = `${lease}-${crypto.randomUUID()}`;
  const draft = join(folder, name);
  const descriptor = ignoring(["EEXIST", "ENOENT"], () => {
    mkdirSync(folder);
    return openSync(draft, "wx", mode);
  });
  if (descriptor === undefined) return undefined;
  // After a pause the folder may be another writer's. Of two drafts, the later one's writer always sees both.
  if (ignoring(["ENOENT", ...heldCodes()], () => readdirSync(folder))?.join("/") === name) return { draft, descriptor };
  closeSync(descriptor);
  release(folder, [draft]);
  return undefined;
}

/** `state` changes whenever the lock changes hands. */
function holderOf(folder: string): { state: string; drafts: string[]; lease: number } | undefined {
  return ignoring(["ENOENT", ...heldCodes()], () => {
    const names = readdirSync(folder);
    const leases = names.map((name) => Number.parseInt(name, 10) || 0);
    return {
      state: [statSync(folder).mtimeMs, ...names].join("/"),
      drafts: names.map((name) => join(folder, name)),
      lease: Math.min(Math.max(LEASE_MS, ...leases), LEASE_MS * 2 ** MAX_DOUBLINGS),
    };
  });
}
