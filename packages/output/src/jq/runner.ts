import type { Worker } from "node:worker_threads";
import type { JqResult } from "jq-wasm/inline";
import type { Job } from "./job.js";
import { quickRunner } from "./quick-runner.js";

/** Runs one expression's jobs, one after another. */
export interface Runner {
  run(job: Job): JqResult | Promise<JqResult>;
  close(): void;
}

/** Where the signal comes from. It is read only for a long job, since reading it makes the process listen. */
export interface Interruptible {
  readonly signal: AbortSignal;
}

/** Runs jobs on this thread while they are quick, and from then on in a worker, which a signal can stop. */
export function createRunner(context: Interruptible): Runner {
  const runQuickly = quickRunner();
  let slow: Promise<Runner> | undefined;
  return {
    async run(job) {
      const result = await runQuickly(job);
      if (result) return result;
      slow ??= workerRunner(context).catch(blockingRunner);
      return (await slow).run(job);
    },
    // A runner that failed to load has told its caller, and has nothing to close.
    close: () => void slow?.then((runner) => runner.close()).catch(() => {}),
  };
}

async function workerRunner(context: Interruptible): Promise<Runner> {
  const { Worker } = await import("node:worker_threads");
  // The worker has no use for the CLI's loaders, variables or streams.
  const worker = new Worker(new URL("./worker.js", import.meta.url), {
    execArgv: [],
    env: {},
    stdout: true,
    stderr: true,
  });
  await nextMessage(worker);
  const close = () => void worker.terminate();
  return {
    async run(job) {
      const { signal } = context;
      worker.postMessage(job);
      try {
        return (await nextMessage(worker, signal)) as JqResult;
      } catch (error) {
        close();
        throw signal.aborted ? signal.reason : error;
      }
    },
    close,
  };
}

/** The worker holds the process open only while it owes an answer. */
async function nextMessage(worker: Worker, signal?: AbortSignal): Promise<unknown> {
  worker.ref();
  try {
    return (await process.getBuiltinModule("node:events").once(worker, "message", { signal }))[0];
  } finally {
    worker.unref();
  }
}

/** For where no worker can start: Node's permission model may forbid one, and a bundler may leave its file behind. */
async function blockingRunner(): Promise<Runner> {
  return { run: await (await import("./large-instance.js")).loadLargeJq(), close() {} };
}
