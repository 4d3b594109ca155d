import type { Manifest, ManifestCommand } from "@rungrad/manifest";
import { type Attempt, probeOf } from "./probe.js";
import { demand, type Rule, type RuleResult, rootRuns, skip, Verdict } from "./rules/rule.js";
import { readingsOf } from "./safety/command-line.js";
import { type ExecutionOptions, summarize } from "./target/execution.js";
import { inScratchHome } from "./target/scratch-home.js";
import { joinWords } from "./target/shell-words.js";
import type { Subject } from "./target/subject.js";

/** Applies one rule, in a scratch home of its own. */
export async function judge(rule: Rule, subject: Subject, limits: ExecutionOptions): Promise<RuleResult> {
  const { id, fix } = rule;
  const head = { id, section: id.split(".")[0] ?? id, severity: rule.required ? "required" : "recommended" } as const;
  const attempts: Attempt[] = [];

  try {
    const argv = rule.command ? (subject.commands[rule.command] ?? skip(`No ${rule.command} command was named.`)) : [];
    const [reading] = rule.command && subject.listing ? readingsOf(subject.listing, argv) : [];
    const entry = reading?.command;
    if (entry?.endless && !rule.suitsEndless) skip(`The ${rule.command} command is endless.`);
    const listed =
      rule.command && subject.manifest ? claimedEntry(rule, subject.manifest, argv, rootRuns(subject)) : undefined;
    await inScratchHome((home) =>
      rule.check({ ...probeOf(rule, subject, { argv, entry, home, limits, attempts }), listed }),
    );
    return { ...head, result: "pass", reason: rule.passes };
  } catch (verdict) {
    if (!(verdict instanceof Verdict)) throw verdict;
    const { result, message: reason } = verdict;
    if (result === "not_applicable") return { ...head, result, reason };
    const last = attempts.at(-1);
    const ran = joinWords([subject.target.name, ...(last?.argv ?? [subject.manifestCommand ?? ""])]);
    const got = last?.execution ? summarize(last.execution) : last ? "nothing, since it was not run" : "the manifest";
    return { ...head, result, reason, ran, got, fix };
  }
}

/** The entry whose path is the longest prefix of a command. The root counts only if `describe` says that it runs. */
function claimedEntry(
  { claim }: Rule,
  manifest: Manifest,
  argv: readonly string[],
  withRoot: boolean,
): ManifestCommand {
  const [listed] = manifest.commands
    .filter(({ path }) => (path.length > 0 || withRoot) && path.every((word, index) => word === argv[index]))
    .sort((a, b) => b.path.length - a.path.length);
  demand(listed, `The manifest lists no command for "${argv.join(" ")}".`);
  if (!claim) return listed;
  const [words, holds] = claim;
  demand(holds(listed, manifest), `The manifest should give "${listed.path.join(" ")}" ${words}.`);
  return listed;
}
