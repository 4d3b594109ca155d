import type { JsonObject, JsonValue } from "./json/json-value.js";
import type { Outcome } from "./outcome.js";

/** The exit codes of the output contract. */
export const EXIT_CODES = { success: 0, failure: 1, usage: 2 } as const;

/** The `error` of a failure envelope. */
export interface ErrorBody {
  code: string;
  message: string;
  hint?: string;
  details?: JsonValue;
}

/** Something that a caller should know of a run, and that did not make it fail. */
export interface Warning {
  code: string;
  message: string;
}

/** The one JSON object that a run prints under `--json`. */
export type Envelope<Result = JsonValue> = (
  | { ok: true; command: string; result: Result }
  | { ok: false; command: string | null; error: ErrorBody }
) & { meta?: JsonObject; warnings?: Warning[] };

/** Gives an outcome the envelope's fields, in the envelope's order. */
export function toEnvelope(outcome: Outcome): Envelope {
  const envelope: Envelope = outcome.ok
    ? { ok: true, command: outcome.command, result: outcome.result }
    : { ok: false, command: outcome.command, error: outcome.error };
  if (outcome.meta) envelope.meta = outcome.meta;
  if (outcome.warnings?.length) envelope.warnings = outcome.warnings;
  return envelope;
}
