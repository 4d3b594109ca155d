import { isDeepStrictEqual } from "node:util";
import { describeCli, manifestOf, type Tool } from "@rungrad/core/host";
import { toJson } from "@rungrad/envelope";
import { runCli } from "../run-cli.js";
import type { Finding } from "./audit.js";

/** Finds where help, `describe` and the manifest say different things. Throws if one of them cannot be made. */
export async function disagreements(tool: Tool): Promise<Finding[]> {
  const findings: Finding[] = [];
  const { commands } = await describeCli(tool);
  const listed = new Map((await manifestOf(tool)).commands.map((command) => [command.path.join(" "), command]));

  for (const entry of commands) {
    const report = (message: string) => findings.push({ command: entry.name, message });
    const path = entry.name.split(" ").filter(Boolean);
    const flags = entry.flags.map(({ name }) => name);

    const manifestFlags = listed.get(entry.name)?.local_flags.map(({ name }) => `--${name}`);
    if (!isDeepStrictEqual(new Set(manifestFlags), new Set(flags)) || !listed.delete(entry.name)) {
      report("The manifest and describe differ on this command or its flags.");
    }

    const help = await runCli(tool.cli, [...path, "--help"]);
    for (const part of [entry.usage, ...flags, ...(entry.examples ?? [])]) {
      if (!help.stdout.includes(part)) report(`Help does not show "${part}".`);
    }

    const { stdout } = await runCli({ ...tool.cli, contract: undefined }, [...path, "--help", "--json"]);
    if (!isDeepStrictEqual(JSON.parse(stdout).result, JSON.parse(toJson(entry)))) {
      report("Help under --json differs from the entry in describe.");
    }
  }

  listed.delete("");
  for (const command of listed.keys())
    findings.push({ command, message: "The manifest lists it, but describe does not." });
  return findings;
}
