import { split } from "shlex";
import type { Commands, ContractName, Subject } from "./rules/rule.js";
import type { ScoreOptions } from "./score.js";
import { discoverDescription, discoverManifest, MANIFEST_COMMAND } from "./target/discovery.js";
import { type ExecutionOptions, execute } from "./target/execution.js";
import { inScratchHome } from "./target/scratch-home.js";
import { findTarget } from "./target/target.js";
import { TargetError } from "./target/target-error.js";

/** What became of the search for a manifest. */
export type ManifestStatus = "present" | "missing" | "invalid" | "unsupported" | "disabled";

/** Finds a target, and asks it what it is. Throws if it answers nothing within the limits. */
export async function meet(name: string, options: ScoreOptions, limits: ExecutionOptions) {
  const { manifest: mode = "auto", secretEnv } = options;
  const commands = splitCommands(options.commands ?? {});
  const target = findTarget(name);
  const manifestCommand = mode === "off" ? undefined : (options.manifestCommand ?? MANIFEST_COMMAND);

  const [help, description, manifest] = await inScratchHome(({ env }) =>
    Promise.all([
      execute(target, ["--help"], { ...limits, env }),
      options.contract === "rungrad-spec/1" ? undefined : discoverDescription(target, { ...limits, env }),
      manifestCommand ? discoverManifest(target, { ...limits, env, command: manifestCommand }) : undefined,
    ]),
  );
  if (help.stopped && [description, manifest].every((found) => !found || found.execution.stopped)) {
    throw new TargetError("target_failed", `"${name}" ${help.stopped}, even for --help.`);
  }

  const status: ManifestStatus = manifest?.status === "valid" ? "present" : (manifest?.status ?? "disabled");
  if (mode === "required" && status !== "present") {
    throw new TargetError("target_failed", `A manifest is required, but that of "${name}" is ${status}.`);
  }
  const subject: Subject = {
    target,
    commands,
    secretEnv,
    manifestCommand,
    manifest: manifest?.status === "valid" ? manifest.manifest : undefined,
    description: description?.status === "valid" ? description.description : undefined,
  };
  return { subject, status };
}

/** `describe` names the contract. A manifest without `describe` is the mark of a Go tool. */
export function declaredContract({ description, manifest }: Subject): ContractName {
  const declared = description ? description.contract.name : manifest?.spec_version;
  return declared === "rungrad-spec/1" ? declared : "envelope";
}

function splitCommands(commands: Commands): Subject["commands"] {
  const entries = Object.entries(commands).filter(([, line]) => line?.trim());
  return Object.fromEntries(entries.map(([role, line]) => [role, wordsOf(role, line)]));
}

function wordsOf(role: string, line: string): string[] {
  let words: string[];
  try {
    words = split(line);
  } catch (error) {
    throw new TargetError("usage", `The ${role} command cannot be split into words: ${(error as Error).message}.`);
  }
  if (words.includes("--confirm")) {
    throw new TargetError("usage", `The ${role} command has --confirm in it, which the scorer never passes.`);
  }
  return words;
}
