import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { DocsError } from "../docs-error.js";
import { type DocsOptions, type DocsSource, generate } from "../generate.js";
import { type Finding, survey } from "./survey.js";

/** How a folder differs from the docs that it should hold. */
export interface DocsDrift {
  ok: boolean;
  missing: string[];
  stale: string[];
  /** Generated files that have no place any more, such as the pages of commands that are gone. */
  orphaned: string[];
  /** Those of the orphans that `writeDocs` leaves, since they hold prose. Absent if there are none. */
  kept?: string[];
}

/** What `writeDocs` did. */
export interface DocsUpdate {
  written: string[];
  removed: string[];
  /** Pages of commands that are gone, left as they were since they hold prose. Absent if there are none. */
  kept?: string[];
}

/** What `writeDocs` would do. */
export interface DocsPlan {
  /** One for each file, in order. An `apply` that throws because the file is held can be called again. */
  changes: { file: string; apply(): void }[];
  /** What holds once all of them are applied. */
  update: DocsUpdate;
}

function pathsOf(findings: readonly Finding[], ...states: Finding["state"][]): string[] {
  return states.flatMap((state) => findings.filter((finding) => finding.state === state).map(({ path }) => path));
}

function keptOf(findings: readonly Finding[]): { kept?: string[] } {
  const kept = pathsOf(findings, "kept");
  return kept.length > 0 ? { kept } : {};
}

/** Compares a folder with a tool's docs, and changes nothing. Authors' prose, line endings and dates do not count. */
export function checkDocs(source: DocsSource, folder: string, options: DocsOptions = {}): DocsDrift {
  const findings = survey(generate(source, options, folder), folder);
  return {
    ok: findings.every(({ state }) => state === "redated"),
    missing: pathsOf(findings, "missing"),
    stale: pathsOf(findings, "stale", "foreign"),
    orphaned: pathsOf(findings, "orphaned", "kept"),
    ...keptOf(findings),
  };
}

/**
 * Brings a folder up to date, keeps its authors' prose, and removes the pages of commands that are gone. If a file that
 * it did not generate is in the way, or a page's markers are damaged, it throws a `DocsError` before it changes anything.
 */
export function writeDocs(source: DocsSource, folder: string, options: DocsOptions = {}): DocsUpdate {
  const { changes, update } = planDocs(source, folder, options);
  for (const { apply } of changes) apply();
  return update;
}

/** Makes the checks of `writeDocs`, and leaves its changes to a caller that needs to wait for a file or to try again. */
export function planDocs(source: DocsSource, folder: string, options: DocsOptions = {}): DocsPlan {
  const findings = survey(generate(source, options, folder), folder);
  const foreign = pathsOf(findings, "foreign");
  if (foreign.length > 0) {
    const message = `${foreign.join(", ")} in ${folder} would be overwritten, but was not generated from this tool.`;
    throw new DocsError("foreign_file", message, "Move it away, or choose another folder.");
  }
  const changes = findings
    .filter(({ state }) => state !== "kept")
    .map((finding) => {
      const file = join(folder, finding.path);
      return { file, apply: () => mend(file, finding) };
    });
  const written = pathsOf(findings, "missing", "stale", "redated");
  return { changes, update: { written, removed: pathsOf(findings, "orphaned"), ...keptOf(findings) } };
}

function mend(file: string, { content, state }: Finding): void {
  if (state === "missing") {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content, { flag: "wx" });
  } else if (content !== undefined) {
    // An interrupted write would cost a page its mark and its prose, and a README is not ours to lose.
    writeFileAtomic.sync(file, content, { fsync: false });
  } else rmSync(file);
}
