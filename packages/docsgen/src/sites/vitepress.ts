import { type Dialect, HTML_NO_WRAP } from "../markup/dialect.js";
import { escapeHtml, htmlComment, unableToEndScript } from "../markup/html.js";
import { escaperOf } from "../markup/markdown-text.js";
import { type Placement, pathOf, type Site, type SitePage } from "./site.js";

const dialect: Dialect = {
  comment: htmlComment,
  // Containers, emoji, emoticons such as `;)` and `8-)`, bare addresses, and `@include`.
  escaped: /[:;@](?=\S)|(?<=-)\)|(?<!\S)\/(?=\/)/,
  isolated: /\{(?=\{)/,
  noWrap: HTML_NO_WRAP,
  activeInSpan: /\{\{|@include:/,
  activeInFence: {
    pattern: /@include:|\[!+code/,
    write: (text) =>
      `<div class="language-text"><pre v-pre><code>${escapeHtml(text).replaceAll("\n", "&#10;")}</code></pre></div>`,
  },
};

/** In a title, this would show as `&amp;`. Only an ampersand that starts an entity needs the escape. */
const ESCAPED_AMPERSAND = /\\&(?!\\#|\w+\\?;)/g;

export const vitepress: Site = {
  dialect,
  config: /^\.vitepress$/,
  content: "",
  showsTitle: false,
  // The title is read as Markdown, and the description goes into HTML as it is. Both end up inside a script element.
  frontMatter: ({ title, description }) => ({
    title: escaperOf({ ...dialect, isolated: undefined })(unableToEndScript(title)).replace(ESCAPED_AMPERSAND, "&"),
    description: escapeHtml(description),
  }),
  href: ({ name }) => `./${name}.md`,
  sidebarItem,
};

function sidebarItem(page: SitePage, placement: Placement): object {
  const item = { text: escapeHtml(page.label), link: `/${pathOf(page, placement.route)}` };
  const items = page.children.map((child) => sidebarItem(child, placement));
  return items.length > 0 ? { ...item, collapsed: !page.isRoot, items } : item;
}
