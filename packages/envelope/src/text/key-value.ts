import type { JsonValue } from "../json/json-value.js";
import { escapeControls, escapeLine } from "./control-characters.js";

/** Lists data as `key: value` lines, with nested values indented and list items marked by a dash. */
export function toText(data: JsonValue): string {
  if (data === null) return "";
  const lines: string[] = [];
  addLines(lines, data, "", "");
  return lines.join("\n");
}

/** `lead` starts the first line and `indent` all others, so a list item's first field sits beside its dash. */
function addLines(lines: string[], data: JsonValue, lead: string, indent: string): void {
  if (!hasChildren(data)) {
    lines.push(lead + scalarText(data, indent));
    return;
  }
  const deeper = `${indent}  `;
  let start = lead;
  if (Array.isArray(data)) {
    for (const item of data) {
      addLines(lines, item, `${start}- `, deeper);
      start = indent;
    }
    return;
  }
  for (const [key, value] of Object.entries(data)) {
    if (value === undefined) continue;
    const label = `${start}${escapeLine(key)}:`;
    if (hasChildren(value)) {
      lines.push(label);
      addLines(lines, value, deeper, deeper);
    } else {
      lines.push(value === "" ? label : `${label} ${scalarText(value, deeper)}`);
    }
    start = indent;
  }
}

function hasChildren(data: JsonValue): data is Extract<JsonValue, object> {
  return typeof data === "object" && data !== null && Object.values(data).some((child) => child !== undefined);
}

/** Later lines of a string are indented, so that they cannot pass for fields of their own. */
function scalarText(data: JsonValue, indent: string): string {
  if (typeof data === "string") return escapeControls(data).replaceAll("\n", `\n${indent}`);
  return typeof data === "object" && data !== null ? "(none)" : String(data);
}
