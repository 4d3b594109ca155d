import { adviceOf, skillOf } from "@rungrad/manifest/agents";
import { heading, oneLine, paragraph } from "../content/blocks.js";
import { linkTo, summaryOf } from "../content/command.js";
import { markdownComment, toMarkdown } from "../markup/markdown.js";
import type { Format } from "./format.js";
import { allCommands, anchorsOf } from "./markdown.js";

/** `llms.txt`, an index, and `llms-full.txt`, the whole reference that it points into. */
export const llmsFormat: Format = {
  comment: markdownComment,
  pages(site) {
    const anchors = anchorsOf(site);
    const href = (command: string) => `llms-full.txt#${anchors.get(command)}`;
    const items = site.commands.map((command) => [
      linkTo(site, command.name),
      summaryOf(command) && `: ${summaryOf(command)}`,
    ]);
    const index = [
      toMarkdown([heading(1, site.name)], href),
      `> ${toMarkdown([paragraph(oneLine(site.root.summary || site.name))], href)}`,
      adviceOf(site),
    ];
    // The format's parser takes every line below a heading for a link, so the mark goes above them.
    const links = toMarkdown([heading(2, "Commands"), { kind: "list", items }], href);
    return [
      { path: "llms.txt", content: index.join("\n"), afterMark: links },
      { path: "llms-full.txt", content: allCommands(site, 1) },
    ];
  },
};

/** An agent's `SKILL.md`, as the tool's own `skill` command prints it. */
export const skillFormat: Format = {
  comment: markdownComment,
  folderName: (site) => skillOf(site).name,
  pages: (site) => [{ path: "SKILL.md", content: skillOf(site).content }],
};
