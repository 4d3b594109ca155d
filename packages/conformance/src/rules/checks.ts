// Claims, checks and a rule that both rulesets use.
import { randomUUID } from "node:crypto";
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

async function keepsSecret({ run, argv, secretEnv }: Probe): Promise<void> {
  if (!secretEnv) skip("No variable was named for the credential.");
  const marker = `secret-${randomUUID()}`;
  for (const flags of [[], ["--json"]]) {
    const { stdout, stderr } = exits(await run([...argv, ...flags], { env: { [secretEnv]: marker } }), 0);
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
