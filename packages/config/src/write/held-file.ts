// Windows refuses to replace or remove what another program has open: a reader, an editor or a virus scanner. It also
// refuses to make a name again while something holds the entry that was removed. Such holds are mostly short.
import { setTimeout as sleep } from "node:timers/promises";
import { CliError } from "@rungrad/core";

const MAX_WAIT_MS = 10_000;
const MAX_PAUSE_MS = 100;

/** The error codes that may only mean that another program holds a file. */
export function heldCodes(): string[] {
  return process.platform === "win32" ? ["EPERM", "EACCES", "EBUSY"] : [];
}

/** Runs a step on a file, and again for as long as another program may be holding it. */
export async function retryWhileHeld<T>(file: string, step: () => T): Promise<T> {
  for (let waited = 0; ; ) {
    try {
      return step();
    } catch (cause) {
      const { code = "" } = cause as NodeJS.ErrnoException;
      if (!heldCodes().includes(code)) throw cause;
      if (waited >= MAX_WAIT_MS) {
        throw new CliError(`Windows refused to change ${file} for ${MAX_WAIT_MS / 1000} seconds (${code}).`, {
          code: "store_busy",
          hint: "Close the program that has it open, or check that you may write to it.",
          cause,
        });
      }
    }
    const pause = Math.min(MAX_PAUSE_MS, 5 + waited);
    waited += pause;
    await sleep(pause);
  }
}
