import type { CommandEntry } from "@rungrad/manifest";
import { type Block, heading, paragraph, prose } from "../content/blocks.js";
import { commandSections, deprecationOf } from "../content/command.js";
import type { Site } from "../content/site.js";
import { escapeRoff, toRoff } from "../markup/roff.js";
import type { Format } from "./format.js";

const TITLES: Record<string, string> = {
  Usage: "Synopsis",
  Flags: "Options",
  "Exit codes": "Exit status",
  "Related commands": "See also",
};

/** A man page for each command. */
export const manFormat: Format = {
  comment: (text) => `.\\" ${text}`,
  // A page keeps the date on which its content last changed.
  essence: (content) => content.replace(/^(\.TH \S+ 1) \S+/, "$1"),
  pages: (site, { date = new Date().toISOString().slice(0, 10) }) =>
    site.commands.map((command) => {
      const slug = site.slugOf(command.name) ?? "";
      const source = escapeRoff(`${site.name} ${site.version}`.trim());
      const header = `.TH ${slug.toUpperCase()} 1 ${date} "${source}" "User Commands"\n`;
      const body = toRoff(manBlocks(site, command, slug), (name) => site.slugOf(name) ?? "");
      return { path: `${slug}.1`, content: header + body };
    }),
};

function manBlocks(site: Site, command: CommandEntry, slug: string): Block[] {
  const sections = commandSections(site, command);
  sections.splice(1, 0, {
    title: "Description",
    blocks: [...deprecationOf(command), ...prose(command.description ?? command.summary)],
  });
  return [
    heading(1, "Name"),
    paragraph(`${slug} - ${command.summary?.trim() || site.titleOf(command.name)}`),
    ...sections.flatMap(({ title, blocks }) =>
      blocks.length > 0 ? [heading(1, TITLES[title] ?? title), ...blocks] : [],
    ),
  ];
}
