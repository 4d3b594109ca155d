import { CONFIRMATION, DRY_RUN, exits, needsSureConfirmation, secretRule } from "../checks.js";
import { type Probe, type Rule, skip } from "../rule.js";
import { envelopeOf, leavesNoFiles } from "./reading.js";

async function previews(probe: Probe): Promise<void> {
  envelopeOf(await probe.run(probe.withFlags("--dry-run", "--json")), 0);
  exits(await probe.run(probe.withFlags("--dry-run")), 0);
  await leavesNoFiles(probe);
}

/** What the manifest says of a command is what the command does. */
export const effectRules: readonly Rule[] = [
  {
    id: "effects.dry-run",
    required: true,
    command: "mutate",
    claim: DRY_RUN,
    passes: "A dry run succeeds and writes no file in the home folder.",
    fix: "Work out the change first, and under --dry-run print it and stop.",
    check: previews,
  },
  {
    id: "effects.destructive-preview",
    required: true,
    command: "destructive",
    passes: "A destructive command's dry run needs no confirmation and writes no file.",
    fix: "Handle --dry-run before asking for confirmation.",
    async check(probe) {
      if (probe.listed?.supports_dry_run === false) skip("The manifest says that it has no dry run.");
      await previews(probe);
    },
  },
  {
    id: "effects.confirmation",
    required: true,
    command: "destructive",
    claim: CONFIRMATION,
    passes: "Without confirmation, a destructive command exits 2 at once and writes no file.",
    fix: "Refuse with exit code 2 unless --confirm is given, and never prompt.",
    async check(probe) {
      needsSureConfirmation(probe.entry);
      envelopeOf(await probe.run(probe.withFlags("--json"), { holdStdin: true }), 2);
      await leavesNoFiles(probe);
    },
  },
  {
    id: "effects.meta",
    command: "read",
    passes: "A command with supports_meta accepts --include-meta.",
    fix: "Accept --include-meta, or stop claiming supports_meta.",
    async check({ run, withFlags, listed }) {
      if (!listed?.supports_meta) skip("The read command does not claim supports_meta.");
      envelopeOf(await run(withFlags("--include-meta", "--json")), 0);
    },
  },
  { id: "effects.secret", ...secretRule },
];
