import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Execution } from "../target/execution.js";
import type { Role } from "../target/subject.js";
import {
  AUTH,
  CONFIRMATION,
  DRY_RUN,
  disarmed,
  exits,
  jsonOf,
  needsSureConfirmation,
  repeats,
  secretRule,
  UNKNOWN_COMMAND,
} from "./checks.js";
import { type Claim, demand, type Probe, type Rule } from "./rule.js";

const JSON_MODE: Claim = ["the output mode json", ({ output_modes }) => output_modes.includes("json")];

const printsJson = async ({ run, withFlags }: Probe, ...flags: string[]) =>
  jsonOf(exits(await run(withFlags(...flags, "--json")), 0).stdout);

function previews(execution: Execution): void {
  const { stdout } = exits(execution, 0);
  demand(/dry|no change|would /i.test(stdout), 'Stdout does not say "dry", "no change" or "would".');
  demand(!/(created|updated|deleted|removed) |successfully/i.test(stdout), "Stdout reads as if the change was made.");
}

async function helpShows(
  { run, withFlags }: Probe,
  listed: readonly string[] | undefined,
  heading: string,
): Promise<void> {
  const { stdout } = exits(await run(withFlags("--help")), 0);
  const isShown = (text: string) => stdout.includes(text.trim());
  if (listed) demand(listed.some(isShown), "Help shows none of those in the manifest.");
  else demand(stdout.toLowerCase().includes(heading), `Help does not say "${heading}".`);
}

function exitRule(id: string, command: Role, code: number, occasion: string): Rule {
  return {
    id,
    command,
    suitsEndless: code !== 0,
    passes: `It exits ${code} ${occasion}.`,
    fix: `Exit ${code} ${occasion}.`,
    check: async ({ run, argv }) => exits(await run(argv), code),
  };
}

