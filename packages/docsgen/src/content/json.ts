import type { Block } from "./blocks.js";

const MAX_INLINE_LENGTH = 60;

/** JSON for a reader: a short list or object stays on one line. */
export function jsonBlock(value: unknown): Block {
  return { kind: "code", language: "json", text: jsonText(value, "") };
}

function jsonText(value: unknown, indent: string): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value) ?? "null";
  const inner = `${indent}  `;
  const isList = Array.isArray(value);
  const parts = Object.entries(value)
    .filter(([, part]) => isList || part !== undefined)
    .map(([key, part]) => (isList ? "" : `${JSON.stringify(key)}: `) + jsonText(part, inner));
  const [open, close] = isList ? ["[", "]"] : ["{", "}"];
  const length = parts.reduce((sum, part) => sum + part.length + 2, 0);
  if (length > MAX_INLINE_LENGTH) return `${open}\n${inner}${parts.join(`,\n${inner}`)}\n${indent}${close}`;
  const pad = isList || parts.length === 0 ? "" : " ";
  return `${open}${pad}${parts.join(", ")}${pad}${close}`;
}
