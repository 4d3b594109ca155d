import { readFileSync } from "node:fs";
import { CliError } from "@rungrad/core";

const FORMAT_VERSION = 1;

export function tokenFileText(token: string): string {
  return `${JSON.stringify({ version: FORMAT_VERSION, token }, undefined, 2)}\n`;
}

export function readToken(file: string): string {
  let stored: { version?: unknown; token?: unknown } | null = null;
  const text = new TextDecoder().decode(readFileSync(file));
  try {
    stored = JSON.parse(text);
  } catch {
    // The parser's message would quote the file.
  }
  if (stored?.version === FORMAT_VERSION && typeof stored.token === "string") return stored.token;
  const problem = Number(stored?.version) > FORMAT_VERSION ? "comes from a newer release" : "is damaged";
  throw new CliError(`The credential file ${file} ${problem}.`, { code: "unauthenticated", hint: "Log in again." });
}