/** The 22 rules of `rungrad-spec/1`, in the order in which they are reported. */
export const spec1Rules: readonly Rule[] = [
  {
    id: "output.json-parseable",
    required: true,
    command: "read",
    claim: JSON_MODE,
    passes: "With --json, stdout is JSON.",
    fix: "Accept --json, print only the result on stdout, and send logs to stderr.",
    check: printsJson,
  },
  {
    id: "output.dual-form",
    command: "read",
    claim: [
      "json and another output mode",
      ({ output_modes: modes }) => modes.includes("json") && new Set(modes).size > 1,
    ],
    passes: "It prints both a text form and JSON.",
    fix: "Print text by default, and JSON under --json.",
    async check(probe) {
      demand(exits(await probe.run(probe.argv), 0).stdout.trim(), "It printed nothing without --json.");
      await printsJson(probe);
    },
  },
  { ...exitRule("exit.success-zero", "read", 0, "after a success"), required: true },
  {
    id: "exit.unknown-usage",
    required: true,
    passes: "It exits 1 for an unknown command.",
    fix: "Exit 1 for an unknown command.",
    check: async (probe) => exits(await probe.run(disarmed(probe, [UNKNOWN_COMMAND])), 1),
  },
  { ...exitRule("exit.missing-credential-auth", "auth", 3, "without a credential"), required: true, claim: AUTH },
  exitRule("exit.not-found", "notFound", 5, "when the thing is not found"),
  exitRule("exit.api-error", "apiError", 2, "when the server fails"),
  exitRule("exit.forbidden", "forbidden", 4, "when the server forbids the request"),
  exitRule("exit.rate-limited", "rateLimited", 6, "when it is rate limited"),
  {
    id: "dryrun.accepted",
    required: true,
    command: "mutate",
    claim: DRY_RUN,
    passes: "A mutating command accepts --dry-run.",
    fix: "Accept --dry-run on mutating commands, and exit 0.",
    check: async ({ run, withFlags }) => exits(await run(withFlags("--dry-run")), 0),
  },
  {
    id: "dryrun.no-side-effects",
    required: true,
    command: "mutate",
    claim: DRY_RUN,
    passes: "A dry run prints a preview.",
    fix: "Under --dry-run, change nothing and say what would happen.",
    check: async ({ run, withFlags }) => previews(await run(withFlags("--dry-run"))),
  },
  {
    id: "dryrun.destructive-preview",
    required: true,
    command: "destructive",
    claim: CONFIRMATION,
    passes: "A destructive command can be previewed without confirmation.",
    fix: "Handle --dry-run before asking for confirmation, and accept --no-prompt.",
    check: async ({ run, withFlags }) => previews(await run(withFlags("--dry-run", "--no-prompt"))),
  },
  {
    id: "dryrun.destructive-confirm-required",
    required: true,
    command: "destructive",
    claim: CONFIRMATION,
    passes: "A destructive command refuses without confirmation, and never waits for it.",
    fix: "Without --confirm, exit 1 at once. Under --json, put {error, exit_code} on stderr.",
    async check({ run, withFlags, entry }) {
      needsSureConfirmation(entry);
      const refusal = async (...flags: string[]) => exits(await run(withFlags(...flags), { holdStdin: true }), 1);
      await refusal();
      await refusal("--no-prompt");
      const report = jsonOf((await refusal("--json")).stderr, "Stderr") as { exit_code?: unknown } | null;
      demand(report?.exit_code === 1, "The JSON on stderr should have exit_code 1.");
    },
  },
  {
    id: "determinism.repeatable",
    required: true,
    command: "read",
    passes: "Two reads give the same JSON.",
    fix: "Keep times and random values out of the result, and write keys in a fixed order.",
    check: (probe) => repeats(probe, probe.withFlags("--json")),
  },
  {
    id: "determinism.stable-sort",
    command: "read",
    passes: "Two reads give the same text.",
    fix: "Sort lists before printing them.",
    check: (probe) => repeats(probe, probe.argv),
  },
  {
    id: "resolution.no-prompt",
    required: true,
    command: "ambiguous",
    passes: "An ambiguous name fails with its candidates.",
    fix: "Under --no-prompt, exit 1 and list the candidates.",
    async check({ run, withFlags }) {
      const { stdout, stderr } = exits(await run(withFlags("--no-prompt")), 1);
      demand(/candidate/i.test(stdout + stderr), 'Neither stream says "candidate".');
    },
  },
  {
    id: "help.examples",
    suitsEndless: true,
    required: true,
    command: "read",
    claim: ["some examples", ({ examples }) => examples.length > 0],
    passes: "Help shows examples.",
    fix: 'Add an "Examples:" section to the help.',
    check: (probe) => helpShows(probe, probe.listed?.examples, "examples:"),
  },
  {
    id: "help.related",
    suitsEndless: true,
    command: "read",
    claim: ["some related commands", ({ related }) => related.length > 0],
    passes: "Help shows related commands.",
    fix: 'Add a "Related commands" section to the help.',
    check: (probe) => helpShows(probe, probe.listed?.related, "related commands"),
  },
  {
    id: "update.check-readonly",
    required: true,
    command: "update",
    passes: "Checking for an update leaves the program as it is.",
    fix: "Make update --check only report, and exit 0.",
    async check({ run, withFlags, target }) {
      const before = await readFile(target.file);
      exits(await run(withFlags("--check")), 0);
      const after = await readFile(target.file).catch(() => undefined);
      demand(after?.equals(before), "The program's file changed.");
    },
  },
  {
    id: "update.check-json",
    command: "update",
    claim: JSON_MODE,
    passes: "The update check speaks JSON.",
    fix: "Accept --json on update --check.",
    check: (probe) => printsJson(probe, "--check"),
  },
  { id: "auth.secret-not-printed", ...secretRule },
  {
    id: "auth.config-flag",
    command: "read",
    claim: ["the global flag config", (_, { global_flags }) => global_flags.some(({ name }) => name === "config")],
    passes: "It accepts --config, also for a file that does not exist.",
    fix: "Add a global --config flag, and read a missing file as an empty one.",
    async check({ run, argv, withFlags, home }) {
      exits(await run(argv), 0);
      exits(await run(withFlags("--config", join(home.path, "absent.yaml"))), 0);
    },
  },
];
