import type { ContractName } from "./rules/rule.js";
import { inquire } from "./safety/inquiry.js";
import { listingOf } from "./safety/listing.js";
import { checkCommands, splitCommands } from "./safety/named-commands.js";
import type { ScoreOptions } from "./score.js";
import { MANIFEST_COMMAND } from "./target/discovery.js";
import { type ExecutionOptions, execute } from "./target/execution.js";
import { inScratchHome } from "./target/scratch-home.js";
import type { Subject } from "./target/subject.js";
import { findTarget, type Target } from "./target/target.js";
import { TargetError } from "./target/target-error.js";

/** What became of the search for a manifest. */
export type ManifestStatus = "present" | "missing" | "invalid" | "unsupported" | "disabled";

/** Finds a target, and asks it what it is. Throws if it answers nothing within the limits, or if a named command may act. */
export async function inspectTarget(name: string, options: ScoreOptions, limits: ExecutionOptions) {
  const { manifest: mode = "auto", manifestCommand: endpoint = MANIFEST_COMMAND, secretEnv } = options;
  const commands = splitCommands(options.commands ?? {});
  const target = findTarget(name);
  const wantsManifest = mode !== "off";

  const { help, needsFolder, answers } = await inScratchHome(async ({ env, path }) => {
    const { help, needsFolder } = await askHelp(target, { ...limits, env }, path);
    const inquiry = { ...limits, env, cwd: needsFolder ? undefined : path, endpoint, wantsManifest, help };
    return { help, needsFolder, answers: await inquire(target, inquiry) };
  });
  if (help.stopped && answers.executions.every(({ stopped }) => stopped)) {
    throw new TargetError("target_failed", `"${name}" ${help.stopped}, even for --help.`);
  }

  const status: ManifestStatus = !wantsManifest ? "disabled" : answers.status === "valid" ? "present" : answers.status;
  if (mode === "required" && status !== "present") {
    throw new TargetError("target_failed", `A manifest is required, but that of "${name}" is ${status}.`);
  }
  const { manifest, description } = answers;
  const subject: Subject = {
    target,
    commands,
    secretEnv,
    needsFolder,
    listing: listingOf(manifest, description),
    answered: [...(manifest ? [endpoint] : []), ...(description ? ["describe"] : [])],
    ...(wantsManifest && { manifestCommand: endpoint, manifest }),
    description: options.contract === "rungrad-spec/1" ? undefined : description,
  };
  checkCommands(subject);
  return { subject, status };
}

/** A wrapper script may find its program by a relative path, and then starts only in the current folder. */
async function askHelp(target: Target, options: ExecutionOptions, emptyFolder: string) {
  const away = await execute(target, ["--help"], { ...options, cwd: emptyFolder });
  const here = away.exitCode === 0 || away.stopped ? away : await execute(target, ["--help"], options);
  return { help: here, needsFolder: here.exitCode !== away.exitCode };
}

/** `describe` names the contract. A manifest without `describe` is the mark of a Go tool. */
export function declaredContract({ description, manifest }: Subject): ContractName {
  const declared = description ? description.contract.name : manifest?.spec_version;
  return declared === "rungrad-spec/1" ? declared : "envelope";
}
