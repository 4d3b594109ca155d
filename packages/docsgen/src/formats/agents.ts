import { adviceOf, skillOf } from "@rungrad/manifest/agents";
import { heading, oneLine, paragraph } from "../content/blocks.js";
import { linkTo, summaryOf } from "../content/command.js";
import { portable } from "../markup/dialect.js";
import { toMarkdown } from "../markup/markdown.js";
import type { Format } from "./format.js";
import { allCommands, anchorsOf } from "./markdown.js";

/** `llms.txt`, an index, and `llms-full.txt`, the whole reference that it points into. */
export const llmsFormat: Format = {
  comment: portable.comment,
  pages(reference) {
    const anchors = anchorsOf(reference);
    const href = (command: string) => `llms-full.txt#${anchors.get(command)}`;
    const items = reference.commands.map((command) => [
      linkTo(reference, command.name),
      summaryOf(command) && `: ${summaryOf(command)}`,
    ]);
    const index = [
      toMarkdown([heading(1, reference.name)], href),
      `> ${toMarkdown([paragraph(oneLine(reference.root.summary || reference.name))], href)}`,
      adviceOf(reference),
    ];
    // The format's parser takes every line below a heading for a link, so the mark goes above them.
    const links = toMarkdown([heading(2, "Commands"), { kind: "list", items }], href);
    return [
      { path: "llms.txt", content: index.join("\n"), afterMark: links },
      { path: "llms-full.txt", content: allCommands(reference, 1) },
    ];
  },
};

/** An agent's `SKILL.md`, as the tool's own `skill` command prints it. */
export const skillFormat: Format = {
  comment: portable.comment,
  folderName: (reference) => skillOf(reference).name,
  pages: (reference) => [{ path: "SKILL.md", content: skillOf(reference).content }],
};
