import { type Block, type Inline, oneLine, printable } from "../content/blocks.js";

/** Where the link to a command leads. */
export type Href = (command: string) => string;

/** Writes blocks in the subset that GitHub Markdown and MDX read alike. */
export function toMarkdown(blocks: readonly Block[], href: Href): string {
  return `${blocks.map((block) => blockText(block, href)).join("\n\n")}\n`;
}

/** A line that neither GitHub nor MDX shows. An HTML comment would not compile as MDX. */
export function markdownComment(text: string): string {
  return `[//]: # "${text}"`;
}

function blockText(block: Block, href: Href): string {
  const line = (content: Inline[], inCell = false) =>
    content.map((inline) => inlineText(inline, href, inCell).replaceAll("\n", " ")).join("");

  switch (block.kind) {
    case "heading":
      return `${"#".repeat(Math.min(block.level, 6))} ${line([block.text])}`;
    case "paragraph": {
      const lines = block.content.map((inline) => inlineText(inline, href, false)).join("");
      return lines.split("\n").map(escapeLineStart).filter(Boolean).join("\\\n");
    }
    case "code": {
      const fence = backticksAround(block.text, 3);
      return `${fence}${block.language}\n${printable(block.text)}\n${fence}`;
    }
    case "list":
      return block.items.map((item) => `- ${escapeLineStart(line(item))}`).join("\n");
    case "table": {
      const rows = block.rows.map((cells) => cells.map((cell) => line(cell, true)));
      return [block.columns, ["---", "---"], ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
    }
  }
}

function inlineText(inline: Inline, href: Href, inCell: boolean): string {
  if (typeof inline === "string") return escapeWithUrls(printable(inline));
  if ("link" in inline) return `[${escapeText(oneLine(inline.link))}](${href(inline.command)})`;

  const code = oneLine(inline.code);
  // Parsers disagree on a backslash before a pipe in a cell's code span, so such text is not set as code.
  if (inCell && code.includes("\\|")) return escapeText(code);
  const ticks = backticksAround(code, 1);
  const pad = /^[` ]|[` ]$/.test(code) && code.trim() !== "" ? " " : "";
  return `${ticks}${pad}${inCell ? code.replaceAll("|", "\\|") : code}${pad}${ticks}`;
}

function escapeText(text: string): string {
  return text.replace(/[\\`*[\]<>{}|~&#$]|(?<![a-z\d])_|_(?![a-z\d])|(?<=www)\.|:(?=\/\/)/gi, "\\$&");
}

/** GitHub would link a bare URL with the backslashes of its escapes inside, so each URL becomes a real link. */
function escapeWithUrls(text: string): string {
  return text
    .split(/((?<!!)https?:\/\/[\w#%&+./:=?@~-]*[\w/=-])/)
    .map((part, index) =>
      index % 2 === 0 ? escapeText(part) : `[${escapeText(part)}](${part.replaceAll("&", "\\&")})`,
    )
    .join("");
}

/** Keeps a line from starting a list, a rule, an underlined heading or an MDX import. */
function escapeLineStart(line: string): string {
  return line
    .trim()
    .replace(/^[-+=:]/, "\\$&")
    .replace(/^(\d+)([.)])/, "$1\\$2")
    .replace(/^[ie](?=(mport|xport)\b)/, (letter) => `&#${letter.charCodeAt(0)};`);
}

function backticksAround(text: string, least: number): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  return "`".repeat(Math.max(least, longest + 1));
}
