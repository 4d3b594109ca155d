import { escapeControls } from "@rungrad/envelope";
import type { Host } from "./host.js";

/** Logs any text. Secrets go first, since spelling out control characters would change how they look. */
export function logSafely(host: Host, text: string): void {
  host.log(escapeControls(host.redactor.redact(text)));
}
