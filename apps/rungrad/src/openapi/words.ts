import { createHash } from "node:crypto";
import { asText } from "./read/node.js";
import { remembered } from "./remembered.js";

/** The words of an identifier or a phrase, in lower case and with Latin letters bare of their accents. */
export function wordsOf(text: string): string[] {
  const plain = /^[ -~]*$/.test(text)
    ? text
    : text
        .normalize("NFKD")
        .replace(/(?<=[a-z])\p{M}+/giu, "")
        .normalize("NFC");
  // The `s` of `IDs` or `URLs` starts no word.
  const spaced = plain.replace(/([a-z\d])([A-Z])/g, "$1 $2").replace(/([A-Z])([A-Z](?!s(?![a-z]))[a-z])/g, "$1 $2");
  return spaced.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

export const kebab = remembered((text: string) => wordsOf(text).join("-"));

/** A few characters that tell a text from others, for when its words do not. */
export const fingerprint = (text: string): string => createHash("sha256").update(text).digest("hex").slice(0, 6);

/** The first paragraph of a text as one line, cut after a sentence or a word if it is too long. */
export function lineOf(value: unknown, limit: number): string | undefined {
  const text = asText(value) ?? "";
  if (text.length <= limit && !/[^\S ]| {2}/.test(text)) return text.trim() || undefined;
  const [paragraph = ""] = text
    .trimStart()
    .slice(0, limit * 4)
    .split(/\n\s*\n/);
  return shortened(paragraph.replace(/\s+/g, " ").trim(), limit) || undefined;
}

export function shortened(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const start = text.slice(0, limit);
  const sentenceEnd = Math.max(start.lastIndexOf(". "), start.lastIndexOf(".\n"));
  if (sentenceEnd > limit / 8) return start.slice(0, sentenceEnd + 1);
  return `${start.replace(/\s+\S*$|[\ud800-\udbff]$/, "")}…`;
}

/** An order that is the same in every locale. */
export const byText = (one: string, other: string): number => (one < other ? -1 : one > other ? 1 : 0);
