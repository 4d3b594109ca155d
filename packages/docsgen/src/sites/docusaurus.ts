import { AUTOLINK } from "../markup/dialect.js";
import { unableToEndScript } from "../markup/html.js";
import { type Placement, pathOf, type Site, type SitePage } from "./site.js";

const EMOJI = /:(?=[\w+-]+:)/;

export const docusaurus: Site = {
  dialect: {
    comment: (text) => `{/* ${text} */}`,
    // Directives and admonitions.
    escaped: /:(?=\S)/,
    isolated: new RegExp(`${AUTOLINK.source}|${EMOJI.source}`),
    noWrap: 'style={{whiteSpace: "nowrap"}}',
    activeInFence: {
      // Magic comments, and what Docusaurus rewrites in the whole file before it parses it.
      pattern: /highlight-(next-line|start|end)|:::|\{#|mdx-code-block/,
      write: (text) => `<pre><code>{${JSON.stringify(text)}}</code></pre>`,
    },
  },
  config: /^docusaurus\.config\./,
  content: "docs",
  // A number in front only orders the folder, unless it is the start of a date or a version.
  nameOfFolder: (name) => (/^\d+[-_.]\d/.test(name) ? name : name.replace(/^\d+\s*[-_.]+\s*(?=[^-_.\s])/, "")),
  showsTitle: true,
  frontMatter: (page, { route }) => ({
    // Without these two, `7-zip-add.md` would lose its number, and a page named like its folder would be the index.
    id: page.name,
    slug: `/${pathOf(page, route)}`,
    title: withSafeBackslashes(page.title),
    description: withSafeBackslashes(page.description),
    sidebar_label: withSafeBackslashes(unableToEndScript(page.label)),
    mdx: { format: "mdx" },
  }),
  href: ({ name }) => `./${name}.md`,
  sidebarItem,
};

/**
 * Docusaurus copies front matter into JavaScript strings without escaping it, so `C:\users` would fail the build.
 * Such a backslash gives way to a character that looks like it.
 */
function withSafeBackslashes(text: string): string {
  return text.replace(/\\(?=[ux\d'\\]|$)/g, "\u29f5");
}

function sidebarItem(page: SitePage, placement: Placement): object {
  const doc = { type: "doc", id: placement.folder + page.name };
  const items = page.children.map((child) => sidebarItem(child, placement));
  // A category's label is the key of its translations, so no two may be the same. Labels also go into the page's JSON-LD.
  const label = unableToEndScript(page.command);
  return items.length > 0 ? { type: "category", label, link: doc, collapsed: !page.isRoot, items } : doc;
}
