import { isNarrow, widthOf } from "@rungrad/core/width";
import { shorten, withoutColor } from "./color-codes.js";

let segmenter: Intl.Segmenter | undefined;

/** Cuts a line to at most `room` cells, between whole characters and colour codes, and marks the cut. */
export function cut(text: string, room: number): string {
  const visible = withoutColor(text);
  return widthOf(visible) <= room ? text : shorten(text, lengthWithin(visible, room - 1), "…");
}

/** How many code units from the start of a line fit in `room` cells. */
function lengthWithin(text: string, room: number): number {
  // The character after the cut counts too, since it may be a mark that belongs to the last one kept.
  if (isNarrow(text.slice(0, room + 1))) return Math.max(0, room);
  segmenter ??= new Intl.Segmenter();
  let used = 0;
  for (const { segment, index } of segmenter.segment(text)) {
    used += widthOf(segment);
    if (used > room) return index;
  }
  return text.length;
}
