import type { Envelope, ErrorBody, JsonObject, JsonValue, Warning } from "@rungrad/envelope";
import { toRawResult } from "@rungrad/envelope/raw-result";
import { type Ending, MAX_STDOUT_MEBIBYTES } from "./child.js";
import { asEnvelope, extrasOf, isObject, jsonIn, lastJsonIn, warningsIn } from "./printed.js";

/** What is known of a call before its answer is read. */
export interface Question {
  command: string;
  /** The contract's name. A manifest names none, and there the answer itself shows which it is. */
  contract: string | undefined;
  /** The target was given `--json`. */
  expectsJson: boolean;
  includesMeta: boolean;
  mayChange: boolean;
  /** The command needs `confirm`, and did not get it. */
  isUnconfirmed: boolean;
  exitCodes: Readonly<Record<string, string>> | undefined;
}

const SPEC_1 = "rungrad-spec/1";
/** The error code for each exit code. */
const SPEC_1_CODES = ["", "usage", "upstream", "unauthenticated", "forbidden", "not_found", "rate_limited"];
const MAX_MESSAGE_LENGTH = 2000;

/** Turns how a target ended, under either contract or none, into an envelope. Exit code 0 is never made a failure. */
export function answerOf(question: Question, ending: Ending): Envelope {
  const { command, contract, expectsJson } = question;
  const text = ending.stdout?.toString() ?? "";
  const whole = expectsJson ? jsonIn(text) : undefined;
  const last = expectsJson && whole === undefined ? lastJsonIn(text).json : whole;
  const envelope = contract === SPEC_1 ? undefined : asEnvelope(last);
  // A bare result may have the same keys, but would hardly name the command too.
  const isOwn = contract === "envelope" || envelope?.command === command || envelope?.command === null;
  if (envelope && isOwn) return checked(envelope, ending);
  if (ending.exitCode === 0 && (ending.stdout || question.mayChange)) return success(question, ending, whole);
  if (!ending.stdout && !question.mayChange) {
    const message = `The command printed more than ${MAX_STDOUT_MEBIBYTES} MiB.`;
    return { ok: false, command, error: { code: "too_large", message, hint: "Ask for less with its own inputs." } };
  }

  const { json: report } = lastJsonIn(ending.stderr);
  if (isObject(report) && typeof report.error === "string" && ending.exitCode !== null) {
    return { ok: false, command, error: reportedError(question, report, ending.exitCode), ...extrasOf(report) };
  }
  return { ok: false, command, error: unreportedError(question, ending, whole) };
}

/** The envelope says what was done. A process may still fail on its way out. */
function checked(envelope: Envelope, ending: Ending): Envelope {
  if (!envelope.ok || ending.exitCode === 0) return envelope;
  const message = `The command reported success, and then ${howItEnded(ending)}.`;
  return withWarnings(envelope, [{ code: "unclean_exit", message }]);
}

function success({ command, expectsJson, includesMeta }: Question, ending: Ending, json?: JsonValue): Envelope {
  const { stdout, stderr } = ending;
  const warnings = warningsIn(stderr);
  const giving = (result: JsonValue, extras?: object) =>
    withWarnings({ ok: true, command, result, ...extras }, warnings);
  if (!stdout) {
    const message = `The command worked, but printed more than ${MAX_STDOUT_MEBIBYTES} MiB, so its result is left out.`;
    warnings.push({ code: "truncated", message });
    return giving(null);
  }
  if (includesMeta && isObject(json) && json.data !== undefined && isObject(json.meta)) {
    return giving(json.data, { meta: json.meta });
  }
  if (json !== undefined) return giving(json);
  if (expectsJson && stdout.length === 0) return giving(null);
  if (expectsJson) warnings.push({ code: "not_json", message: "The command worked, but did not print JSON." });
  return giving(toRawResult(stdout));
}

/** The report of `rungrad-spec/1`. Go tools give it no code, and put the details beside the message. */
function reportedError(question: Question, report: JsonObject, exitCode: number): ErrorBody {
  const { error, exit_code, code, hint, details, meta, warnings, ...others } = report;
  const message = String(error);
  const facts = details ?? (Object.keys(others).length > 0 ? others : undefined);
  const isSpec1 = question.contract === SPEC_1 || exit_code !== undefined;
  const isAmbiguous = others.candidates !== undefined;
  const fallbackCode = isSpec1 ? spec1Code(question, exitCode, message, isAmbiguous) : "failed";
  return {
    code: typeof code === "string" ? code : fallbackCode,
    message,
    ...(typeof hint === "string" && { hint }),
    ...(facts !== undefined && { details: facts }),
  };
}

function spec1Code({ isUnconfirmed }: Question, exitCode: number, message: string, isAmbiguous = false): string {
  if (exitCode === 1 && isAmbiguous) return "ambiguous";
  if (exitCode === 1 && isUnconfirmed && /confirm/i.test(message)) return "confirmation_required";
  return SPEC_1_CODES[exitCode] ?? "failed";
}

function unreportedError(question: Question, ending: Ending, json: JsonValue | undefined): ErrorBody {
  const { contract, exitCodes, mayChange } = question;
  const { exitCode, stdout } = ending;
  const stderr = ending.stderr.trim().slice(-MAX_MESSAGE_LENGTH);
  if (exitCode === null) {
    const verdict = mayChange ? " A change may have been made, in whole or in part." : "";
    const details = { applied: mayChange && "unknown", ...(stderr && { stderr }) };
    return { code: "interrupted", message: `The command ${howItEnded(ending)}.${verdict}`, details };
  }
  const result = json ?? (stdout?.length ? toRawResult(stdout) : undefined);
  return {
    code: contract === SPEC_1 ? spec1Code(question, exitCode, stderr) : "failed",
    message: stderr || exitCodes?.[exitCode] || `The command ${howItEnded(ending)}.`,
    details: { exitCode, ...(result !== undefined && { result }) },
  };
}

function howItEnded({ exitCode, signal }: Ending): string {
  return exitCode === null ? `was ended by ${signal}` : `ended with exit code ${exitCode}`;
}

/** An envelope with some more warnings. */
export function withWarnings(envelope: Envelope, more: readonly Warning[] = []): Envelope {
  return more.length > 0 ? { ...envelope, warnings: [...(envelope.warnings ?? []), ...more] } : envelope;
}
