import { createHash } from "node:crypto";
import { compile } from "./compile.js";
import { type ReadOptions, readDocument } from "./read/document.js";
import { applyChanges, changesFor, namesIn, readFolder } from "./write/folder.js";
import { modulesOf } from "./write/modules.js";

export type Generation = Awaited<ReturnType<typeof generate>>;

/** Compiles a document for a folder, in memory. */
export async function generate(source: string, folder: string, options: ReadOptions) {
  const document = await readDocument(source, options);
  const present = readFolder(folder);
  const tool = compile(document, namesIn(folder, present));
  const files = modulesOf(tool);
  const changes = changesFor(folder, present, files);
  return {
    changes,
    summary: {
      commands: tool.groups.reduce((sum, { commands }) => sum + commands.length, 0),
      groups: tool.groups.length,
      notes: tool.notes,
    },
    /** Tells one output from another, so that a plan's id covers the content. */
    digest: () => [...files.values()].reduce((hash, text) => hash.update(text), createHash("sha256")).digest("hex"),
    write: () => applyChanges(folder, changes, files),
  };
}
