import type { Failure, Outcome } from "../outcome.js";
import { escapeControls } from "../text/control-characters.js";
import { toText } from "../text/key-value.js";
import type { Contract, Reply } from "./contract.js";
import { envelopeContract } from "./envelope-contract.js";
import { warningLines } from "./warning-lines.js";

/** How to print an outcome. */
export interface ReplyOptions {
  json: boolean;
  contract?: Contract;
}

/** Turns an outcome into the text for each stream and the exit code that agrees with it. */
export function formatOutcome(outcome: Outcome, { json, contract = envelopeContract }: ReplyOptions): Reply {
  const exitCode = outcome.ok ? 0 : (outcome.exitCode ?? contract.exitCode(outcome));
  if (json) return { ...contract.json(outcome), exitCode };

  const { text, meta, warnings } = outcome;
  const error = outcome.ok || text !== undefined ? "" : failureText(outcome);
  return {
    stdout: endLine(text ?? (outcome.ok ? toText(outcome.result) : "")),
    stderr: warningLines(warnings) + error + (meta ? endLine(toText({ meta })) : ""),
    exitCode,
  };
}

function failureText({ error, explanation = "" }: Failure): string {
  const lines = [`error: ${error.message}`, explanation, error.hint ? `hint: ${error.hint}` : ""];
  return escapeControls(lines.map(endLine).join(""));
}

function endLine(text: string): string {
  return text === "" || text.endsWith("\n") ? text : `${text}\n`;
}
