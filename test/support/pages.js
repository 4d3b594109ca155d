// Reads the code blocks of a page of the docs, and runs its transcripts.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { quote } from "./process.js";
import { repository } from "./scratch.js";

/** A page's text, and each fenced block with its language and the file name that follows it, if any. */
export function readPage(path) {
  const text = readFileSync(join(repository, path), "utf8");
  const fenced = [...text.matchAll(/^```(\w+) ?(.*)\n([\s\S]*?)^```$/gm)];
  return { path, text, blocks: fenced.map(([, language, name, code]) => ({ language, name, code })) };
}

/** A bash script that shows and runs each `$` line of a transcript. */
export function scriptOf(transcript) {
  const lines = transcript.split("\n").filter((line) => line.startsWith("$ "));
  return `exec 2>&1\n${lines.map((line) => `printf '%s\\n' ${quote(line)}\n${line.slice(2)}\n`).join("")}`;
}

/** What that script must print. `...` matches anything within one command's output. */
export function patternOf(transcript) {
  const literals = transcript
    .split("...")
    .map((part) => part.replace(/[^\w\s]/g, (character) => (character < "\x80" ? `\\${character}` : character)));
  return new RegExp(`^${literals.join("[^$]*?")}$`);
}

/** This page needs npm's registry, Bun and a Gitea, so an installed check runs its blocks. */
export const TUTORIAL = "docs/tutorial.md";
