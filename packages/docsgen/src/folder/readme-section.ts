import { DocsError } from "../docs-error.js";
import { findMarkers, listMarkers } from "./markers.js";

const START = "<!-- rungrad:start -->";
const END = "<!-- rungrad:end -->";

/** Puts a section between the markers of a README. All else stays as it is, line endings included. */
export function withSection(readme: string, section: string): string {
  const lines = readme.split(/(?<=\n)/);
  const markers = findMarkers(lines, (text) => (text === START || text === END ? text : undefined));
  const [start, end] = markers;
  if (markers.length !== 2 || start?.text !== START || end?.text !== END) {
    const found = listMarkers(markers) || "neither";
    const hint = `Put the lines ${START} and ${END} where the section belongs.`;
    throw new DocsError(
      "bad_readme",
      `README.md needs one start marker and then one end marker, but has ${found}.`,
      hint,
    );
  }
  const newline = lines[start.index]?.endsWith("\r\n") ? "\r\n" : "\n";
  const body = `\n${section}\n`.replaceAll("\n", newline);
  return [...lines.slice(0, start.index + 1), body, ...lines.slice(end.index)].join("");
}
