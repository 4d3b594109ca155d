import type { Tracked } from "./ledger.js";

interface FileJob {
  ondone(...results: unknown[]): unknown;
  /** Gives an error if the job may not start. */
  run(...args: unknown[]): unknown;
}

/** Calls back for each of the jobs in which Node 26 reads, writes or copies in one step. It lists none of them as active. */
export function watchFileJobs(binding: object, listener: (job: Tracked) => void): void {
  for (const name of ["ReadFileJob", "WriteFileJob", "CpDirJob"]) {
    const prototype = (binding as Record<string, { prototype: FileJob } | undefined>)[name]?.prototype;
    if (!prototype) continue;
    const { run } = prototype;
    prototype.run = function (...args) {
      const { ondone } = this;
      let isDone = false;
      this.ondone = (...results) => {
        isDone = true;
        return ondone.apply(this, results);
      };
      const refusal = run.apply(this, args);
      const tracked: Tracked = { rungradVerdict: () => !isDone && !refusal && ["transfer", "a file operation"] };
      // A ledger does not keep its things alive, and Node keeps the job.
      listener(Object.assign(this, tracked));
      return refusal;
    };
  }
}
