import { type Jq, type JqResult, loadJq } from "jq-wasm/inline";
import { contained, type Job, runJob } from "./job.js";

/** How long jq may keep this thread from its signals and other work, over all the jobs of one expression. */
const BUDGET_MS = 300;
/** A longer input would only use up the budget. */
const MAX_INPUT_LENGTH = 2e6;

let shared: Promise<Jq> | undefined;

/**
 * Runs small jobs on this thread, since a worker takes longer to start than they take to finish. The function gives
 * nothing for a job that is too large, too slow or too hungry, and for every job after it.
 */
export function quickRunner(): (job: Job) => Promise<JqResult | undefined> {
  // Only Node is known to stop WebAssembly when its time is up. Bun does not.
  let leftMs = process.versions.bun || process.versions.deno ? 0 : BUDGET_MS;
  return async (job) => {
    if (job.input.length > MAX_INPUT_LENGTH) leftMs = 0;
    if (leftMs < 1) return undefined;
    shared ??= loadUnoptimised();
    const loading = shared;
    const jq = await loading;
    // Another call has broken the instance while this one waited for it.
    if (loading !== shared) return undefined;

    const vm = process.getBuiltinModule("node:vm");
    const start = Date.now();
    try {
      const result = contained(() => vm.runInNewContext("run()", { run: () => runJob(jq, job) }, { timeout: leftMs }));
      leftMs -= Math.max(1, Date.now() - start);
      return result;
    } catch {
      [shared, leftMs] = [undefined, 0];
      return undefined;
    }
  };
}

/**
 * V8 would soon optimise jq in the background, and Node waits for that before it exits, which doubles the cost of a
 * small job. An instance keeps the threshold that it was made under, so V8's own is put back at once.
 */
async function loadUnoptimised(): Promise<Jq> {
  const setThreshold = (work: number) =>
    process.getBuiltinModule("node:v8").setFlagsFromString(`--wasm-tiering-budget=${work}`);
  const usual = process.versions.node.startsWith("20.") ? 1_800_000 : 13_000_000;
  setThreshold(2_000_000_000);
  return loadJq().finally(() => setThreshold(usual));
}
