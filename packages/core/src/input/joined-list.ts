// PowerShell reads an unquoted `a,b` as a list, and npm's shim for it hands that list on as the one word `a b`.
import type { Host } from "../model/host.js";
import type { Flag } from "../model/input.js";

/** Whether a word of the command line is a list that lost its commas. Only the caller could say so of free text. */
export function isJoinedList({ isWindows }: Host, flag: Flag, text: string): boolean | "maybe" {
  if (!isWindows || flag.separator !== "," || !text.includes(" ") || text.includes(",")) return false;
  if (flag.choices) return !flag.choices.includes(text);
  return flag.type === "integer" || flag.type === "number" || "maybe";
}
