import { escapeControls } from "@rungrad/envelope";
import { prepareWidths, widthOf } from "../../text/width.js";
import { wrap } from "./wrap.js";

export type Row = [label: string, text: string];

/** One part of a help page. `prose` and the text of `rows` wrap; `lines` never do, so an example can be copied. */
export interface Section {
  title?: string;
  prose?: string;
  lines?: readonly string[];
  rows?: readonly Row[];
}

const INDENT = "  ";
const GAP = 2;
/** With less room than this beside the labels, each text goes below its label. */
const MIN_TEXT_WIDTH = 24;

/** Lays out the sections that have content. Without a terminal there is no width, and nothing wraps. */
export async function layOut(sections: readonly Section[], width = Number.POSITIVE_INFINITY): Promise<string> {
  await prepareWidths([JSON.stringify(sections)]);
  const parts = sections.flatMap(({ title, prose, lines = [], rows = [] }) => {
    const body = [
      ...(prose ? wrap(escapeControls(prose), width) : []),
      ...lines.map((line) => INDENT + escapeControls(line)),
      ...layOutRows(rows, width),
    ];
    return body.length > 0 ? [...(title ? [`${title}:`] : []), ...body].join("\n") : [];
  });
  return parts.join("\n\n");
}

function layOutRows(rows: readonly Row[], width: number): string[] {
  const column = rows.reduce((widest, [label]) => Math.max(widest, widthOf(label)), 0) + INDENT.length + GAP;
  const stacked = width - column < MIN_TEXT_WIDTH;
  const margin = stacked ? INDENT.length * 4 : column;

  return rows.flatMap(([label, text]) => {
    const head = INDENT + escapeControls(label);
    const lines = text ? wrap(escapeControls(text), width - margin) : [];
    const first = stacked ? undefined : lines.shift();
    const rest = lines.map((line) => (" ".repeat(margin) + line).trimEnd());
    return [first ? head + " ".repeat(Math.max(1, column - widthOf(head))) + first : head, ...rest];
  });
}
