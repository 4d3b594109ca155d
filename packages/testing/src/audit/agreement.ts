import { isDeepStrictEqual } from "node:util";
import { describe, manifestOf, rootOf, type Tree } from "@rungrad/core/host";
import { parseJson, toJson } from "@rungrad/envelope";
import { runCli } from "../run-cli.js";
import type { Finding } from "./audit.js";

/** Finds where help, `describe` and the manifest say different things. Throws if one of them cannot be made. */
export async function disagreements(tree: Tree): Promise<Finding[]> {
  const findings: Finding[] = [];
  const { commands } = await describe(rootOf(tree));
  const listed = new Map((await manifestOf(tree)).commands.map((command) => [command.path.join(" "), command]));

  for (const entry of commands) {
    const report = (message: string) => findings.push({ command: entry.name, message });
    const path = entry.name.split(" ").filter(Boolean);
    const flags = entry.flags.flatMap(longSpellings);

    const manifestFlags = listed.get(entry.name)?.local_flags.map(({ name }) => `--${name}`);
    const isListed = listed.delete(entry.name);
    if (!isListed || !isDeepStrictEqual(new Set(manifestFlags), new Set(flags))) {
      report("The manifest and describe differ on this command or its flags.");
    }

    const help = await runCli(tree.cli, [...path, "--help"]);
    for (const part of [entry.usage, ...flags, ...(entry.examples ?? [])]) {
      if (!help.stdout.includes(part)) report(`Help does not show "${part}".`);
    }

    const { stdout } = await runCli({ ...tree.cli, contract: undefined }, [...path, "--help", "--json"]);
    // A group's help lists its commands beside the entry.
    const { commands: _, ...shown } = (parseJson(stdout) as { result?: { commands?: unknown } }).result ?? {};
    if (!isDeepStrictEqual(shown, parseJson(toJson(entry)))) {
      report("Help under --json differs from the entry in describe.");
    }
  }

  listed.delete("");
  for (const command of listed.keys())
    findings.push({ command, message: "The manifest lists it, but describe does not." });
  return findings;
}

/** Worked out from `describe` alone, as a caller would, and not by the code that the listings share. */
function longSpellings(flag: { name: string; aliases?: string[]; negatable?: boolean; fromFile?: boolean }): string[] {
  const { name, aliases = [], negatable, fromFile } = flag;
  return [name, ...aliases, ...(negatable ? [`--no-${name.slice(2)}`] : []), ...(fromFile ? [`${name}-file`] : [])];
}
