/** A piece of a line. Plain strings are text, never markup. */
export type Inline = string | { code: string } | { link: string; command: string };

/** A place on a page where its authors may write prose of their own. */
export type Slot = "intro" | "notes";

/** The words of the comments that stand before and after the prose in a slot. */
export const markersOf = (slot: Slot): [string, string] => [`rungrad:${slot}:start`, `rungrad:${slot}:end`];

/** What a page says, apart from the markup that it is written in. */
export type Block =
  | { kind: "heading"; level: number; text: string }
  | { kind: "paragraph"; content: Inline[] }
  | { kind: "code"; language: string; text: string }
  | { kind: "slot"; slot: Slot }
  | { kind: "list"; items: Inline[][] }
  | { kind: "table"; columns: [string, string]; rows: [term: Inline[], meaning: Inline[]][] };

export const heading = (level: number, text: string): Block => ({ kind: "heading", level, text });
export const paragraph = (...content: Inline[]): Block => ({ kind: "paragraph", content });
export const slot = (name: Slot): Block => ({ kind: "slot", slot: name });

/** The paragraphs of a tool's text, which blank lines separate. */
export function paragraphs(text = ""): Block[] {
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
  const groups = new Map<string, T[]>([["", []]]);
  for (const item of items) {
    const title = headingOf(item) ?? "";
    if (!groups.has(title)) groups.set(title, []);
    groups.get(title)?.push(item);
  }
  return [...groups].flatMap(([title, own]) =>
    own.length > 0 ? [...paragraphs(title && `${title.replace(/:$/, "")}:`), toBlock(own)] : [],
  );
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
