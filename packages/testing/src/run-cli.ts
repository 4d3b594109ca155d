import type { Cli, Service } from "@rungrad/core";
import { createRun, type Terminal } from "@rungrad/core/host";
import { type Envelope, readEnvelope } from "@rungrad/envelope";
import { memoryHost } from "./memory-host.js";

/** A service, and what stands in for it. */
export type Replacement = readonly [service: Service<unknown>, instance: unknown];

/** Puts an instance in the place of a service. It must have the service's type. */
export function replace<T>(service: Service<T>, instance: NoInfer<T>): Replacement {
  return [service, instance];
}

/** The world that a run sees. */
export interface RunOptions {
  /** The whole environment. It is empty unless set, so a test never reads the developer's own config. */
  env?: Record<string, string | undefined>;
  services?: readonly Replacement[];
  /** Makes stdout count as a terminal. */
  terminal?: Terminal;
  signal?: AbortSignal;
}

/** What a run printed, and how it ended. */
export interface RunResult<Result> {
  stdout: string;
  stderr: string;
  exitCode: number;
  /** Stdout, parsed and checked against the exit code. Reading it throws if stdout is no envelope. */
  readonly envelope: Envelope<Result>;
}

/** Runs a CLI in this process. It patches no global, so runs in parallel do not disturb one another. */
export async function runCli<Result = unknown>(
  cli: Cli,
  argv: readonly string[],
  { env = {}, services, terminal, signal }: RunOptions = {},
): Promise<RunResult<Result>> {
  let logs = "";
  const host = memoryHost({
    env: { ...env },
    services: new Map(services),
    signal,
    terminal: (stream) => (stream === "stdout" ? terminal : undefined),
    log(line) {
      logs += `${line}\n`;
    },
  });
  const run = createRun(argv, host);
  const { stdout, stderr, exitCode } = await run.start(cli);
  const result = { stdout, stderr: (exitCode !== 0 && run.holdsLogs() ? "" : logs) + stderr, exitCode };
  // Not enumerable, so that printing or comparing the result of a text run does not throw.
  const get = () => readEnvelope<Result>(stdout, exitCode);
  return Object.defineProperty(result, "envelope", { get }) as RunResult<Result>;
}
