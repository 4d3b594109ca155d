import { UsageError } from "@rungrad/core";
import { type JsonValue, parseJson, stringify } from "@rungrad/envelope";
import type { JqResult } from "jq-wasm/inline";
import { MAX_BYTES, MAX_MEGABYTES } from "./limits.js";
import { framed } from "./program.js";
import { createRunner, type Interruptible } from "./runner.js";

/** What an expression made of a batch of items. */
export interface Filtered {
  /** The outputs of each item, up to the first that failed. */
  outputs: JsonValue[][];
  /** Names the item that failed. */
  error?: UsageError;
}

/** An expression that compiles. Await each call before the next, and make none after a failure. */
export interface JqFilter {
  /** Gives the outputs for a whole result. */
  apply(input: JsonValue): Promise<JsonValue[]>;
  /** Filters each line of JSON by itself. `first` is the number of the first in its stream, for the error. */
  applyToEach(lines: readonly string[], first: number): Promise<Filtered>;
  /** Ends the worker, if there is one. */
  close(): void;
}

/** Refuses an expression that does not compile. A filter that is at work rejects when the signal aborts. */
export async function compileJq(expression: string, context: Interruptible): Promise<JqFilter> {
  if (expression.trim() === "") throw new UsageError("--jq has an empty expression.");
  const runner = createRunner(context);
  // With no input, jq compiles the expression and evaluates nothing.
  const compiled = await runner.run({ program: expression, input: "" });
  if (compiled.exitCode !== 0) {
    runner.close();
    throw failure(reasonOf(compiled));
  }

  const program = framed(expression);
  async function filter(input: string): Promise<{ outputs: JsonValue[][]; reason?: string }> {
    const result = await runner.run({ program, input });
    const outputs: JsonValue[][] = [];
    for (const line of result.stdout.split("\n").filter(Boolean)) {
      const answer = parseJson(line) as JsonValue[] | { error: JsonValue };
      if (Array.isArray(answer)) outputs.push(answer);
      else return { outputs, reason: typeof answer.error === "string" ? answer.error : stringify(answer.error) };
    }
    return result.exitCode === 0 ? { outputs } : { outputs, reason: reasonOf(result) };
  }

  return {
    async apply(input) {
      const { outputs, reason } = await filter(withinLimit(() => stringify(input)));
      if (reason !== undefined) throw failure(reason);
      return outputs[0] ?? [];
    },
    async applyToEach(lines, first) {
      const { outputs, reason } = await filter(withinLimit(() => lines.join("\n")));
      if (reason === undefined) return { outputs };
      return { outputs, error: failure(reason, ` at item ${first + outputs.length}`) };
    },
    close: runner.close,
  };
}

function withinLimit(write: () => string): string {
  try {
    const lines = write();
    if (Buffer.byteLength(lines) <= MAX_BYTES) return lines;
  } catch (error) {
    // This is what a text too long for a string throws.
    if (!(error instanceof RangeError)) throw error;
  }
  throw new UsageError(`The result is more than ${MAX_MEGABYTES} MB of JSON, which is too large for --jq.`, {
    hint: "Ask for less, or narrow it first with --fields.",
  });
}

function reasonOf({ stderr, exitCode }: JqResult): string {
  return stderr.split("\n")[0]?.replace(/^jq: error( \(at [^)]*\))?: |:$/g, "") || `exit code ${exitCode}`;
}

function failure(reason: string, place = ""): UsageError {
  return new UsageError(`The --jq expression failed${place}: ${reason.trimEnd()}.`);
}
