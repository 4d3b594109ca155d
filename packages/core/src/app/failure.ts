import { CliError, type Failure, fail, toJsonValue, toText } from "@rungrad/envelope";
import { variableOf } from "../model/cli.js";
import { effectsOf } from "../model/effects.js";
import { commandName } from "../model/route.js";
import type { Run } from "../pipeline/run.js";
import { logSafely } from "../text/safe-text.js";

const WHAT_WAS_DONE = {
  true: "The change was made.",
  false: "Nothing was changed.",
  unknown: "The change may have been made, in whole or in part.",
};

export function metaOf({ input, meta }: Run): object | undefined {
  return input.flags["include-meta"] ? meta : undefined;
}

/** The outcome for a thrown value. An unexpected one has its stack logged under `<TOOL>_DEBUG=1`. */
export function failureOf(run: Run, thrown: unknown): Failure {
  const { host, cli, route } = run;
  const failure = fail(route ? commandName(route) : null, thrown, { meta: metaOf(run), redactor: host.redactor });
  if (failure.error.code !== "internal" || !cli || thrown instanceof CliError) return failure;
  const debug = variableOf(cli, "DEBUG");
  if (host.env[debug] === "1") {
    const stack = process.getBuiltinModule("node:util").inspect(thrown);
    logSafely(host, host.pointIntoSource?.(stack) ?? stack);
  } else failure.error.hint = `Set ${debug}=1 to see the stack.`;
  return failure;
}

/** The outcome of a run that was stopped from outside. `reason` is what its signal was aborted with. */
export function interruptionOf(run: Run, message: string, reason: unknown): Failure {
  const { applied, thrown, route, host } = run;
  const cause = thrown && !isEchoOf(reason, thrown.value) ? fail(null, thrown.value, host).error : undefined;
  const done = { result: applied ? plainResult(run) : undefined, cause };
  const effects = route && effectsOf(route.command);
  const wasToChange = applied !== false || (effects?.mutates && !effects.effectsDependOnInput);
  const verdict = wasToChange ? ` ${WHAT_WAS_DONE[`${applied}`]}` : "";
  const error = new CliError(message + verdict, {
    code: "interrupted",
    details: { applied, ...done },
    explanation: done.result === undefined && !cause ? undefined : toText(toJsonValue(done)),
  });
  return failureOf(run, error);
}

/** Whether something was thrown only because a signal was aborted with this reason. */
export function isEchoOf(reason: unknown, thrown: unknown): boolean {
  return reason !== undefined && (thrown === reason || (thrown as Error | undefined)?.cause === reason);
}

/** A result that JSON cannot hold must not hide the news of the interruption. */
function plainResult({ result, applied }: Run): unknown {
  try {
    return applied === true || result !== undefined ? toJsonValue(result) : undefined;
  } catch {
    return undefined;
  }
}

/** Items that were collected before a failure are the only record of the changes that were made. */
export function withCollectedItems({ applied, result, host }: Run, failure: Failure): Failure {
  if (applied !== "unknown" || !Array.isArray(result) || result.length === 0) return failure;
  const { error, explanation } = failure;
  const items = fail(null, new CliError("", { details: result }), host).error.details;
  const isRecord = typeof error.details === "object" && !Array.isArray(error.details);
  const details = isRecord
    ? { result: items, ...(error.details as object) }
    : { result: items, details: error.details };
  const text = [explanation, toText({ "done before the failure": items })].filter(Boolean).join("\n");
  return { ...failure, error: { ...error, details }, explanation: text };
}
