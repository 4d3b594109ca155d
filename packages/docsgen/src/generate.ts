import { type Description, type Manifest, toSurface } from "@rungrad/manifest";
import { toReference } from "./content/reference.js";
import { fixedDate } from "./date.js";
import { DocsError } from "./docs-error.js";
import { llmsFormat, skillFormat } from "./formats/agents.js";
import type { Format, Page } from "./formats/format.js";
import { manFormat } from "./formats/man.js";
import { pagesFormat, readmeFormat, singleFormat } from "./formats/markdown.js";
import { siteFormat } from "./formats/site.js";
import { type Mark, markOf, SIDEBAR } from "./mark.js";
import { docusaurus } from "./sites/docusaurus.js";
import { placementOf } from "./sites/placement.js";
import { starlight } from "./sites/starlight.js";
import { vitepress } from "./sites/vitepress.js";

const FORMATS = {
  markdown: pagesFormat,
  single: singleFormat,
  readme: readmeFormat,
  man: manFormat,
  llms: llmsFormat,
  skill: skillFormat,
};

const SITES = { vitepress, starlight, docusaurus };

/** The name of a way to lay out docs. */
export type DocsFormat = keyof typeof FORMATS;

/** Every format's name. */
export const DOCS_FORMATS = Object.keys(FORMATS) as DocsFormat[];

/** The name of a site generator. */
export type DocsSite = keyof typeof SITES;

/** Every site generator's name. */
export const DOCS_SITES = Object.keys(SITES) as DocsSite[];

/** A parsed manifest or `describe` document. */
export type DocsSource = Manifest | Description;

/** How to lay out docs. */
export interface DocsOptions {
  /** `markdown`, a page for each command, unless set. */
  format?: DocsFormat;
  /** Writes the `markdown` pages for this site generator, and its `sidebar.json`. */
  site?: DocsSite;
  /** With `site`, the path in the pages' URLs, such as `/reference/`. Unless set, it is the folder's path in its site. */
  base?: string;
  /** The date of man pages, as `YYYY-MM-DD`. Unless set, it is that of `SOURCE_DATE_EPOCH`, or else today. */
  date?: string;
}

/** Makes a tool's docs. It reads and writes no file. */
export function generateDocs(source: DocsSource, options: DocsOptions = {}): Page[] {
  return generate(source, options).pages;
}

/** A tool's pages, and what is needed to compare them with a folder. */
export interface Generated {
  pages: Page[];
  format: Format;
  mark: Mark;
  /** Whether the pages must have this run's date. Otherwise each keeps the day on which it last changed. */
  hasFixedDate: boolean;
  folderName?: string;
}

export function generate(source: DocsSource, options: DocsOptions, folder?: string): Generated {
  const { format: name = "markdown" } = options;
  const format = formatOf(options, folder);
  const date = format.undated && fixedDate(options.date);
  const reference = toReference(toSurface(source));
  const mark = markOf(reference.name, name, format);
  // Markdown needs a blank line before the mark, and roff would print one.
  const separator = name === "man" ? "" : "\n";
  const pages = format.pages(reference, { date }).map(({ path, content, afterMark }) => {
    const line = format.comment?.(mark.write(path));
    return { path, content: [content, line && `${line}\n`, afterMark].filter(Boolean).join(separator) };
  });
  if (format.sidebar) pages.push({ path: SIDEBAR, content: `${JSON.stringify(format.sidebar(reference), null, 2)}\n` });
  return { pages, format, mark, hasFixedDate: date !== undefined, folderName: format.folderName?.(reference) };
}

function formatOf({ format = "markdown", site, base }: DocsOptions, folder?: string): Format {
  const plain = choose("format", FORMATS, format);
  if (site === undefined) {
    if (base === undefined) return plain;
    throw new DocsError("usage", "A base applies only to a site.", "Choose a site, or leave the base out.");
  }
  const generator = choose("site", SITES, site);
  if (format === "markdown") return siteFormat(generator, placementOf(generator, base, folder));
  throw new DocsError("usage", `A site takes the format "markdown", not "${format}".`, "Leave one of the two out.");
}

function choose<Name extends string, Choice>(kind: string, choices: Record<Name, Choice>, name: Name): Choice {
  if (Object.hasOwn(choices, name)) return choices[name];
  throw new TypeError(`There is no docs ${kind} "${name}". Use one of ${Object.keys(choices).join(", ")}.`);
}
