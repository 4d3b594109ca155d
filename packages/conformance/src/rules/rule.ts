import type { CommandEntry, Manifest, ManifestCommand } from "@rungrad/manifest";
import type { Execution, ExecutionOptions } from "../target/execution.js";
import type { ScratchHome } from "../target/scratch-home.js";
import type { Role, Subject } from "../target/subject.js";

/** The contracts that there are rules for. */
export type ContractName = "envelope" | "rungrad-spec/1";

/** What a rule works with. It has a scratch home to itself. */
export interface Probe extends Subject {
  /** The words of the rule's command. */
  argv: string[];
  /** Those words, with flags added where the tool will read them as flags. */
  withFlags(...flags: string[]): string[];
  /** What the tool says of that command. */
  entry?: CommandEntry;
  home: ScratchHome;
  /** The manifest's entry for the rule's command. */
  listed?: ManifestCommand;
  /** Why a line may make a real change. */
  hazardOf(argv: readonly string[]): string | undefined;
  /** Runs the target. A line that may make a change is not run and fails the rule, as does a run that meets a limit. */
  run(
    argv: readonly string[],
    options?: Pick<ExecutionOptions, "env" | "holdStdin" | "disturbance">,
  ): Promise<Execution>;
}

/** What a manifest must say of a command: the words for a failure's message, and the test. */
export type Claim = [words: string, holds: (command: ManifestCommand, manifest: Manifest) => boolean];

/** One thing that a contract asks of a tool. */
export interface Rule {
  /** Its section, a dot, and its name. */
  id: string;
  required?: boolean;
  /** The command that it runs. Without that command it does not apply. */
  command?: Role;
  /** It can be applied to a command that never ends by itself. */
  suitsEndless?: boolean;
  /** What a manifest, if there is one, must say of that command. */
  claim?: Claim;
  /** What is so when it passes. */
  passes: string;
  /** How to mend a tool that fails it. */
  fix: string;
  /** Throws through `demand` or `skip`, or else the rule has passed. */
  check(probe: Probe): Promise<unknown>;
}

/** The verdict on one rule. A failure also says what ran, what came back and how to mend it. */
export interface RuleResult {
  id: string;
  section: string;
  severity: "required" | "recommended";
  result: "pass" | "fail" | "not_applicable";
  reason: string;
  ran?: string;
  got?: string;
  fix?: string;
}

/** Ends a rule's check. */
export class Verdict extends Error {
  constructor(
    readonly result: "fail" | "not_applicable",
    reason: string,
  ) {
    super(reason);
  }
}

export function demand(holds: unknown, otherwise: string): asserts holds {
  if (!holds) throw new Verdict("fail", otherwise);
}

export function skip(reason: string): never {
  throw new Verdict("not_applicable", reason);
}

/** Whether the tool runs without a subcommand. */
export function rootRuns({ description }: Subject): boolean {
  return description?.commands.some(({ name }) => name === "") === true;
}

/** Whether the command declares that it reads stdin, or is told to with `-` for a file. */
export function readsStdin({ entry, argv }: Pick<Probe, "entry" | "argv">): boolean {
  return entry?.stdin === true || argv.some((word) => /^(--[^=]+=)?-$/.test(word));
}
