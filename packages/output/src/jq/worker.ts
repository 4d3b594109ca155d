// The program of jq's worker thread. It says when it is ready, and then answers each job with its result.
import { parentPort } from "node:worker_threads";
import type { Job } from "./job.js";
import { loadLargeJq } from "./large-instance.js";

void loadLargeJq().then((run) => {
  parentPort?.on("message", (job: Job) => parentPort?.postMessage(run(job)));
  parentPort?.postMessage("ready");
});
