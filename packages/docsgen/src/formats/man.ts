import type { CommandEntry } from "@rungrad/manifest";
import { type Block, heading, paragraph, paragraphs, slot } from "../content/blocks.js";
import { commandSections, deprecationOf } from "../content/command.js";
import type { Reference } from "../content/reference.js";
import { escapeRoff, roffComment, toRoff } from "../markup/roff.js";
import type { Format } from "./format.js";

const TITLES: Record<string, string> = {
  Usage: "Synopsis",
  Flags: "Options",
  "Exit codes": "Exit status",
  "Related commands": "See also",
};

/** A man page for each command. */
export const manFormat: Format = {
  comment: roffComment,
  slots: ["notes"],
  undated: (content) => content.replace(/^(\.TH \S+ 1) \S+/, "$1"),
  pages: (reference, { date = new Date().toISOString().slice(0, 10) }) =>
    reference.commands.map((command) => {
      const slug = reference.slugOf(command.name) ?? "";
      const source = escapeRoff(`${reference.name} ${reference.version}`.trim());
      const header = `.TH ${slug.toUpperCase()} 1 ${date} "${source}" "User Commands"\n`;
      const body = toRoff(manBlocks(reference, command, slug), (name) => reference.slugOf(name) ?? "");
      return { path: `${slug}.1`, content: header + body };
    }),
};

function manBlocks(reference: Reference, command: CommandEntry, slug: string): Block[] {
  // By custom, the description comes right after the synopsis.
  const sections = commandSections(reference, command).toSpliced(1, 0, {
    title: "Description",
    blocks: [...deprecationOf(command), ...paragraphs(command.description ?? command.summary)],
  });
  return [
    heading(1, "Name"),
    paragraph(`${slug} - ${command.summary?.trim() || reference.titleOf(command.name)}`),
    ...sections.flatMap(({ title, blocks }) =>
      blocks.length > 0 ? [heading(1, TITLES[title] ?? title), ...blocks] : [],
    ),
    slot("notes"),
  ];
}
