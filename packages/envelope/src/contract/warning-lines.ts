import type { Warning } from "../envelope.js";
import { escapeControls } from "../text/control-characters.js";

/** Warnings as they read on stderr. */
export function warningLines(warnings: readonly Warning[] = []): string {
  return warnings.map(({ message }) => `warning: ${escapeControls(message)}\n`).join("");
}
