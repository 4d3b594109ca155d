import { CliError, defineCommand } from "@rungrad/core";
import { DOCUMENT_ERRORS, fromFlag, targetArg, targetFlags } from "./target-input.js";

const MAX_LISTED_PATHS = 40;

/** A line such as `written: index.md` for each path, up to a screenful of each kind. */
function listed(lists: Record<string, readonly string[]>): string {
  const lines = Object.entries(lists).flatMap(([label, paths]) => {
    const others = paths.length - MAX_LISTED_PATHS;
    const shown = others > 1 ? [...paths.slice(0, MAX_LISTED_PATHS), `${others} more. --json lists them all.`] : paths;
    return shown.map((path) => `${label}: ${path}`);
  });
  return lines.join("\n");
}

const KEPT_HINT = "Move its prose to another page, and delete it.";

export const docs = defineCommand({
  name: "docs",
  summary: "Write or check a tool's reference docs",
  mutates: true,
  args: [targetArg("target")],
  flags: {
    out: { type: "string", short: "o", required: true, description: "The folder for the docs", complete: "directory" },
    format: {
      type: "string",
      choices: ["markdown", "single", "readme", "man", "llms", "skill"],
      default: "markdown",
      description: "How to lay them out",
    },
    site: {
      type: "string",
      choices: ["vitepress", "starlight", "docusaurus"],
      description: "Write the markdown pages for this site, with a sidebar.json",
    },
    base: { type: "string", needs: ["site"], description: "The path in the pages' URLs, such as /reference/" },
    check: { type: "boolean", description: "Write nothing, and fail if the folder is out of date" },
    ...fromFlag,
    ...targetFlags,
  },
  examples: [
    "rungrad docs dist/cli.cjs --out docs",
    "rungrad docs dist/cli.cjs --out docs/reference --site vitepress --base /reference/",
    "rungrad docs dist/cli.cjs --out man --format man --check",
  ],
  errors: {
    ...DOCUMENT_ERRORS,
    docs_drift: "With --check, the folder is out of date",
    foreign_file: "A file that was not generated is in the way",
    bad_readme: "README.md lacks its two markers, or is not UTF-8",
    bad_page: "A page's prose markers are damaged, or it holds prose and is not UTF-8",
    store_busy: "Another program holds a page that is to be changed",
    write_failed: "The folder cannot be read or written",
  },
  async run({ args, flags, signal, warn }) {
    const { checkDocs, planDocs } = await import("@rungrad/docsgen");
    const { readDocument } = await import("../targets/document.js");
    const { asCliError } = await import("../targets/errors.js");
    const { out, format, site, base } = flags;
    const options = { format, site, base };
    try {
      const source = await readDocument(args.target, { ...flags, signal });
      if (!flags.check) {
        const { retryWhileHeld } = await import("@rungrad/config/replace-file");
        const { changes, update } = planDocs(source, out, options);
        for (const { file, apply } of changes) await retryWhileHeld(file, apply);
        for (const path of update.kept ?? []) {
          warn(`${path} was kept for its prose, but its command is gone. ${KEPT_HINT}`, { code: "page_kept" });
        }
        return update;
      }
      const { ok, kept, ...drift } = checkDocs(source, out, options);
      if (ok) return { written: [], removed: [] };
      const aboutKept = kept ? ` That keeps an orphan with prose (${kept.join(", ")}). ${KEPT_HINT}` : "";
      throw new CliError(`The docs in ${out} are out of date.`, {
        code: "docs_drift",
        hint: `Run the same command without --check.${aboutKept}`,
        details: { ...drift, kept },
        explanation: listed(drift),
      });
    } catch (error) {
      throw asCliError(error);
    }
  },
  render: (update) => listed({ ...update }) || "The docs are up to date.",
});
