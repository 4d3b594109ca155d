import { type Block, type Inline, markersOf, oneLine, printable } from "../content/blocks.js";

/** mandoc's lint objects to input lines of more than 80 bytes. */
const LINE_LENGTH = 78;

const SPECIALS: Record<string, string> = {
  "\\": "\\e",
  "-": "\\-",
  '"': "\\(dq",
  "'": "\\(aq",
  "`": "\\(ga",
  "^": "\\(ha",
  "~": "\\(ti",
};

/** Writes blocks with the man macros. `pageOf` names the man page of a command. */
export function toRoff(blocks: readonly Block[], pageOf: (command: string) => string): string {
  const text = (content: Inline[]) =>
    content
      .map((inline) => {
        if (typeof inline === "string") return escapeRoff(inline);
        return "code" in inline ? bold(inline.code) : `${bold(pageOf(inline.command))}(1)`;
      })
      .join("");

  const lines = blocks.flatMap((block, index) => {
    // A heading starts a paragraph by itself, and a second start is a lint warning.
    const start = blocks[index - 1]?.kind === "heading" ? [] : [".PP"];
    switch (block.kind) {
      case "heading":
        return [`.SH ${block.text.toUpperCase()}`];
      case "paragraph":
        return [...start, ...fill(text(block.content))];
      case "code":
        return [...start, ".nf", ...printable(block.text).split("\n").map(escapeRoff).map(asText), ".fi"];
      case "slot":
        return markersOf(block.slot).map(roffComment);
      case "list":
        return block.items.flatMap((item) => [".IP \\(bu 2", ...fill(text(item))]);
      default:
        return block.rows.flatMap(([term, meaning]) => [".TP", asText(text(term)), ...fill(text(meaning))]);
    }
  });
  return `${lines.join("\n")}\n`;
}

export function roffComment(text: string): string {
  return `.\\" ${text}`;
}

export function escapeRoff(text: string): string {
  return oneLine(text).replace(/[\\"'`^~-]|[^ -~]/gu, (character) => {
    const codePoint = character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
    return SPECIALS[character] ?? `\\[u${codePoint}]`;
  });
}

function bold(text: string): string {
  return `\\fB${escapeRoff(text)}\\fR`;
}

/** A line that starts with a dot would be a macro. */
function asText(line: string): string {
  return line.trimEnd().replace(/^\.|^$/, "\\&$&");
}

function fill(text: string): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ").filter(Boolean)) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + 1 + word.length <= LINE_LENGTH) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines.map(asText);
}
