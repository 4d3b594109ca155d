import type { Cli, Service } from "@rungrad/core";
import { runInMemory, type Terminal } from "@rungrad/core/host";
import { type Envelope, parseJson, readEnvelope } from "@rungrad/envelope";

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
  /** What is piped in. It is empty unless set. */
  stdin?: string | Uint8Array | Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;
  /** Makes stdout count as a terminal. */
  terminal?: Terminal;
  /** The handler's `signal`. Abort it to end an endless stream. */
  signal?: AbortSignal;
}

/** What a run printed, and how it ended. */
export interface RunResult<Result> {
  stdout: string;
  stderr: string;
  exitCode: number;
  /** Stdout as it was written, for raw output that is not text. */
  readonly bytes: Buffer;
  /** Stdout, or under `--jsonl` its last line, parsed and checked against the exit code. It throws if that is none. */
  readonly envelope: Envelope<Result>;
  /** The items that were printed under `--jsonl`. */
  readonly items: unknown[];
}

/** Runs a CLI in this process. It patches no global, so runs in parallel do not disturb one another. */
export async function runCli<Result = unknown>(
  cli: Cli,
  argv: readonly string[],
  { env = {}, services, stdin = [], terminal, signal }: RunOptions = {},
): Promise<RunResult<Result>> {
  const { bytes, ...printed } = await runInMemory(cli, argv, {
    env: { ...env },
    services: new Map(services),
    signal,
    terminal: (stream) => (stream === "stdout" ? terminal : undefined),
    async *stdin() {
      const chunks = typeof stdin === "string" || stdin instanceof Uint8Array ? [stdin] : stdin;
      for await (const chunk of chunks) yield Buffer.from(chunk);
    },
  });
  const { stdout, exitCode } = printed;
  const lines = () => stdout.split("\n").filter(Boolean);
  const isItem = (line: string) => line.startsWith('{"item":');
  const items = () =>
    cli.contract?.bareItems
      ? lines().map(parseJson)
      : lines().flatMap((line) => (isItem(line) ? [(parseJson(line) as { item: unknown }).item] : []));
  const envelope = () =>
    readEnvelope<Result>(
      lines()
        .filter((line) => !isItem(line))
        .join("\n"),
      exitCode,
    );
  // Not enumerable, so that printing or comparing the result of a text run does not throw.
  const derived = { bytes: { value: bytes }, envelope: { get: envelope }, items: { get: items } };
  return Object.defineProperties(printed, derived) as RunResult<Result>;
}
