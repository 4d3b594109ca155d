import type { Jq, JqResult } from "jq-wasm/inline";

/** One run of jq. The input is JSON texts, one to a line. */
export interface Job {
  program: string;
  input: string;
}

/** Runs a job to its end. If it throws, jq was stopped half way, and that instance must not be used again. */
export function runJob(jq: Jq, { program, input }: Job): JqResult {
  return jq.raw(input, program, ["--compact-output", "--"]);
}

/** Keeps jq's runtime from setting the process's exit code, and from printing when it aborts. */
export function contained(run: () => JqResult): JqResult {
  const before = { exitCode: process.exitCode, error: console.error };
  console.error = () => {};
  try {
    return run();
  } finally {
    process.exitCode = before.exitCode;
    console.error = before.error;
  }
}
