import { setMaxListeners } from "node:events";
import pLimit from "p-limit";
import { declaredContract, inspectTarget, type ManifestStatus } from "./inspection.js";
import { judge } from "./judge.js";
import { effectRules } from "./rules/envelope/effects.js";
import { inputRules } from "./rules/envelope/input.js";
import { manifestRules } from "./rules/envelope/manifest.js";
import { outputRules } from "./rules/envelope/output.js";
import { selfDescriptionRules } from "./rules/envelope/self-description.js";
import { streamRules } from "./rules/envelope/stream.js";
import type { ContractName, Rule, RuleResult } from "./rules/rule.js";
import { spec1Rules } from "./rules/spec1.js";
import type { Commands } from "./target/subject.js";

/** Each contract's rules, in the order in which they are reported. */
export const RULESETS: Record<ContractName, readonly Rule[]> = {
  envelope: [...outputRules, ...inputRules, ...selfDescriptionRules, ...manifestRules, ...effectRules, ...streamRules],
  "rungrad-spec/1": spec1Rules,
};

const PARALLEL_RULES = 6;

/** How to score a target. */
export interface ScoreOptions {
  /** `auto`, the contract that the target declares, unless set. */
  contract?: ContractName | "auto";
  commands?: Commands;
  /** The variable from which the `secret` command reads its credential. */
  secretEnv?: string;
  /** Whether the rules use a manifest, and whether they can do without one. `auto` unless set. */
  manifest?: "auto" | "off" | "required";
  /** The endpoint's name, if the tool has renamed it. */
  manifestCommand?: string;
  timeoutMs?: number;
  signal?: AbortSignal;
}

interface Tally {
  passed: number;
  applicable: number;
  total: number;
}

/** How far a target keeps a contract. */
export interface Score extends Tally {
  spec_version: ContractName;
  /** From 0 to 1, over the rules that apply. A required rule weighs 2 and any other 1. */
  overall: number;
  manifest: { status: ManifestStatus };
  sections: ({ section: string; score: number } & Tally)[];
  rules: RuleResult[];
}

/** Scores an executable or a JavaScript file from outside. Throws a `TargetError` if it cannot be run at all, or if a named command may act. */
export async function score(target: string, options: ScoreOptions = {}): Promise<Score> {
  const { contract = "auto", timeoutMs, signal } = options;
  if (signal) setMaxListeners(0, signal);
  const { subject, status } = await inspectTarget(target, options, { timeoutMs, signal });
  const spec_version = contract === "auto" ? declaredContract(subject) : contract;
  const rules = await pLimit(PARALLEL_RULES).map(RULESETS[spec_version], (rule) =>
    judge(rule, subject, { timeoutMs, signal }),
  );

  const sections = [...new Set(rules.map(({ section }) => section))].map((section) => {
    const own = rules.filter((rule) => rule.section === section);
    return { section, score: share(own), ...tally(own) };
  });
  return { spec_version, overall: share(rules), ...tally(rules), manifest: { status }, sections, rules };
}

const passing = (rules: readonly RuleResult[]) => rules.filter(({ result }) => result === "pass");
const applying = (rules: readonly RuleResult[]) => rules.filter(({ result }) => result !== "not_applicable");

function tally(rules: readonly RuleResult[]): Tally {
  return { passed: passing(rules).length, applicable: applying(rules).length, total: rules.length };
}

function share(rules: readonly RuleResult[]): number {
  const weight = (some: RuleResult[]) => some.reduce((sum, { severity }) => sum + (severity === "required" ? 2 : 1), 0);
  return weight(passing(rules)) / (weight(applying(rules)) || 1);
}
