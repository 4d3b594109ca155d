import { stringify } from "../json/stringify.js";
import { escapeJsonControls } from "../text/control-characters.js";

/** JSON as it goes to a stream: safe for a terminal, and ended by a line feed. */
export function jsonOutput(data: unknown, indent?: number): string {
  return escapeJsonControls(`${stringify(data, indent)}\n`);
}
