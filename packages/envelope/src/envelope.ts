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

/** The one JSON object that a run prints under `--json`. */
export type Envelope<Result = JsonValue> =
  | { ok: true; command: string; result: Result; meta?: JsonObject }
  | { ok: false; command: string | null; error: ErrorBody; meta?: JsonObject };

/** Gives an outcome the envelope's fields, in the envelope's order. */
export function toEnvelope(outcome: Outcome): Envelope {
  const meta = outcome.meta && { meta: outcome.meta };
  return outcome.ok
    ? { ok: true, command: outcome.command, result: outcome.result, ...meta }
    : { ok: false, command: outcome.command, error: outcome.error, ...meta };
}
