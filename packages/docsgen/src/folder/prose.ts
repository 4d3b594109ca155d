import { markersOf, type Slot } from "../content/blocks.js";
import { findMarkers, listMarkers } from "./markers.js";

/** A marker is a line of its own, in the comment of any format or site, so that prose survives a change of site. */
const MARKER =
  /^(?:<!--|\{\s*\/\*|\[\/\/\]: +(?:#|<>) +["'(]|\.\\")\s*(rungrad:\w+:(?:start|end))\s*(?:-->|\*\/\s*\}|["')])?$/;

/** A page taken apart. `prose[n]` stands between `generated[n]` and `generated[n + 1]`, which hold the markers. */
export interface PageParts {
  generated: string[];
  prose: string[];
}

/** Why a page's prose cannot be read safely, in words that follow the page's name. */
export interface Fault {
  fault: string;
}

/** Takes a page apart at its markers, or says what is wrong with them. */
export function splitPage(content: string, slots: readonly Slot[]): PageParts | Fault {
  if (slots.length === 0) return { generated: [content], prose: [] };
  const lines = content.split("\n");
  const markers = markersIn(lines);
  const expected = slots.flatMap(markersOf);
  if (markers.map(({ text }) => text).join() !== expected.join()) {
    return { fault: `needs the markers ${expected.join(", ")}, but has ${listMarkers(markers) || "none"}` };
  }
  const cuts = [0, ...markers.map(({ index }, place) => (place % 2 === 0 ? index + 1 : index))];
  const parts = cuts.map((cut, place) => lines.slice(cut, cuts[place + 1]));
  return {
    generated: parts.filter((_, place) => place % 2 === 0).map((part) => part.join("\n")),
    prose: parts.filter((_, place) => place % 2 === 1).map(withoutBlankEnds),
  };
}

export function hasMarkers(content: string): boolean {
  return markersIn(content.split("\n")).length > 0;
}

/** Puts prose into the empty slots of a new page. */
export function withProse(content: string, prose: readonly string[]): string {
  const lines = content.split("\n");
  const ends = markersIn(lines).filter(({ text }) => text.endsWith(":end"));
  for (const [place, { index }] of ends.entries()) {
    // Markdown has a blank line after the start marker and needs one before the end marker. A man page has neither.
    const gap = lines[index - 1] === "" ? "\n\n" : "\n";
    if (prose[place]) lines[index] = prose[place] + gap + lines[index];
  }
  return lines.join("\n");
}

function markersIn(lines: readonly string[]) {
  return findMarkers(lines, (line) => MARKER.exec(line)?.[1]);
}

function withoutBlankEnds(lines: readonly string[]): string {
  const hasText = (line: string) => line.trim() !== "";
  return lines.slice(Math.max(lines.findIndex(hasText), 0), lines.findLastIndex(hasText) + 1).join("\n");
}
