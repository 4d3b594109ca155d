import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CliError } from "@rungrad/core";
import { messageOf } from "@rungrad/envelope";
import { asNode, type Node } from "../read/node.js";
import { MARK, NAMES_FILE } from "./modules.js";

/** What a folder needs to hold a tool's files, and no generated file besides. */
export interface Changes {
  write: string[];
  remove: string[];
}

const OWN_NAME = /^(index\.(js|d\.ts)|names\.json|outlines\.js|(commands|results)-.+\.js)$/;

/** The files in a folder whose names the compiler uses. Git may have given them other line ends. */
export function readFolder(folder: string): Map<string, string> {
  return inFolder(folder, () => {
    const names = statSync(folder, { throwIfNoEntry: false }) ? readdirSync(folder).sort() : [];
    const read = (name: string) => readFileSync(join(folder, name), "utf8").replaceAll("\r\n", "\n");
    return new Map(names.filter((name) => OWN_NAME.test(name)).map((name) => [name, read(name)]));
  });
}

const isGenerated = (content: string) => content.slice(0, 100).includes(MARK);

/** The names that the commands had when the folder was last written. */
export function namesIn(folder: string, present: ReadonlyMap<string, string>): Node {
  const text = present.get(NAMES_FILE);
  try {
    return text && isGenerated(text) ? asNode(JSON.parse(text)) : {};
  } catch (error) {
    const hint = "Restore it. Without it, commands whose names clash may be renamed.";
    throw new CliError(`${join(folder, NAMES_FILE)} is not JSON: ${messageOf(error)}`, { code: "unreadable", hint });
  }
}

export function changesFor(
  folder: string,
  present: ReadonlyMap<string, string>,
  files: ReadonlyMap<string, string>,
): Changes {
  const foreign = [...present].find(([name, content]) => files.has(name) && !isGenerated(content));
  if (foreign) {
    const hint = "Move it away, or choose another folder.";
    throw new CliError(`${join(folder, foreign[0])} is in the way, and was not generated.`, {
      code: "foreign_file",
      hint,
    });
  }
  return {
    write: [...files.keys()].filter((name) => present.get(name) !== files.get(name)),
    remove: [...present].filter(([name, content]) => !files.has(name) && isGenerated(content)).map(([name]) => name),
  };
}

export function applyChanges(folder: string, { write, remove }: Changes, files: ReadonlyMap<string, string>): void {
  inFolder(folder, () => {
    mkdirSync(folder, { recursive: true });
    for (const name of write) writeFileSync(join(folder, name), files.get(name) ?? "");
    for (const name of remove) rmSync(join(folder, name));
  });
}

function inFolder<T>(folder: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new CliError(`The folder "${folder}" cannot be used: ${messageOf(error)}`, { code: "write_failed" });
  }
}
