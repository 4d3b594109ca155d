import { EXIT_CODES, toEnvelope } from "../envelope.js";
import type { Contract } from "./contract.js";
import { jsonOutput } from "./json-output.js";

/** The default contract: one envelope on stdout, and the exit codes 0, 1 and 2. */
export const envelopeContract: Contract = {
  name: "envelope",
  terms: {
    input: "Flags and positionals. Nothing prompts, and stdin is read only where a command or a flag says so.",
    json: "With --json, stdout is one line: {ok: true, command, result} or {ok: false, command, error: {code, message, hint?, details?}}.",
    stderr: "Logs and progress go to stderr. Stdout holds the result alone.",
    exitCodes: { 0: "Success", 1: "The command ran and failed; error.code says how", 2: "Bad input" },
  },
  exitCode: ({ badInput }) => (badInput ? EXIT_CODES.usage : EXIT_CODES.failure),
  json: (outcome) => ({ stdout: jsonOutput(toEnvelope(outcome)), stderr: "" }),
};
