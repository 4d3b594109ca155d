import { createRedactor, type Reply } from "@rungrad/envelope";
import { type CliSource, runCommandLine } from "../app/command-line.js";
import { interruptionOf } from "../app/failure.js";
import { holdsLogs, replyOf } from "../app/reply.js";
import { formatOf } from "../argv/parse.js";
import type { Host } from "../model/host.js";
import { beginRun } from "../pipeline/run.js";

/** What a run in memory sees of the world. */
export type MemoryOptions = Partial<
  Pick<Host, "env" | "isWindows" | "services" | "signal" | "terminal" | "stdin" | "log" | "write">
>;

/** A host that shares nothing with the process or with another run. */
export function memoryHost(options: MemoryOptions = {}): Host {
  const signal = options.signal ?? new AbortController().signal;
  return {
    env: {},
    redactor: createRedactor(),
    throwIfStopped: () => signal.throwIfAborted(),
    log() {},
    stdin: () => [],
    write: () => undefined,
    ...options,
    signal,
  };
}

/** Runs a command line in memory, and gives all that it printed. It patches no global. */
export async function runInMemory(
  source: CliSource,
  argv: readonly string[],
  options: Omit<MemoryOptions, "log" | "write"> = {},
): Promise<Reply & { bytes: Buffer }> {
  const streamed: Buffer[] = [];
  let logs = "";
  const host = memoryHost({
    ...options,
    write: (chunk) => void streamed.push(Buffer.from(chunk)),
    log(line) {
      logs += `${line}\n`;
    },
  });
  const run = beginRun(host, formatOf(argv));
  const outcome = await runCommandLine(run, source, argv);
  const wasStopped = host.signal.aborted && run.thrown !== undefined;
  const { stdout, stderr, exitCode } = replyOf(
    run,
    wasStopped ? interruptionOf(run, "Interrupted.", host.signal.reason) : outcome,
  );
  const bytes = Buffer.concat([...streamed, Buffer.from(stdout)]);
  return { bytes, stdout: bytes.toString(), stderr: (exitCode !== 0 && holdsLogs(run) ? "" : logs) + stderr, exitCode };
}
