import type { Site } from "../content/site.js";

/** One file of docs. Its path is a file name, relative to the folder that it goes into. */
export interface Page {
  path: string;
  content: string;
}

/** One way to lay out a tool's docs. */
export interface Format {
  /** The mark of a generated file goes after `content`, and before `afterMark`. */
  pages(site: Site, options: { date?: string }): (Page & { afterMark?: string })[];
  /** The name that the folder of the pages must have. */
  folderName?(site: Site): string;
  /** Hides the line that marks a file as generated. A format without it writes into a file that people own. */
  comment?(text: string): string;
  /** Takes out what may differ between two pages that say the same. */
  essence?(content: string): string;
}
