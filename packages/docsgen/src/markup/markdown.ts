import { type Block, type Inline, markersOf, oneLine, printable } from "../content/blocks.js";
import { type Dialect, portable } from "./dialect.js";
import { escapeLineStart, escaperOf, withLinks } from "./markdown-text.js";

/** Where the link to a command leads. */
export type Href = (command: string) => string;

const MAX_UNBROKEN_LENGTH = 40;

interface Writer {
  href: Href;
  dialect: Dialect;
  escapeText(text: string): string;
}

/** Writes blocks so that a reader of the dialect shows their text as it was written. */
export function toMarkdown(blocks: readonly Block[], href: Href, dialect = portable): string {
  const writer = { href, dialect, escapeText: escaperOf(dialect) };
  return `${blocks.map((block) => blockText(block, writer)).join("\n\n")}\n`;
}

function blockText(block: Block, writer: Writer): string {
  const lines = (content: Inline[], inCell = false) =>
    joinText(content)
      .map((inline) => inlineText(inline, writer, inCell))
      .join("");
  const line = (content: Inline[], inCell = false) => lines(content, inCell).replaceAll("\n", " ");

  switch (block.kind) {
    case "heading":
      return `${"#".repeat(Math.min(block.level, 6))} ${line([block.text])}`;
    case "paragraph":
      return lines(block.content).split("\n").map(escapeLineStart).filter(Boolean).join("\\\n");
    case "code":
      return codeBlock(block.language, printable(block.text), writer.dialect);
    case "slot":
      return markersOf(block.slot).map(writer.dialect.comment).join("\n\n");
    case "list":
      return block.items.map((item) => `- ${escapeLineStart(line(item))}`).join("\n");
    case "table": {
      const rows = block.rows.map((cells) => cells.map((cell) => line(cell, true)));
      return [block.columns, ["---", "---"], ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
    }
  }
}

/** Markup can begin in one string and end in the next. */
function joinText(content: readonly Inline[]): Inline[] {
  const joined: Inline[] = [];
  for (const inline of content) {
    const last = joined.at(-1);
    if (typeof inline === "string" && typeof last === "string") joined[joined.length - 1] = last + inline;
    else joined.push(inline);
  }
  return joined;
}

function inlineText(inline: Inline, writer: Writer, inCell: boolean): string {
  const { href, dialect, escapeText } = writer;
  if (typeof inline === "string") return withLinks(printable(inline), escapeText);
  if ("link" in inline) return `[${escapeText(oneLine(inline.link))}](${href(inline.command)})`;

  const span = codeSpan(oneLine(inline.code), writer, inCell);
  // A browser breaks a line after any hyphen, which tears `--dry-run` apart in a narrow column.
  const isName = inline.code.length <= MAX_UNBROKEN_LENGTH && /-./.test(inline.code);
  return isName && dialect.noWrap ? `<span ${dialect.noWrap}>${span}</span>` : span;
}

function codeSpan(code: string, { dialect, escapeText }: Writer, inCell: boolean): string {
  if (dialect.activeInSpan?.test(code)) return `<code>${escapeText(code)}</code>`;
  // Parsers disagree on a backslash before a pipe in a cell's code span, so such text is not set as code.
  if (inCell && code.includes("\\|")) return escapeText(code);
  const ticks = backticksAround(code, 1);
  const pad = /^[` ]|[` ]$/.test(code) && code.trim() !== "" ? " " : "";
  return `${ticks}${pad}${inCell ? code.replaceAll("|", "\\|") : code}${pad}${ticks}`;
}

function codeBlock(language: string, text: string, { activeInFence, fenceOptions }: Dialect): string {
  if (activeInFence?.pattern.test(text)) return activeInFence.write(text);
  const fence = backticksAround(text, 3);
  return `${fence}${language}${fenceOptions ? ` ${fenceOptions}` : ""}\n${text}\n${fence}`;
}

function backticksAround(text: string, least: number): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  return "`".repeat(Math.max(least, longest + 1));
}
