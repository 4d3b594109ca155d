import type { Envelope } from "./envelope.js";
import { CliError } from "./errors/cli-error.js";
import type { JsonValue } from "./json/json-value.js";
import { parseJson } from "./json/parse.js";

/**
 * Reads what a tool printed under `--json`. An integer too large for a number comes back as a bigint. Throws a
 * `CliError` with the code `invalid_envelope` if the text is no envelope, or disagrees with the given exit code.
 */
export function readEnvelope<Result = JsonValue>(stdout: string, exitCode?: number | null): Envelope<Result> {
  const envelope = parseLine(stdout.trim()) as Envelope<Result> | null;
  if (typeof envelope?.ok !== "boolean") throw invalid('it has no boolean "ok"');
  if (typeof envelope.command !== "string" && (envelope.ok || envelope.command !== null)) {
    throw invalid('it names no "command"');
  }
  if (envelope.ok && !("result" in envelope)) throw invalid('it reports success but has no "result"');
  if (!envelope.ok && (typeof envelope.error?.code !== "string" || typeof envelope.error.message !== "string")) {
    throw invalid('it reports failure but has no "error" with a code and a message');
  }
  if (exitCode !== undefined && envelope.ok !== (exitCode === 0)) {
    throw invalid(`"ok" is ${envelope.ok} but the exit code is ${exitCode}`);
  }
  return envelope;
}

function parseLine(line: string): unknown {
  if (line === "") throw invalid("it is empty");
  if (line.includes("\n")) throw invalid("it has more than one line");
  try {
    return parseJson(line);
  } catch (cause) {
    throw invalid("it is not JSON", cause);
  }
}

function invalid(reason: string, cause?: unknown): CliError {
  const hint = "Run the tool with --json, and read its stdout alone.";
  return new CliError(`The output is not an envelope: ${reason}.`, { code: "invalid_envelope", hint, cause });
}
