import type { Manifest, ManifestCommand } from "@rungrad/manifest";
import { join } from "shlex";
import { demand, type Probe, type Rule, type RuleResult, rootRuns, type Subject, skip, Verdict } from "./rules/rule.js";
import { type Execution, type ExecutionOptions, execute, summarize } from "./target/execution.js";
import { inScratchHome, type ScratchHome } from "./target/scratch-home.js";

/** Applies one rule, in a scratch home of its own. */
export async function judge(rule: Rule, subject: Subject, limits: ExecutionOptions): Promise<RuleResult> {
  const { id, fix } = rule;
  const head = { id, section: id.split(".")[0] ?? id, severity: rule.required ? "required" : "recommended" } as const;
  let last: Execution | undefined;

  const runIn =
    (home: ScratchHome): Probe["run"] =>
    async (argv, { env, holdStdin } = {}) => {
      last = await execute(subject.target, argv, { ...limits, env: { ...home.env, ...env }, holdStdin });
      demand(!last.stopped, `It ${last.stopped}.`);
      return last;
    };

  try {
    const argv = rule.command ? (subject.commands[rule.command] ?? skip(`No ${rule.command} command was named.`)) : [];
    const listed =
      rule.command && subject.manifest ? claimedEntry(rule, subject.manifest, argv, rootRuns(subject)) : undefined;
    await inScratchHome((home) => rule.check({ ...subject, argv, home, listed, run: runIn(home) }));
    return { ...head, result: "pass", reason: rule.passes };
  } catch (verdict) {
    if (!(verdict instanceof Verdict)) throw verdict;
    const { result, message: reason } = verdict;
    if (result === "not_applicable") return { ...head, result, reason };
    const ran = join([subject.target.name, ...(last?.argv ?? [subject.manifestCommand ?? ""])]);
    return { ...head, result, reason, ran, got: last ? summarize(last) : "the manifest", fix };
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
  if (claim) demand(claim[1](listed, manifest), `The manifest should give "${listed.path.join(" ")}" ${claim[0]}.`);
  return listed;
}
