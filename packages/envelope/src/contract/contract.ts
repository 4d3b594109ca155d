import type { Failure, Outcome } from "../outcome.js";

/** What a run writes, and the code with which it exits. */
export interface Reply {
  stdout: string;
  stderr: string;
  exitCode: number;
}

/** Maps an outcome to bytes and an exit code. Everything in which contracts differ is a field here. */
export interface Contract {
  name: string;
  /** What `describe` tells callers: sentences by topic, and the meaning of each exit code. */
  terms: { input: string; json: string; stderr: string; exitCodes: Readonly<Record<string, string>> };
  /** The exit code of a failure that has not chosen its own. */
  exitCode(failure: Pick<Failure, "error" | "badInput">): number;
  /** The two streams under `--json`, and after the last item under `--jsonl`. */
  json(outcome: Outcome): Omit<Reply, "exitCode">;
  /** Under `--jsonl` each line of stdout is an item as it is, and a success adds no last line. */
  bareItems?: boolean;
  /** Global flags that callers may pass whether or not the tool has a use for them. */
  acceptedFlags?: Readonly<Record<string, ({ type: "boolean" } | { type: "string" }) & { description: string }>>;
  /** A failure under `--json` has stderr to itself, so logs are held back and shown only after a success. */
  holdsLogs?: boolean;
  /** A config file that was named but does not exist counts as empty. */
  allowsMissingConfig?: boolean;
}
