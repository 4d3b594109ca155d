import type { ErrorBody, Warning } from "./envelope.js";
import { CliError, UsageError } from "./errors/cli-error.js";
import { messageOf } from "./errors/thrown-value.js";
import { type JsonObject, type JsonValue, toJsonValue } from "./json/json-value.js";
import { createRedactor, type Redactor } from "./redaction.js";

interface Ending {
  /** What stdout gets in text mode, as it is. It takes the place of the result's listing, or of the error's lines. */
  text?: string;
  meta?: JsonObject;
  warnings?: Warning[];
}

/** A run that worked. */
export interface Success extends Ending {
  ok: true;
  command: string;
  result: JsonValue;
}

/** A run that did not work. */
export interface Failure extends Ending {
  ok: false;
  command: string | null;
  error: ErrorBody;
  /** Whether the caller's input was at fault. */
  badInput: boolean;
  explanation?: string;
  /** The exit code that the command chose, if it did. */
  exitCode?: number;
}

/** How a run ended. An outcome is plain data without secrets, so any contract can print it. */
export type Outcome = Success | Failure;

/** What goes into an outcome besides the result or the error. */
export interface OutcomeOptions {
  meta?: object;
  redactor?: Redactor;
}

/** The warning that comes with data in which a secret was replaced. */
export const REDACTION_WARNING: Warning = {
  code: "redacted",
  message: "The output held a secret, which was replaced by [redacted].",
};

const BAD_INPUT_CODES = ["usage", "confirmation_required", "ambiguous"];

/** The outcome of a command that returned. It is an `internal` failure if JSON cannot hold the result. */
export function succeed(command: string, result: unknown, options: OutcomeOptions = {}): Outcome {
  try {
    const { data, ...rest } = seal(result, "result", options);
    return { ok: true, command, result: data, ...rest };
  } catch (error) {
    const message = `The command ran, but its result cannot be written as JSON: ${messageOf(error)}`;
    return fail(command, message, { redactor: options.redactor });
  }
}

/** The outcome of a command that threw. Anything but a `CliError` is `internal`. This never throws. */
export function fail(command: string | null, thrown: unknown, options: OutcomeOptions = {}): Failure {
  const { redact, redactData } = options.redactor ?? createRedactor();
  const internal = (message: string): Failure => {
    return { ok: false, command, error: { code: "internal", message: redact(message) }, badInput: false };
  };
  try {
    const { data, ...rest } = seal(thrown instanceof CliError ? thrown.details : null, "details", options);
    if (!(thrown instanceof CliError)) return { ...internal(messageOf(thrown)), ...rest };
    const { code, message, hint, details, explanation, exitCode = 0 } = thrown;
    const error: ErrorBody = { code: String(code), message: redact(String(message)) };
    if (hint) error.hint = redactData(String(hint));
    if (details !== undefined) error.details = data;
    return {
      ok: false,
      command,
      error,
      badInput: BAD_INPUT_CODES.includes(error.code) || thrown instanceof UsageError,
      explanation: explanation && redactData(String(explanation)),
      // The system keeps eight bits of a code, so 256 would read as a success.
      exitCode: Number.isInteger(exitCode) && exitCode > 0 && exitCode < 256 ? exitCode : undefined,
      ...rest,
    };
  } catch (error) {
    return internal(`${messageOf(thrown)} (This failure cannot be written in full as JSON: ${messageOf(error)})`);
  }
}

/** Makes a value and the metadata plain and free of secrets, and says so if that changed them. */
function seal(value: unknown, name: string, { meta, redactor }: OutcomeOptions): Ending & { data: JsonValue } {
  const changes = redactor?.changes();
  return {
    data: toJsonValue(value, name, redactor),
    meta: meta && (toJsonValue(meta, "meta", redactor) as JsonObject),
    warnings: redactor?.changes() === changes ? undefined : [REDACTION_WARNING],
  };
}
