import { messageOf } from "@rungrad/envelope";
import { type Run, warn } from "./run.js";

/** Runs the clean-up that is due, last in first out. One that throws does not stop the others. It never rejects. */
export function cleanUp(run: Run): Promise<void> {
  run.closing = Promise.resolve(run.closing).then(async () => {
    for (let close = run.closers.pop(); close; close = run.closers.pop()) {
      try {
        await close();
      } catch (cause) {
        noteFailure(run, cause);
      }
    }
  });
  return run.closing;
}

/** For an ending that cannot wait. It stops at the first clean-up that is async, and says whether all is done. */
export function cleanUpAtOnce(run: Run): boolean {
  for (let close = run.closers.pop(); close; close = run.closers.pop()) {
    try {
      const pending = close();
      if (!(pending instanceof Promise)) continue;
      run.closers.push(() => pending);
      return false;
    } catch (cause) {
      noteFailure(run, cause);
    }
  }
  return true;
}

/** The first failure of a run is its outcome, and later ones are warnings. */
function noteFailure(run: Run, cause: unknown): void {
  const message = `Cleaning up failed: ${messageOf(cause)}`;
  if (run.thrown || run.hasFault) warn(run, { code: "left_open", message });
  else run.thrown = { value: new Error(`The command ran. ${message}`, { cause }) };
}
