import type { CommandEntry } from "@rungrad/manifest";
import { heading, oneLine } from "../content/blocks.js";
import { pageBlocks } from "../content/command.js";
import type { Reference } from "../content/reference.js";
import { toMarkdown } from "../markup/markdown.js";
import type { Placement, Site, SitePage } from "../sites/site.js";
import type { Format } from "./format.js";
import { pagesFormat } from "./markdown.js";

/** The pages of the `markdown` format as one site reads them, and its sidebar. */
export function siteFormat(site: Site, placement: Placement): Format {
  return {
    comment: site.dialect.comment,
    slots: pagesFormat.slots,
    sidebar: (reference) => [site.sidebarItem(treeOf(reference), placement)],
    pages(reference) {
      const pages = new Map<string, SitePage>();
      const root = treeOf(reference, pages);
      const href = (command: string) => site.href(pages.get(command) ?? root, placement);
      return reference.commands.map((command) => {
        const page = pages.get(command.name) ?? root;
        const blocks = [...(site.showsTitle ? [] : [heading(1, page.title)]), ...pageBlocks(reference, command)];
        const content = `${frontMatter(site.frontMatter(page, placement))}\n${toMarkdown(blocks, href, site.dialect)}`;
        return { path: `${page.name}.md`, content };
      });
    },
  };
}

/** The root's page. Each page of the tree is also put into `byCommand`. */
function treeOf(reference: Reference, byCommand = new Map<string, SitePage>()): SitePage {
  function pageOf({ name, summary }: CommandEntry, parent: string): SitePage {
    const title = oneLine(reference.titleOf(name));
    const page = {
      // Starlight and Docusaurus skip a file whose name starts with an underscore.
      name: name === "" ? "index" : (reference.slugOf(name) ?? "").replace(/^_/, "tool_"),
      title,
      command: oneLine(name) || title,
      label: oneLine(name.slice(parent.length)).trim() || title,
      description: oneLine(summary ?? "").trim() || title,
      isRoot: name === "",
      children: reference.childrenOf(name).map((child) => pageOf(child, name)),
    };
    byCommand.set(name, page);
    return page;
  }
  return pageOf(reference.root, "");
}

/** JSON is YAML, but for a few characters that YAML wants escaped. */
function frontMatter(fields: Record<string, unknown>): string {
  const lines = Object.entries(fields).map(([key, value]) => `${key}: ${JSON.stringify(value)}\n`);
  return `---\n${lines.join("")}---\n`.replace(
    /[\ufeff\ufffe\uffff]/g,
    (one) => `\\u${one.charCodeAt(0).toString(16)}`,
  );
}
