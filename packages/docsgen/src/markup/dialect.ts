/** What one reader of Markdown takes for markup, beyond what GitHub and MDX do. */
export interface Dialect {
  /** A line that the reader does not show. */
  comment(text: string): string;
  /** Characters that need a backslash. */
  escaped?: RegExp;
  /** Characters that the reader looks for after it has undone the escapes. Each gets an element of its own. */
  isolated?: RegExp;
  /** Text that the reader would act on even in a code span. */
  activeInSpan?: RegExp;
  /** Text that the reader would act on even in a code fence, and how to write a block that holds some. */
  activeInFence?: { pattern: RegExp; write(text: string): string };
  /** The attribute of a span whose text must stay on one line. */
  noWrap?: string;
  /** What follows the language of a code fence. */
  fenceOptions?: string;
}

/** The subset that GitHub Markdown and MDX read alike. An HTML comment would not compile as MDX. */
export const portable: Dialect = { comment: (text) => `[//]: # "${text}"` };

export const HTML_NO_WRAP = 'style="white-space:nowrap"';

/** The characters at which GFM finds a bare URL or an address. `git@host.example:repo` is neither. */
export const AUTOLINK = /:(?=\/\/)|(?<=www)\.|(?<=[\w.+-])@(?=[\w.-])/;
