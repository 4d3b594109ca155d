import { CliError, type Outcome } from "@rungrad/envelope";
import { failureOf, interruptionOf, isEchoOf } from "../../app/failure.js";
import type { Supervisor } from "./supervisor.js";

const QUIET_END: Outcome = { ok: true, command: "", result: null, text: "" };

/** How a run has ended, given all that is known by now. The first failure stands, and any failure replaces a success. */
export function finalOutcome({ run, outcome, interruption, fault, controller }: Supervisor): Outcome {
  const reason: unknown = controller?.signal.reason;
  if (interruption && (!interruption.isReaderLeaving || run.applied === "unknown")) {
    if (fault) run.thrown ??= { value: fault.thrown };
    return interruptionOf(run, interruption.message, reason);
  }
  const hasFailedFirst = run.thrown && !isEchoOf(reason, run.thrown.value);
  if (hasFailedFirst && outcome?.ok === false) return outcome;
  if (fault && !(interruption && isEchoOf(reason, fault.thrown))) return failureOf(run, asFault(fault.thrown));
  if (hasFailedFirst) return failureOf(run, run.thrown?.value);
  // What is left is the command's own outcome, or a stream that was cut short because nobody reads it.
  return outcome && !run.thrown ? outcome : QUIET_END;
}

/** Whatever its own code, an error that nobody caught is a fault of the command, never of its input. */
function asFault(thrown: unknown): unknown {
  return thrown instanceof CliError && thrown.code !== "internal"
    ? new Error(thrown.message, { cause: thrown })
    : thrown;
}
