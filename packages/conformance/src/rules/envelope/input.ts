import { exits, UNKNOWN_COMMAND } from "../checks.js";
import { demand, type Rule, skip } from "../rule.js";
import { described, entryOf, envelopeOf, needsSubcommand, usageEnvelopeOf, wordsOf } from "./reading.js";

/** Flags, usage errors, and never waiting for an answer. */
export const inputRules: readonly Rule[] = [
  {
    id: "input.no-stdin",
    required: true,
    command: "read",
    passes: "It does not wait on stdin.",
    fix: "Take all input from flags and positionals, and never prompt.",
    check: async ({ run, argv }) => exits(await run(argv, { holdStdin: true }), 0),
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
    required: true,
    command: "read",
    passes: "An unknown flag is a usage error.",
    fix: 'Refuse unknown flags with the code "usage" and exit code 2.',
    check: async ({ run, argv }) => usageEnvelopeOf(await run([...argv, "--json", `--${UNKNOWN_COMMAND}`])),
  },
  {
    id: "input.boolean-value",
    required: true,
    command: "read",
    passes: "A boolean flag takes no value.",
    fix: 'Refuse "--flag true" and "--flag=false" with exit code 2.',
    async check({ run, argv }) {
      for (const flags of [["--json", "true"], ["--json=false"]]) exits(await run([...argv, ...flags]), 2);
    },
  },
  {
    id: "input.value-forms",
    command: "read",
    passes: '"--flag value" and "--flag=value" mean the same.',
    fix: 'Accept both "--flag value" and "--flag=value".',
    async check(probe) {
      const { run, argv } = probe;
      const valued = entryOf(probe).flags.filter(({ type }) => type !== "boolean");
      const names = new Set(valued.map(({ name }) => name));
      const index = argv.findIndex((word) => names.has(word));
      if (index < 0) skip('The read command has no "--flag value" in it.');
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
        ({ flags, mutates }) => !mutates && flags.some((flag) => flag.required),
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
    async check({ run, argv }) {
      const { error } = envelopeOf(await run([...argv, "--json"], { holdStdin: true }), 2);
      demand(error?.details, 'The error should have "details".');
    },
  },
];
