import type { CommandEntry } from "@rungrad/manifest";
import { type Block, heading, type Inline, paragraph, prose } from "./blocks.js";
import { flagTable, positionalTable, values } from "./inputs.js";
import type { Site } from "./site.js";

/** A titled part of a command's page. Each format chooses its own heading for it. */
export interface Section {
  title: string;
  blocks: Block[];
}

/** Everything about a command under its own heading, with the sections one level below. */
export function commandBlocks(site: Site, command: CommandEntry, level: number, title?: string): Block[] {
  return [
    heading(level, title ?? site.titleOf(command.name)),
    ...prose(command.summary),
    ...prose(command.description),
    ...commandSections(site, command).flatMap(({ title, blocks }) => [heading(level + 1, title), ...blocks]),
  ];
}

export function commandSections(site: Site, command: CommandEntry): Section[] {
  const { args = [], flags, examples = [], related = [] } = command;
  const isRoot = command === site.root;
  const listed = isRoot ? site.commands.slice(1) : site.childrenOf(command.name);
  const sections: [string, unknown, () => Block][] = [
    ["Usage", true, () => ({ kind: "code", language: "text", text: command.usage })],
    ["Aliases", command.aliases?.length, () => paragraph(...values("Also called", command.aliases))],
    ["Commands", listed.length, () => commandTable(site, listed)],
    ["Positionals", args.length, () => positionalTable(args)],
    ["Flags", flags.length, () => flagTable(flags)],
    ["Global flags", site.globalFlags.length, () => (isRoot ? flagTable(site.globalFlags) : globalFlagNames(site))],
    ["Examples", examples.length, () => ({ kind: "code", language: "sh", text: examples.join("\n") })],
    ["Effects", !command.group, () => ({ kind: "list", items: effectsOf(command) })],
    [
      "Result",
      command.result,
      () => ({ kind: "code", language: "json", text: JSON.stringify(command.result, null, 2) }),
    ],
    ["Errors", command.errors, () => codeTable(command.errors)],
    ["Exit codes", isRoot && site.contract, () => codeTable(site.contract?.exitCodes)],
    ["Related commands", related.length, () => ({ kind: "list", items: related.map((name) => [linkTo(site, name)]) })],
  ];
  return sections.filter(([, applies]) => applies).map(([title, , block]) => ({ title, blocks: [block()] }));
}

/** A link to a command's page, or just its name if it has no page. */
export function linkTo(site: Site, command: string): Inline {
  return site.slugOf(command) ? { link: site.titleOf(command), command } : { code: site.titleOf(command) };
}

function commandTable(site: Site, commands: readonly CommandEntry[]): Block {
  return {
    kind: "table",
    columns: ["Command", "Summary"],
    rows: commands.map(({ name, summary = "" }) => [[linkTo(site, name)], [summary]]),
  };
}

function globalFlagNames(site: Site): Block {
  const names = site.globalFlags.map(({ name }) => name);
  return paragraph(...values("It also takes", names), " See ", linkTo(site, ""), ".");
}

export function codeTable(meanings: Record<string, string> = {}): Block {
  const rows = Object.entries(meanings);
  return { kind: "table", columns: ["Code", "Meaning"], rows: rows.map(([code, meaning]) => [[{ code }], [meaning]]) };
}

function effectsOf(command: CommandEntry): Inline[][] {
  const change = command.destructive ? "Destroys data." : command.mutates ? "Changes state." : "Only reads.";
  const effects: [unknown, Inline[]][] = [
    [true, [change]],
    [command.supportsDryRun, [{ code: "--dry-run" }, " shows what it would do."]],
    [command.mutates && !command.supportsDryRun, ["Has no dry run."]],
    [command.requiresConfirmation, ["Needs confirmation before it acts."]],
    [command.requiresAuth, ["Needs a credential."]],
    [command.supportsMeta, [{ code: "--include-meta" }, " adds request metadata."]],
    [command.outputModes?.length, values("Output modes:", command.outputModes)],
  ];
  return effects.filter(([applies]) => applies).map(([, effect]) => effect);
}
