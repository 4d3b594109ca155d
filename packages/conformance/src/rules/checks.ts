// Claims, checks and a rule that both rulesets use.
import { randomUUID } from "node:crypto";
import { addFlags } from "../safety/command-line.js";
import type { Execution } from "../target/execution.js";
import { type Claim, demand, type Probe, type Rule, skip } from "./rule.js";

export const UNKNOWN_COMMAND = "no-such-command-9f3a";

export const AUTH: Claim = ["requires_auth", (command) => command.requires_auth];
export const DRY_RUN: Claim = [
  "mutates and supports_dry_run",
  (command) => command.mutates && command.supports_dry_run,
];
export const CONFIRMATION: Claim = [
  "destructive and requires_confirmation",
  (command) => command.destructive && command.requires_confirmation,
];

export function exits(execution: Execution, code: number): Execution {
  demand(execution.exitCode === code, `It should exit ${code}.`);
  return execution;
}

/** A line of the scorer's own, as a dry run if it would otherwise reach a command that acts. */
export function disarmed({ hazardOf, listing }: Probe, argv: readonly string[]): readonly string[] {
  return hazardOf(argv) ? addFlags(listing, argv, ["--dry-run"]) : argv;
}

/** Runs a line of the scorer's own. The rule does not apply if that may make a change. */
export function runIfSafe({ hazardOf, run }: Probe, argv: readonly string[]): Promise<Execution> {
  const hazard = hazardOf(argv);
  return hazard ? skip(`It was not run. ${hazard}`) : run(argv);
}

/** With another input than the one that needs confirmation, such a command would simply act. */
export function needsSureConfirmation(entry: Probe["entry"]): void {
  if (entry?.effectsDependOnInput) skip("Its need of confirmation depends on the input, so it runs only as a dry run.");
}

export function jsonOf(text: string, stream = "Stdout"): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return demand(false, `${stream} is not JSON.`);
  }
}

export async function repeats({ run }: Probe, argv: readonly string[]): Promise<void> {
  const first = exits(await run(argv), 0);
  const second = exits(await run(argv), 0);
  demand(first.stdout === second.stdout, "Two runs printed different bytes.");
}

async function keepsSecret({ run, withFlags, secretEnv }: Probe): Promise<void> {
  if (!secretEnv) skip("No variable was named for the credential.");
  const marker = `secret-${randomUUID()}`;
  for (const flags of [[], ["--json"]]) {
    const { stdout, stderr } = exits(await run(withFlags(...flags), { env: { [secretEnv]: marker } }), 0);
    demand(!(stdout + stderr).includes(marker), "It printed the credential.");
  }
}

export const secretRule: Omit<Rule, "id"> = {
  required: true,
  command: "secret",
  claim: AUTH,
  passes: "The credential is not printed.",
  fix: "Take the credential out of results, logs and errors.",
  check: keepsSecret,
};
