import type { Dialect } from "../markup/dialect.js";

/** Where a folder of pages is in its site. Each path is empty or ends in a slash, and none starts with one. */
export interface Placement {
  /** The path in the pages' URLs. */
  base: string;
  /** The base, less what the site's own config puts in front of every page. */
  route: string;
  /** The folder, below the site's folder of content. */
  folder: string;
}

/** A command's page, as a site's front matter and sidebar see it. */
export interface SitePage {
  /** The file name without its extension. The root's is `index`. */
  name: string;
  /** The full command, tool name first. */
  title: string;
  /** The command's path, or the tool's name for the root. */
  command: string;
  /** The words that the command adds to its parent's. */
  label: string;
  description: string;
  isRoot: boolean;
  children: SitePage[];
}

/** What one site generator needs of its pages. */
export interface Site {
  dialect: Dialect;
  /** The name of a file or folder that is found in the root of such a site. */
  config: RegExp;
  /** The site's folder of content, from that root. */
  content: string;
  /** What the site calls a folder of content in its URLs. */
  nameOfFolder?(name: string): string;
  /** Whether the site makes the page's heading from the `title` in its front matter. */
  showsTitle: boolean;
  frontMatter(page: SitePage, placement: Placement): Record<string, unknown>;
  href(page: SitePage, placement: Placement): string;
  /** The entry of a page, with those of its children inside. */
  sidebarItem(page: SitePage, placement: Placement): object;
}

/** The route itself for the root's page, and the route and its name for any other. */
export function pathOf({ isRoot, name }: SitePage, route: string): string {
  return isRoot ? route : route + name;
}
