import GithubSlugger from "github-slugger";
import { type Block, heading, oneLine, slot } from "../content/blocks.js";
import { commandBlocks, pageBlocks } from "../content/command.js";
import type { Reference } from "../content/reference.js";
import { portable } from "../markup/dialect.js";
import { toMarkdown } from "../markup/markdown.js";
import type { Format } from "./format.js";

const pagePath = (reference: Reference, command: string) =>
  command === "" ? "index.md" : `${reference.slugOf(command)}.md`;

/** An index, and a page for each command. */
export const pagesFormat: Format = {
  comment: portable.comment,
  slots: ["intro", "notes"],
  pages: (reference) =>
    reference.commands.map((command) => ({
      path: pagePath(reference, command.name),
      content: toMarkdown([heading(1, reference.titleOf(command.name)), ...pageBlocks(reference, command)], (name) =>
        pagePath(reference, name),
      ),
    })),
};

/** Every command in one file. */
export const singleFormat: Format = {
  comment: portable.comment,
  slots: ["notes"],
  pages: (reference) => [
    { path: `${reference.slugOf("")}.md`, content: allCommands(reference, 1, { after: [slot("notes")] }) },
  ],
};

/** Every command, as a section for a README. */
export const readmeFormat: Format = {
  pages(reference) {
    // The README's own title is most often the tool's name, and would take that heading's anchor.
    const title = `${reference.name} reference`;
    return [{ path: "README.md", content: allCommands(reference, 2, { title }) }];
  },
};

export function allCommands(
  reference: Reference,
  level: number,
  { title = reference.name, after = [] as Block[] } = {},
): string {
  const anchors = anchorsOf(reference, title);
  const blocks = reference.commands.flatMap((command) =>
    command === reference.root
      ? commandBlocks(reference, command, level, title)
      : commandBlocks(reference, command, level + 1),
  );
  return toMarkdown([...blocks, ...after], (command) => `#${anchors.get(command)}`);
}

/** The anchor that GitHub gives to each command's heading. */
export function anchorsOf(reference: Reference, title = reference.name): Map<string, string> {
  const slugger = new GithubSlugger();
  return new Map(
    reference.commands.map(({ name }) => [name, slugger.slug(oneLine(name ? reference.titleOf(name) : title))]),
  );
}
