import { isUtf8 } from "node:buffer";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, extname, join, resolve } from "node:path";
import { DocsError } from "../docs-error.js";
import type { Page } from "../formats/format.js";
import type { Generated } from "../generate.js";
import { SIDEBAR } from "../mark.js";
import { type Fault, hasMarkers, type PageParts, splitPage, withProse } from "./prose.js";
import { withSection } from "./readme-section.js";

/** How one file differs from what the folder should hold. `content` is what it should become, prose included. */
export type Finding =
  | { path: string; content: string; state: "missing" | "stale" | "redated" }
  /** A `foreign` file stands where a page belongs, but was not generated. A `kept` one is an orphan with prose. */
  | { path: string; content?: undefined; state: "orphaned" | "kept" | "foreign" };

interface SavedFile {
  /** With no byte order mark, and `\n` between lines. */
  text: string;
  newline: string;
  isUtf8: boolean;
  mark: ReturnType<Generated["mark"]["read"]>;
}

/** Compares a folder with generated pages. It throws if a page cannot be brought up to date without a loss. */
export function survey(generated: Generated, folder: string): Finding[] {
  const { pages, format, folderName } = generated;
  const isReadmeSection = format.comment === undefined;
  if (isReadmeSection) return pages.flatMap((section) => surveyReadme(section, folder));
  if (folderName === undefined || folderName === basename(resolve(folder))) return surveyPages(generated, folder);

  // A skill's folder must have its name, so this one is taken for a folder of skills.
  const findings = surveyPages(generated, join(folder, folderName));
  return findings.map((finding) => ({ ...finding, path: `${folderName}/${finding.path}` }));
}

function surveyPages(generated: Generated, folder: string): Finding[] {
  const { pages } = generated;
  const entries = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
  const extension = extname(pages[0]?.path ?? "");
  const files = new Map(
    entries
      .filter((entry) => entry.isFile() && (entry.name.endsWith(extension) || entry.name === SIDEBAR))
      .map(({ name }) => [name, readSaved(generated, folder, name)]),
  );
  // A page that was kept for its prose can outlive the sidebar that its mark speaks of.
  const ownsSidebar = pages.some(({ path }) => files.get(path)?.mark?.hasSidebar);
  const unclaimed = new Set(entries.map(({ name }) => name));

  const findings = pages.flatMap(({ path, content }): Finding | [] => {
    const file = files.get(path);
    if (!unclaimed.delete(path)) return { path, content, state: "missing" };
    if (file?.text === content) return [];
    if (file && path === SIDEBAR && ownsSidebar) return { path, content, state: "stale" };
    return file?.mark ? comparePage(generated, { path, content }, file, folder) : { path, state: "foreign" };
  });
  const orphans = [...unclaimed].sort().flatMap((path): Finding | [] => {
    const file = files.get(path);
    if (file && path === SIDEBAR && ownsSidebar) return { path, state: "orphaned" };
    if (!file?.mark) return [];
    const parts = partsOf(generated, file);
    return { path, state: "fault" in parts || parts.prose.some(Boolean) ? "kept" : "orphaned" };
  });
  return [...findings, ...orphans];
}

function readSaved({ mark }: Generated, folder: string, path: string): SavedFile {
  const bytes = readFileSync(join(folder, path));
  const saved = new TextDecoder().decode(bytes);
  const text = saved.replace(/\r\n?/g, "\n");
  return { text, newline: saved.includes("\r\n") ? "\r\n" : "\n", isUtf8: isUtf8(bytes), mark: mark.read(path, text) };
}

function partsOf({ format }: Generated, { text, mark, isUtf8 }: SavedFile): PageParts | Fault {
  const parts = splitPage(text, mark?.hasSlots || hasMarkers(text) ? (format.slots ?? []) : []);
  return !isUtf8 && "prose" in parts && parts.prose.some(Boolean) ? { fault: "is not UTF-8 text" } : parts;
}

function comparePage(generated: Generated, { path, content }: Page, file: SavedFile, folder: string): Finding | [] {
  const saved = partsOf(generated, file);
  if ("fault" in saved) {
    const mend = file.isUtf8 ? "Put each marker back on a line of its own, outside any code block" : "Save it as UTF-8";
    const hint = `${mend}. If it holds no prose of yours, you can delete the page instead.`;
    throw new DocsError("bad_page", `${join(folder, path)} ${saved.fault}.`, hint);
  }
  const { slots = [], undated = (text: string) => text } = generated.format;
  const was = generatedText(saved);
  const is = generatedText(splitPage(content, slots));
  const isSame = undated(was) === undated(is);
  if (was === is || (isSame && !generated.hasFixedDate)) return [];
  const updated = withProse(content, saved.prose).replaceAll("\n", file.newline);
  return { path, content: updated, state: isSame ? "redated" : "stale" };
}

/** Editors add and drop the line break at the end of a file. */
function generatedText(parts: PageParts | Fault): string {
  return "generated" in parts ? parts.generated.join("\n").trimEnd() : "";
}

function surveyReadme({ path, content: section }: Page, folder: string): Finding | [] {
  const file = join(folder, path);
  const bytes = existsSync(file) ? readFileSync(file) : Buffer.of();
  if (!isUtf8(bytes)) throw new DocsError("bad_readme", `${file} is not UTF-8 text.`, "Save it as UTF-8.");
  const readme = bytes.toString();
  const content = withSection(readme, section);
  return content === readme ? [] : { path, content, state: "stale" };
}
