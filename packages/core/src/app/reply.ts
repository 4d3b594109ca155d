import { formatOutcome, jsonOutput, messageOf, type Outcome, type Reply } from "@rungrad/envelope";
import { variableOf } from "../model/cli.js";
import { isDryRun, type RoutedRun, type Run, warn } from "../pipeline/run.js";
import { failureOf } from "./failure.js";

/** Adds the run's warnings to its outcome. As text they have been printed already. */
export function withWarnings(run: Run, outcome: Outcome): Outcome {
  for (const warning of outcome.warnings ?? []) warn(run, warning);
  return { ...outcome, warnings: run.format === "text" ? undefined : [...run.warnings.values()] };
}

/** The last that a run writes to each stream, and its exit code. */
export function replyOf(run: Run, outcome: Outcome): Reply {
  const { format, cli, document } = run;
  const options = { json: format !== "text", contract: cli?.contract };
  let reply: Reply;
  try {
    reply = formatOutcome(withWarnings(run, outcome), options);
  } catch (error) {
    // It is longer than a string can be.
    return formatOutcome(
      failureOf(run, `The command ran, but its output cannot be written: ${messageOf(error)}`),
      options,
    );
  }
  if (!outcome.ok) return reply;
  if (document !== undefined) return { ...reply, stdout: document };
  if (format !== "jsonl" || !cli?.contract?.bareItems) return reply;
  return { ...reply, stdout: isDryRun(run as RoutedRun) ? jsonOutput(outcome.result) : "" };
}

/** Whether the contract wants logs held back until the run has succeeded. */
export function holdsLogs({ format, cli, host }: Run): boolean {
  return format === "json" && cli?.contract?.holdsLogs === true && host.env[variableOf(cli, "DEBUG")] !== "1";
}
