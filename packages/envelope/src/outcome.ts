import type { ErrorBody } from "./envelope.js";
import { CliError, UsageError } from "./errors/cli-error.js";
import { messageOf } from "./errors/thrown-value.js";
import { type JsonObject, type JsonValue, toJsonValue } from "./json/json-value.js";
import type { Redactor } from "./redaction.js";

/** A run that worked. */
export interface Success {
  ok: true;
  command: string;
  result: JsonValue;
  meta?: JsonObject;
}

/** A run that did not work. */
export interface Failure {
  ok: false;
  command: string | null;
  error: ErrorBody;
  /** Whether the caller's input was at fault. */
  badInput: boolean;
  explanation?: string;
  meta?: JsonObject;
}

/** How a run ended. An outcome is plain data without secrets, so any contract can print it. */
export type Outcome = Success | Failure;

/** What goes into an outcome besides the result or the error. */
export interface OutcomeOptions {
  meta?: object;
  redactor?: Redactor;
}

const BAD_INPUT_CODES = ["usage", "confirmation_required", "ambiguous"];

/** The outcome of a command that returned. It is an `internal` failure if JSON cannot hold the result. */
export function succeed(command: string, result: unknown, { meta, redactor }: OutcomeOptions = {}): Outcome {
  try {
    return { ok: true, command, result: seal(result, "result", redactor), meta: sealMeta(meta, redactor) };
  } catch (error) {
    return fail(command, `The command ran, but its result cannot be written as JSON: ${messageOf(error)}`, {
      redactor,
    });
  }
}

/** The outcome of a command that threw. Anything but a `CliError` is `internal`. This never throws. */
export function fail(command: string | null, thrown: unknown, { meta, redactor }: OutcomeOptions = {}): Failure {
  const redact = (text: unknown) => (redactor ? redactor.redact(String(text)) : String(text));
  const internal = (message: string): Failure => {
    return { ok: false, command, error: { code: "internal", message: redact(message) }, badInput: false };
  };
  try {
    if (!(thrown instanceof CliError)) return { ...internal(messageOf(thrown)), meta: sealMeta(meta, redactor) };
    const error: ErrorBody = { code: String(thrown.code), message: redact(thrown.message) };
    if (thrown.hint) error.hint = redact(thrown.hint);
    if (thrown.details !== undefined) error.details = seal(thrown.details, "details", redactor);
    return {
      ok: false,
      command,
      error,
      badInput: BAD_INPUT_CODES.includes(error.code) || thrown instanceof UsageError,
      explanation: thrown.explanation && redact(thrown.explanation),
      meta: sealMeta(meta, redactor),
    };
  } catch (error) {
    return internal(`${messageOf(thrown)} (This failure cannot be written in full as JSON: ${messageOf(error)})`);
  }
}

function seal(value: unknown, name: string, redactor: Redactor | undefined): JsonValue {
  return toJsonValue(value, { name, redact: redactor?.isEmpty() === false ? redactor.redact : undefined });
}

function sealMeta(meta: object | undefined, redactor: Redactor | undefined): JsonObject | undefined {
  return meta && (seal(meta, "meta", redactor) as JsonObject);
}
