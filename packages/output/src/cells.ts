import stringWidth from "fast-string-width";

const isAscii = (text: string) => /^[ -~]*$/.test(text);

/** The number of display cells that a line of text takes up. */
export function widthOf(text: string): number {
  return isAscii(text) ? text.length : stringWidth(text);
}

/** Cuts a line to at most `room` cells, between whole characters, and marks the cut. */
export function cut(text: string, room: number): string {
  if (widthOf(text) <= room) return text;
  const start = text.slice(0, room);
  if (isAscii(start)) return `${start.slice(0, -1)}…`;
  let used = 0;
  for (const { segment, index } of new Intl.Segmenter().segment(text)) {
    used += widthOf(segment);
    if (used >= room) return `${text.slice(0, index)}…`;
  }
  return text;
}
