import type { CommandEntry } from "@rungrad/manifest";
import { readingsOf } from "../../safety/command-line.js";
import { exits, UNKNOWN_COMMAND } from "../checks.js";
import { demand, type Probe, type Rule, readsStdin, skip } from "../rule.js";
import { described, entryOf, envelopeOf, needsSubcommand, usageEnvelopeOf, wordsOf } from "./reading.js";

/** A tool that fails to insist on a flag runs the command, so one of unknown effects will not do. */
function onlyReads({ listing, commands, hazardOf }: Probe, entry: CommandEntry): boolean {
  if (!listing || hazardOf(wordsOf(entry))) return false;
  const isNamedToRead = commands.read && readingsOf(listing, commands.read)[0]?.command.name === entry.name;
  return isNamedToRead || listing.commands.some(({ name, mutates }) => name === entry.name && mutates === false);
}

/** Flags, usage errors, and never waiting for an answer. */
export const inputRules: readonly Rule[] = [
  {
    id: "input.no-stdin",
    required: true,
    command: "read",
    passes: "It does not wait on stdin.",
    fix: "Take all input from flags and positionals, and never prompt.",
    async check(probe) {
      if (readsStdin(probe)) skip("The read command takes stdin.");
      exits(await probe.run(probe.argv, { holdStdin: true }), 0);
    },
  },
  {
    id: "input.no-arguments",
    passes: "With no arguments it prints help and exits 2.",
    fix: "With no arguments, print the help and exit 2.",
    async check(probe) {
      needsSubcommand(probe);
      const { stdout, stderr } = exits(await probe.run([]), 2);
      demand(/usage|commands/i.test(stdout + stderr), "It printed no help.");
    },
  },
  {
    id: "input.unknown-flag",
    suitsEndless: true,
    required: true,
    command: "read",
    passes: "An unknown flag is a usage error.",
    fix: 'Refuse unknown flags with the code "usage" and exit code 2.',
    check: async ({ run, withFlags }) => usageEnvelopeOf(await run(withFlags("--json", `--${UNKNOWN_COMMAND}`))),
  },
  {
    id: "input.boolean-value",
    suitsEndless: true,
    required: true,
    command: "read",
    passes: "A boolean flag takes no value.",
    fix: 'Refuse "--flag true" and "--flag=false" with exit code 2.',
    async check({ run, withFlags }) {
      for (const flags of [["--json", "true"], ["--json=false"]]) exits(await run(withFlags(...flags)), 2);
    },
  },
  {
    id: "input.value-forms",
    command: "read",
    passes: '"--flag value" and "--flag=value" mean the same.',
    fix: 'Accept both "--flag value" and "--flag=value".',
    async check(probe) {
      const { run, argv } = probe;
      const { flags, passThrough } = entryOf(probe);
      const valued = flags.filter(({ type, variadic }) => type !== "boolean" && !variadic);
      const names = new Set(valued.map(({ name }) => name));
      const index = argv.findIndex((word, at) => names.has(word) && /^(?!-\D)/.test(argv[at + 1] ?? "--"));
      if (index < 0 || passThrough || argv.slice(0, index).includes("--"))
        skip('The read command has no "--flag value" in it.');
      exits(await run(argv.toSpliced(index, 2, `${argv[index]}=${argv[index + 1]}`)), 0);
    },
  },
  {
    id: "input.missing-flag",
    required: true,
    passes: "A missing required flag is a usage error whose hint is the first example.",
    fix: 'Fail at once with the code "usage", and give the command\'s first example as the hint.',
    async check(probe) {
      const entry = described(probe).commands.find(
        (one) => one.flags.some(({ required }) => required) && !one.endless && !one.stdin && onlyReads(probe, one),
      );
      if (!entry) skip("No read command has a required flag.");
      const { error } = usageEnvelopeOf(await probe.run([...wordsOf(entry), "--json"], { holdStdin: true }));
      demand(String(error?.hint).includes(entry.examples?.[0] ?? ""), "The hint should be the first example.");
    },
  },
  {
    id: "input.ambiguous-name",
    required: true,
    command: "ambiguous",
    passes: "An ambiguous name is refused, with the candidates in details.",
    fix: "Do not ask or guess. Exit 2, and list the candidates in error.details.",
    async check({ run, withFlags }) {
      const { error } = envelopeOf(await run(withFlags("--json"), { holdStdin: true }), 2);
      demand(error?.details, 'The error should have "details".');
    },
  },
];
