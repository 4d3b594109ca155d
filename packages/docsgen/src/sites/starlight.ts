import { slug } from "github-slugger";
import { AUTOLINK, HTML_NO_WRAP } from "../markup/dialect.js";
import { escapeHtml, htmlComment } from "../markup/html.js";
import { type Placement, pathOf, type Site, type SitePage } from "./site.js";

export const starlight: Site = {
  dialect: {
    comment: htmlComment,
    // Directives, and the smart punctuation that would turn `--json` into a dash and a word.
    escaped: /:(?=\S)|["']|-(?=-)|(?<=-)-|\.(?=\.\.)/,
    isolated: AUTOLINK,
    noWrap: HTML_NO_WRAP,
    // A frame would take a comment that names a file out of the code, and show it as its title.
    fenceOptions: 'frame="none"',
  },
  config: /^astro\.config\./,
  content: "src/content/docs",
  nameOfFolder: slug,
  showsTitle: true,
  frontMatter: (page, placement) => ({
    title: page.title,
    description: page.description,
    slug: slugOf(page, placement),
    // Starlight puts the title into the head as HTML.
    ...(/<\/|&[#\w]/.test(page.title) && { head: [{ tag: "title", content: escapeHtml(page.title) }] }),
  }),
  // Astro leaves links as they are, and a relative one would depend on the slash at the end of the reader's URL.
  href: ({ isRoot, name }, { base }) => encodeURI(isRoot ? `/${base}` : `/${base}${name}/`),
  sidebarItem,
};

function slugOf(page: SitePage, { route }: Placement): string {
  return pathOf(page, route).replace(/\/$/, "") || "index";
}

/** A group cannot be a link, so its own page is its first item. */
function sidebarItem(page: SitePage, placement: Placement): object {
  const { label, isRoot, children } = page;
  const own = slugOf(page, placement);
  if (children.length === 0) return { label, slug: own };
  const items = children.map((child) => sidebarItem(child, placement));
  return { label, collapsed: !isRoot, items: [{ label: page.title, slug: own }, ...items] };
}
