import type { CommandEntry } from "@rungrad/manifest";
import { effectsOf, streamsOf } from "./behaviour.js";
import { type Block, heading, type Inline, paragraph, prose, underHeadings } from "./blocks.js";
import { flagTables, positionalTable, values } from "./inputs.js";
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
    ...deprecationOf(command),
    ...prose(command.description),
    ...commandSections(site, command).flatMap(({ title, blocks }) => [heading(level + 1, title), ...blocks]),
  ];
}

export function deprecationOf({ deprecated }: CommandEntry): Block[] {
  return deprecated === undefined ? [] : prose(`Deprecated. ${deprecated}`);
}

export function commandSections(site: Site, command: CommandEntry): Section[] {
  const { args = [], flags, examples = [], related = [] } = command;
  const isRoot = command === site.root;
  const listed = isRoot ? site.commands.slice(1) : site.childrenOf(command.name);
  const streams = streamsOf(command);
  const exitCodes = { ...(isRoot && site.contract?.exitCodes), ...command.exitCodes };
  const sections: [string, unknown, () => Block | Block[]][] = [
    ["Usage", true, () => ({ kind: "code", language: "text", text: command.usage })],
    ["Aliases", command.aliases?.length, () => paragraph(...values("Also called", command.aliases))],
    ["Commands", listed.length, () => commandTables(site, command, listed)],
    ["Positionals", args.length, () => positionalTable(args)],
    ["Flags", flags.length, () => flagTables(flags)],
    ["Global flags", site.globalFlags.length, () => (isRoot ? flagTables(site.globalFlags) : globalFlagNames(site))],
    ["Examples", examples.length, () => ({ kind: "code", language: "sh", text: examples.join("\n") })],
    ["Effects", !command.group, () => ({ kind: "list", items: effectsOf(site, command) })],
    ["Input and output", streams.length, () => ({ kind: "list", items: streams })],
    ["Credential", isRoot && site.auth?.env, () => paragraph(...values("It is read from", site.auth?.env))],
    [
      "Result",
      command.result,
      () => ({ kind: "code", language: "json", text: JSON.stringify(command.result, null, 2) }),
    ],
    ["Errors", command.errors, () => codeTable(command.errors)],
    ["Exit codes", Object.keys(exitCodes).length, () => codeTable(exitCodes)],
    ["Notes", command.epilogue?.trim(), () => prose(command.epilogue)],
    ["Related commands", related.length, () => ({ kind: "list", items: related.map((name) => [linkTo(site, name)]) })],
  ];
  return sections.filter(([, applies]) => applies).map(([title, , block]) => ({ title, blocks: [block()].flat() }));
}

/** A link to a command's page, or just its name if it has no page. */
export function linkTo(site: Site, command: string): Inline {
  return site.slugOf(command) ? { link: site.titleOf(command), command } : { code: site.titleOf(command) };
}

/** The root lists every command, and each goes under the heading of the top-level command that holds it. */
function commandTables(site: Site, parent: CommandEntry, commands: readonly CommandEntry[]): Block[] {
  const headings = new Map(site.childrenOf(parent.name).map(({ name, heading }) => [name, heading]));
  const headingOf = ({ name }: CommandEntry) => headings.get(name) ?? headings.get(name.split(" ")[0] ?? "");
  return underHeadings(commands, headingOf, (some) => commandTable(site, some));
}

function commandTable(site: Site, commands: readonly CommandEntry[]): Block {
  return {
    kind: "table",
    columns: ["Command", "Summary"],
    rows: commands.map((command) => [[linkTo(site, command.name)], [summaryOf(command)]]),
  };
}

/** A command's summary, for a list of commands. */
export function summaryOf({ summary = "", deprecated }: CommandEntry): string {
  return deprecated === undefined ? summary : `${summary} (deprecated)`.trim();
}

function globalFlagNames(site: Site): Block {
  const names = site.globalFlags.map(({ name }) => name);
  return paragraph(...values("It also takes", names), " See ", linkTo(site, ""), ".");
}

export function codeTable(meanings: Record<string, string> = {}): Block {
  const rows = Object.entries(meanings);
  return { kind: "table", columns: ["Code", "Meaning"], rows: rows.map(([code, meaning]) => [[{ code }], [meaning]]) };
}
