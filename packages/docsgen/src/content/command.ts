import type { CommandEntry } from "@rungrad/manifest";
import { effectsOf, streamsOf, termsOf } from "./behaviour.js";
import { type Block, heading, type Inline, paragraph, paragraphs, slot, underHeadings } from "./blocks.js";
import { flagTables, positionalTable } from "./inputs.js";
import { jsonBlock } from "./json.js";
import type { Reference } from "./reference.js";
import { values } from "./sentences.js";

/** A titled part of a command's page. Each format chooses its own heading for it. */
export interface Section {
  title: string;
  blocks: Block[];
}

/** Everything about a command under its own heading, with the sections one level below. */
export function commandBlocks(reference: Reference, command: CommandEntry, level: number, title?: string): Block[] {
  return [
    heading(level, title ?? reference.titleOf(command.name)),
    ...introductionOf(command),
    ...sectionBlocks(reference, command, level + 1),
  ];
}

/** What stands below the title of a page that a command has to itself. */
export function pageBlocks(reference: Reference, command: CommandEntry): Block[] {
  return [...introductionOf(command), slot("intro"), ...sectionBlocks(reference, command, 2), slot("notes")];
}

function introductionOf(command: CommandEntry): Block[] {
  const { summary, description } = command;
  // A summary that comes from another parser is often the first line of the description.
  const isRepeated = description?.trim().split("\n")[0]?.trim() === summary;
  return [...paragraphs(isRepeated ? "" : summary), ...deprecationOf(command), ...paragraphs(description)];
}

function sectionBlocks(reference: Reference, command: CommandEntry, level: number): Block[] {
  return commandSections(reference, command).flatMap(({ title, blocks }) => [heading(level, title), ...blocks]);
}

export function deprecationOf({ deprecated }: CommandEntry): Block[] {
  return deprecated === undefined ? [] : paragraphs(`Deprecated. ${deprecated}`);
}

export function commandSections(reference: Reference, command: CommandEntry): Section[] {
  const { args = [], flags, examples = [], related = [], keywords = [], extensions = {} } = command;
  const isRoot = command === reference.root;
  const listed = isRoot ? reference.commands.slice(1) : reference.childrenOf(command.name);
  const streams = streamsOf(reference, command);
  const terms = isRoot ? termsOf(reference) : [];
  const exitCodes = { ...(isRoot && reference.contract?.exitCodes), ...command.exitCodes };
  const sections: [title: string, applies: unknown, content: () => Block | Block[]][] = [
    ["Usage", true, () => ({ kind: "code", language: "text", text: command.usage })],
    ["Default command", command.defaultCommand, () => defaultCommandOf(reference, command)],
    ["Aliases", command.aliases?.length, () => paragraph(...values("Also called", command.aliases))],
    ["Commands", listed.length, () => commandTables(reference, command, listed)],
    ["Positionals", args.length, () => positionalTable(args)],
    ["Flags", flags.length, () => flagTables(flags)],
    [
      "Global flags",
      reference.globalFlags.length,
      () => (isRoot ? flagTables(reference.globalFlags) : globalFlagNames(reference)),
    ],
    ["Examples", examples.length, () => ({ kind: "code", language: "sh", text: examples.join("\n") })],
    ["Effects", !command.group, () => ({ kind: "list", items: effectsOf(reference, command) })],
    ["Input and output", streams.length, () => ({ kind: "list", items: streams })],
    ["Contract", terms.length, () => ({ kind: "list", items: terms })],
    ["Credential", isRoot && reference.auth, () => credentialOf(reference)],
    ["Result", command.result, () => [paragraph("The result has this JSON Schema:"), jsonBlock(command.result)]],
    ["Errors", command.errors, () => codeTable(command.errors)],
    ["Exit codes", Object.keys(exitCodes).length, () => codeTable(exitCodes)],
    ["Extensions", Object.keys(extensions).length, () => jsonBlock(extensions)],
    ["Keywords", keywords.length, () => paragraph(keywords.join(", "))],
    ["Notes", command.epilogue?.trim(), () => paragraphs(command.epilogue)],
    [
      "Related commands",
      related.length,
      () => ({ kind: "list", items: related.map((name) => [linkTo(reference, name)]) }),
    ],
  ];
  return sections.filter(([, applies]) => applies).map(([title, , block]) => ({ title, blocks: [block()].flat() }));
}

function defaultCommandOf(reference: Reference, { name, defaultCommand }: CommandEntry): Block {
  return paragraph("When no command is named, ", linkTo(reference, `${name} ${defaultCommand}`.trim()), " runs.");
}

function credentialOf({ auth }: Reference): Block {
  return paragraph(...(auth?.env ? values("It is read from", auth.env) : ["The tool takes a credential."]));
}

/** A link to a command's page, or just its name if it has no page. */
export function linkTo(reference: Reference, command: string): Inline {
  return reference.slugOf(command)
    ? { link: reference.titleOf(command), command }
    : { code: reference.titleOf(command) };
}

/** The root lists every command, and each goes under the heading of the top-level command that holds it. */
function commandTables(reference: Reference, parent: CommandEntry, commands: readonly CommandEntry[]): Block[] {
  const headings = new Map(reference.childrenOf(parent.name).map(({ name, heading }) => [name, heading]));
  const headingOf = ({ name }: CommandEntry) => headings.get(name) ?? headings.get(name.split(" ")[0] ?? "");
  return underHeadings(commands, headingOf, (some) => commandTable(reference, some));
}

function commandTable(reference: Reference, commands: readonly CommandEntry[]): Block {
  return {
    kind: "table",
    columns: ["Command", "Summary"],
    rows: commands.map((command) => [[linkTo(reference, command.name)], [summaryOf(command)]]),
  };
}

/** A command's summary, for a list of commands. */
export function summaryOf({ summary = "", deprecated }: CommandEntry): string {
  return deprecated === undefined ? summary : `${summary} (deprecated)`.trim();
}

function globalFlagNames(reference: Reference): Block {
  const names = reference.globalFlags.map(({ name }) => name);
  return paragraph(...values("It also takes", names), " See ", linkTo(reference, ""), ".");
}

function codeTable(meanings: Record<string, string> = {}): Block {
  const rows = Object.entries(meanings);
  return { kind: "table", columns: ["Code", "Meaning"], rows: rows.map(([code, meaning]) => [[{ code }], [meaning]]) };
}
