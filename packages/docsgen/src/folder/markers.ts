/** A line that bounds a part of a file. */
export interface Marker {
  text: string;
  index: number;
}

/** Finds the lines in which `read` sees a marker. One inside a code block is an example of one. */
export function findMarkers(lines: readonly string[], read: (line: string) => string | undefined): Marker[] {
  const markers: Marker[] = [];
  let openFence = "";
  for (const [index, untrimmed] of lines.entries()) {
    const line = untrimmed.trim();
    if (openFence) {
      if (line.startsWith(openFence) && /^(`+|~+)$/.test(line)) openFence = "";
      continue;
    }
    const text = read(line);
    if (text) markers.push({ text, index });
    else openFence = /^(?:(?:[-*+]|\d+[.)]) +)?(`{3,}(?=[^`]*$)|~{3,})/.exec(line)?.[1] ?? "";
  }
  return markers;
}

export function listMarkers(markers: readonly Marker[]): string {
  return markers.map(({ text, index }) => `${text} on line ${index + 1}`).join(", ");
}
