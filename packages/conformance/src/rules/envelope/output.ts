import { isDeepStrictEqual } from "node:util";
import type { Role } from "../../target/subject.js";
import { disarmed, exits, repeats, runIfSafe, UNKNOWN_COMMAND } from "../checks.js";
import { demand, type Rule } from "../rule.js";
import { envelopeOf, needsSubcommand, usageEnvelopeOf } from "./reading.js";

function failureRule(name: string, command: Role, occasion: string): Rule {
  return {
    id: `failure.${name}`,
    required: true,
    command,
    passes: `It gives a failure envelope and exits 1 ${occasion}.`,
    fix: `Print {"ok": false, "command", "error": {"code", "message"}} and exit 1 ${occasion}.`,
    suitsEndless: true,
    async check({ run, withFlags, entry }) {
      const execution = await run(withFlags(entry?.endless ? "--jsonl" : "--json"));
      const isDeclared = execution.exitCode && entry?.exitCodes?.[execution.exitCode] !== undefined;
      const { command, error } = envelopeOf(execution, isDeclared ? Number(execution.exitCode) : 1);
      demand(command !== null, 'It should name the "command".');
      demand(error?.code !== "internal" && error?.code !== "usage", "A foreseen failure needs a code of its own.");
    },
  };
}

/** The envelope, the text form and the exit codes. */
export const outputRules: readonly Rule[] = [
  {
    id: "envelope.success",
    required: true,
    command: "read",
    passes: "A success is one envelope on stdout, with exit code 0.",
    fix: 'Under --json, print only {"ok": true, "command", "result"} on stdout, on one line. Send logs to stderr.',
    check: async ({ run, withFlags }) => envelopeOf(await run(withFlags("--json")), 0),
  },
  {
    id: "envelope.unknown-command",
    required: true,
    passes: "An unknown command is a usage envelope with a null command, and exit code 2.",
    fix: 'Catch the parser\'s errors. Under --json, print them with the code "usage" and a null command, and exit 2.',
    async check(probe) {
      needsSubcommand(probe);
      const { command } = usageEnvelopeOf(await probe.run([UNKNOWN_COMMAND, "--json"]));
      demand(command === null, '"command" should be null.');
    },
  },
  {
    id: "envelope.repeatable",
    command: "read",
    passes: "Two reads give the same bytes.",
    fix: "Keep times and random values out of the result, and sort lists.",
    check: (probe) => repeats(probe, probe.withFlags("--json")),
  },
  {
    id: "text.result",
    command: "read",
    passes: "Without --json, the result is text on stdout.",
    fix: "Print the result as text unless --json is given.",
    async check({ run, argv, withFlags, entry }) {
      const { stdout } = exits(await run(argv), 0);
      // Raw output is whatever the command was asked for, even nothing or an envelope.
      if (entry?.output === "raw") return;
      const hasNoItems = async () =>
        entry?.output === "items" && isDeepStrictEqual(envelopeOf(await run(withFlags("--json")), 0).result, []);
      demand(stdout.trim() || (await hasNoItems()), "It printed nothing.");
      demand(!/^\{\s*"ok"\s*:/.test(stdout), "It printed an envelope.");
    },
  },
  {
    id: "text.error",
    required: true,
    passes: 'Without --json, an error is "error: ..." on stderr, and stdout is empty.',
    fix: 'Print "error: ..." and "hint: ..." on stderr, nothing on stdout, and exit 2 for bad input.',
    async check(probe) {
      const { stdout, stderr } = exits(await runIfSafe(probe, disarmed(probe, [`--${UNKNOWN_COMMAND}`])), 2);
      demand(stdout === "", "Stdout should be empty.");
      demand(/^error: /m.test(stderr), 'Stderr should have a line that starts with "error: ".');
    },
  },
  failureRule("not-found", "notFound", "when the thing is not found"),
  failureRule("unauthenticated", "auth", "without a credential"),
  failureRule("api-error", "apiError", "when the server fails"),
  failureRule("forbidden", "forbidden", "when the server forbids the request"),
  failureRule("rate-limited", "rateLimited", "when it is rate limited"),
];
