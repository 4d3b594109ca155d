import GithubSlugger from "github-slugger";
import { oneLine } from "../content/blocks.js";
import { commandBlocks } from "../content/command.js";
import type { Site } from "../content/site.js";
import { markdownComment, toMarkdown } from "../markup/markdown.js";
import type { Format } from "./format.js";

const pagePath = (site: Site, command: string) => (command === "" ? "index.md" : `${site.slugOf(command)}.md`);

/** An index, and a page for each command. */
export const pagesFormat: Format = {
  comment: markdownComment,
  pages: (site) =>
    site.commands.map((command) => ({
      path: pagePath(site, command.name),
      content: toMarkdown(commandBlocks(site, command, 1), (name) => pagePath(site, name)),
    })),
};

/** Every command in one file. */
export const singleFormat: Format = {
  comment: markdownComment,
  pages: (site) => [{ path: `${site.slugOf("")}.md`, content: allCommands(site, 1) }],
};

/** Every command, as a section for a README. */
export const readmeFormat: Format = {
  pages(site) {
    // The README's own title is most often the tool's name, and would take that heading's anchor.
    const title = `${site.name} reference`;
    return [{ path: "README.md", content: allCommands(site, 2, title) }];
  },
};

export function allCommands(site: Site, level: number, title = site.name): string {
  const anchors = anchorsOf(site, title);
  const blocks = site.commands.flatMap((command) =>
    command === site.root ? commandBlocks(site, command, level, title) : commandBlocks(site, command, level + 1),
  );
  return toMarkdown(blocks, (command) => `#${anchors.get(command)}`);
}

/** The anchor that GitHub gives to each command's heading. */
export function anchorsOf(site: Site, title = site.name): Map<string, string> {
  const slugger = new GithubSlugger();
  return new Map(site.commands.map(({ name }) => [name, slugger.slug(oneLine(name ? site.titleOf(name) : title))]));
}
