export type { Contract, Reply } from "./contract/contract.js";
export { envelopeContract } from "./contract/envelope-contract.js";
export { jsonOutput } from "./contract/json-output.js";
export { formatOutcome, type ReplyOptions } from "./contract/reply.js";
export { spec1Contract } from "./contract/spec1-contract.js";
export { warningLines } from "./contract/warning-lines.js";
export { type Envelope, type ErrorBody, EXIT_CODES, toEnvelope, type Warning } from "./envelope.js";
export { CliError, type CliErrorOptions, UsageError } from "./errors/cli-error.js";
export { messageOf } from "./errors/thrown-value.js";
export { type JsonObject, type JsonValue, MAX_JSON_DEPTH, toJsonValue } from "./json/json-value.js";
export { parseJson } from "./json/parse.js";
export { stringify, toJson } from "./json/stringify.js";
export {
  type Failure,
  fail,
  type Outcome,
  type OutcomeOptions,
  REDACTION_WARNING,
  type Success,
  succeed,
} from "./outcome.js";
export { readEnvelope } from "./reader.js";
export { createRedactor, REDACTED, type Redactor } from "./redaction.js";
export { escapeControls, escapeJsonControls, escapeLine } from "./text/control-characters.js";
export { toText } from "./text/key-value.js";
