import { isUtf8 } from "node:buffer";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, extname, join, resolve } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { DocsError } from "./docs-error.js";
import type { Page } from "./formats/format.js";
import { type DocsOptions, type DocsSource, generate } from "./generate.js";
import { withSection } from "./readme-section.js";

/** How a folder differs from the docs that it should hold. */
export interface DocsDrift {
  ok: boolean;
  missing: string[];
  stale: string[];
  /** Generated pages of commands that are gone. */
  orphaned: string[];
}

/** What `writeDocs` did. */
export interface DocsUpdate {
  written: string[];
  removed: string[];
}

interface Survey {
  missing: Page[];
  stale: Page[];
  orphaned: string[];
  /** Files that stand where a page belongs, but were not generated. */
  foreign: string[];
}

const pathsOf = (pages: readonly Page[]) => pages.map(({ path }) => path);

/** Compares a folder with a tool's docs, and changes nothing. Line endings do not count. */
export function checkDocs(source: DocsSource, folder: string, options: DocsOptions = {}): DocsDrift {
  const { missing, stale, orphaned, foreign } = survey(source, folder, options);
  const ok = missing.length + stale.length + orphaned.length + foreign.length === 0;
  return { ok, missing: pathsOf(missing), stale: [...pathsOf(stale), ...foreign], orphaned };
}

/**
 * Brings a folder up to date, and removes the pages of commands that are gone. If a file that it did not generate is
 * in the way, it throws a `DocsError` before it changes anything.
 */
export function writeDocs(source: DocsSource, folder: string, options: DocsOptions = {}): DocsUpdate {
  const { missing, stale, orphaned, foreign } = survey(source, folder, options);
  if (foreign.length > 0) {
    const message = `${foreign.join(", ")} in ${folder} would be overwritten, but was not generated from this tool.`;
    throw new DocsError("foreign_file", message, "Move it away, or choose another folder.");
  }
  for (const { path } of missing) mkdirSync(dirname(join(folder, path)), { recursive: true });
  for (const { path, content } of missing) writeFileSync(join(folder, path), content, { flag: "wx" });
  // A page that lost its mark to an interrupted write could never be replaced again, and a README is not ours to lose.
  for (const { path, content } of stale) writeFileAtomic.sync(join(folder, path), content, { fsync: false });
  for (const path of orphaned) rmSync(join(folder, path));
  return { written: pathsOf([...missing, ...stale]), removed: orphaned };
}

function survey(source: DocsSource, folder: string, options: DocsOptions): Survey {
  const generated = generate(source, options);
  const { pages, format, folderName } = generated;
  if (!format.comment) return surveyReadme(pages, folder);
  if (folderName === undefined || folderName === basename(resolve(folder))) return surveyPages(generated, folder);

  // A skill's folder must have its name, so this one is taken for a folder of skills.
  const { missing, stale, orphaned, foreign } = surveyPages(generated, join(folder, folderName));
  const below = (path: string) => `${folderName}/${path}`;
  const moved = (list: Page[]) => list.map((page) => ({ ...page, path: below(page.path) }));
  return { missing: moved(missing), stale: moved(stale), orphaned: orphaned.map(below), foreign: foreign.map(below) };
}

function surveyPages({ pages, format, markOf }: ReturnType<typeof generate>, folder: string): Survey {
  const entries = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
  const unclaimed = new Map(entries.map((entry) => [entry.name, entry]));
  const readGenerated = (path: string) => {
    if (!unclaimed.get(path)?.isFile()) return undefined;
    const content = new TextDecoder().decode(readFileSync(join(folder, path))).replaceAll("\r\n", "\n");
    // Only the words count, since a formatter may change the comment around them.
    return content.includes(markOf(path)) ? content : undefined;
  };
  const essence = format.essence ?? String;

  const found: Survey = { missing: [], stale: [], orphaned: [], foreign: [] };
  for (const page of pages) {
    const content = readGenerated(page.path);
    if (!unclaimed.delete(page.path)) found.missing.push(page);
    else if (content === undefined) found.foreign.push(page.path);
    else if (essence(content) !== essence(page.content)) found.stale.push(page);
  }
  const extension = extname(pages[0]?.path ?? "");
  found.orphaned = [...unclaimed.keys()].filter((path) => path.endsWith(extension) && readGenerated(path)).sort();
  return found;
}

function surveyReadme(sections: readonly Page[], folder: string): Survey {
  const stale = sections.flatMap(({ path, content: section }) => {
    const file = join(folder, path);
    const bytes = existsSync(file) ? readFileSync(file) : Buffer.of();
    if (!isUtf8(bytes)) throw new DocsError("bad_readme", `${file} is not UTF-8 text.`, "Save it as UTF-8.");
    const readme = bytes.toString();
    const content = withSection(readme, section);
    return content === readme ? [] : [{ path, content }];
  });
  return { missing: [], stale, orphaned: [], foreign: [] };
}
