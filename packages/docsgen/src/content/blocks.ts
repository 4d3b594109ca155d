/** A piece of a line. Plain strings are text, never markup. */
export type Inline = string | { code: string } | { link: string; command: string };

/** What a page says, apart from the markup that it is written in. */
export type Block =
  | { kind: "heading"; level: number; text: string }
  | { kind: "paragraph"; content: Inline[] }
  | { kind: "code"; language: string; text: string }
  | { kind: "list"; items: Inline[][] }
  | { kind: "table"; columns: [string, string]; rows: [term: Inline[], meaning: Inline[]][] };

export const heading = (level: number, text: string): Block => ({ kind: "heading", level, text });
export const paragraph = (...content: Inline[]): Block => ({ kind: "paragraph", content });

/** Paragraphs of an author's text, which blank lines separate. */
export function prose(text = ""): Block[] {
  return text
    .split(/\r?\n\s*\n/)
    .filter((part) => part.trim() !== "")
    .map((part) => paragraph(part.trim()));
}

/** A block for the items without a heading, and then each heading with a block for its own. */
export function underHeadings<T>(
  items: readonly T[],
  headingOf: (item: T) => string | undefined,
  toBlock: (items: T[]) => Block,
): Block[] {
  return [...new Set(["", ...items.map((item) => headingOf(item) ?? "")])].flatMap((title) => {
    const own = items.filter((item) => (headingOf(item) ?? "") === title);
    return own.length > 0 ? [...prose(title && `${title.replace(/:$/, "")}:`), toBlock(own)] : [];
  });
}

/** Line breaks become `\n`, and other control characters are spelled out, since pages get printed to terminals. */
export function printable(text: string): string {
  return text
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    .replace(/[^\P{Cc}\n\t]/gu, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

export function oneLine(text: string): string {
  return printable(text).replace(/[\n\t]/g, " ");
}
