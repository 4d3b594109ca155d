import type { Failure, Outcome } from "../outcome.js";
import { escapeControls } from "../text/control-characters.js";
import { toText } from "../text/key-value.js";
import type { Contract, Reply } from "./contract.js";
import { envelopeContract } from "./envelope-contract.js";

/** How to print an outcome. */
export interface ReplyOptions {
  json: boolean;
  contract?: Contract;
  /** Printed as it is after a success in text mode, in place of the `key: value` listing. */
  text?: string;
}

/** Turns an outcome into the text for each stream and the exit code that agrees with it. */
export function formatOutcome(outcome: Outcome, { json, contract = envelopeContract, text }: ReplyOptions): Reply {
  const exitCode = outcome.ok ? 0 : contract.exitCode(outcome);
  if (json) return { ...contract.json(outcome), exitCode };

  const meta = outcome.meta ? endLine(toText({ meta: outcome.meta })) : "";
  if (!outcome.ok) return { stdout: "", stderr: failureText(outcome) + meta, exitCode };
  return { stdout: endLine(text ?? toText(outcome.result)), stderr: meta, exitCode };
}

function failureText({ error, explanation = "" }: Failure): string {
  const lines = [`error: ${error.message}`, explanation, error.hint ? `hint: ${error.hint}` : ""];
  return escapeControls(lines.map(endLine).join(""));
}

function endLine(text: string): string {
  return text === "" || text.endsWith("\n") ? text : `${text}\n`;
}
