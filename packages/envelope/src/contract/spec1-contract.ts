import type { Contract } from "./contract.js";
import { jsonOutput } from "./json-output.js";
import { warningLines } from "./warning-lines.js";

const EXIT_BY_CODE: Record<string, number> = { unauthenticated: 3, forbidden: 4, not_found: 5, rate_limited: 6 };

const exitCode: Contract["exitCode"] = ({ badInput, error: { code } }) =>
  badInput ? 1 : Object.hasOwn(EXIT_BY_CODE, code) ? Number(EXIT_BY_CODE[code]) : 2;

/** The contract of `rungrad-spec/1`: the bare result on stdout, failures on stderr, and the exit codes 0 to 6. */
export const spec1Contract: Contract = {
  name: "rungrad-spec/1",
  terms: {
    input: "Flags and positionals. Nothing prompts, and stdin is read only where a command or a flag says so.",
    json: "With --json, stdout is the result, or {data, meta} with --include-meta. After a failure it is empty.",
    stderr: "With --json, a failure puts one object on stderr: {error, exit_code, code, hint?, details?}.",
    exitCodes: {
      0: "Success",
      1: "Bad input, an ambiguous name or a missing confirmation",
      2: "An upstream or runtime failure",
      3: "A missing or bad credential",
      4: "Forbidden",
      5: "Not found",
      6: "Rate limited",
    },
  },
  exitCode,
  json(outcome) {
    const { meta } = outcome;
    if (outcome.ok) {
      const stdout = jsonOutput(meta ? { data: outcome.result, meta } : outcome.result, 2);
      return { stdout, stderr: warningLines(outcome.warnings) };
    }
    // A failure has stderr to itself, so its warnings go inside.
    const { message, ...rest } = outcome.error;
    const warnings = outcome.warnings?.length ? outcome.warnings : undefined;
    const report = { error: message, exit_code: outcome.exitCode ?? exitCode(outcome), ...rest, meta, warnings };
    return { stdout: "", stderr: jsonOutput(report, 2) };
  },
  bareItems: true,
  acceptedFlags: {
    config: { type: "string", description: "Path to a config file" },
    "no-prompt": { type: "boolean", description: "Never prompt, as is always the case" },
  },
  holdsLogs: true,
  allowsMissingConfig: true,
};
