// A server that rotates refresh tokens ends the login when it sees one twice. So a run writes its claim into the
// credential file before it sends the token. Unlike a lock, a claim is not taken from a run just because that is slow.
import { readFileSync, readlinkSync } from "node:fs";
import { hostname } from "node:os";
import type { Claim } from "../stored-token.js";

/** A process id may have gone to another program since. */
const MAX_AGE_HERE_MS = 10 * 60_000;
/** Nothing tells whether a run on another machine lives, but its request has timed out by then. */
const MAX_AGE_ELSEWHERE_MS = 2 * 60_000;

export function newClaim(): Claim {
  return { id: crypto.randomUUID(), place: here(), pid: process.pid, since: Date.now() };
}

/** Whether the run that made a claim may still send the token, or store the answer. */
export function isLive({ place, pid, since }: Claim): boolean {
  const age = Math.abs(Date.now() - since);
  return place === here() ? age < MAX_AGE_HERE_MS && isRunning(pid) : age < MAX_AGE_ELSEWHERE_MS;
}

/** Containers may share a host name and a home folder, and yet not see each other's processes. */
function here(): string {
  return `${hostname()} ${fromProc(() => readlinkSync("/proc/self/ns/pid"))}`.trim();
}

function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
  // In a container with no init, a killed process stays on as a zombie.
  return !/\) Z [^)]*$/.test(fromProc(() => readFileSync(`/proc/${pid}/stat`, "utf8")));
}

/** Only Linux has these files. */
function fromProc(read: () => string): string {
  try {
    return read();
  } catch {
    return "";
  }
}
