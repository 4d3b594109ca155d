import type { Progress } from "@rungrad/core";
import { prepareWidths } from "@rungrad/core/width";
import spinners from "cli-spinners";
import { style } from "../style.js";
import { cut } from "../text/cut.js";

export const { interval: FRAME_MS } = spinners.dots;
const BAR_WIDTH = 20;

/** One frame of a bar or a spinner. It is narrower than the terminal, since a wrapped line cannot be erased. */
export function progressLine(
  { message = "", done = 0, total }: Progress,
  frame: number,
  { columns, color }: { columns: number; color: boolean },
): string {
  const { frames } = spinners.dots;
  const filled = total ? Math.round(Math.min(1, Math.max(0, done / total)) * BAR_WIDTH) : 0;
  const mark = total ? "█".repeat(filled).padEnd(BAR_WIDTH, "░") : (frames[frame % frames.length] ?? "");
  const count = total ? `${done}/${total}` : done || "";
  // A frame cannot wait. Until the widths have loaded, a long message is only cut shorter than it need be.
  void prepareWidths([message]);
  const line = cut([mark, count, message].filter(Boolean).join(" "), columns - 1);
  return color ? style("cyan", line.slice(0, mark.length)) + line.slice(mark.length) : line;
}
