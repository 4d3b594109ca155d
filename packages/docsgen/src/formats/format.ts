import type { Slot } from "../content/blocks.js";
import type { Reference } from "../content/reference.js";

/** One file of docs. Its path is a file name, relative to the folder that it goes into. */
export interface Page {
  path: string;
  content: string;
}

/** One way to lay out a tool's docs. */
export interface Format {
  /** The mark of a generated file goes after `content`, and before `afterMark`. */
  pages(reference: Reference, options: { date?: string }): (Page & { afterMark?: string })[];
  /** The content of `sidebar.json`. */
  sidebar?(reference: Reference): unknown;
  /** The name that the folder of the pages must have. */
  folderName?(reference: Reference): string;
  /** Hides the line that marks a file as generated. A format without it writes into a file that people own. */
  comment?(text: string): string;
  /** The places that each page has for its authors' prose. */
  slots?: readonly Slot[];
  /** Takes the date out of a page. */
  undated?(content: string): string;
}
