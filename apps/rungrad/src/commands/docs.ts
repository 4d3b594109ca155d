import { CliError, defineCommand } from "@rungrad/core";
import { TARGET_ERRORS, targetArg, targetFlags } from "./target-input.js";

const labelled = (label: string, paths: readonly string[]) => paths.map((path) => `${label}: ${path}`);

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
    check: { type: "boolean", description: "Write nothing, and fail if the folder is out of date" },
    ...targetFlags,
  },
  examples: ["rungrad docs dist/cli.cjs --out docs", "rungrad docs dist/cli.cjs --out man --format man --check"],
  errors: {
    ...TARGET_ERRORS,
    invalid_document: "The target gives no valid manifest or describe document",
    docs_drift: "With --check, the folder is out of date",
    foreign_file: "A file that was not generated is in the way",
    bad_readme: "README.md lacks its two markers, or is not UTF-8",
    write_failed: "The folder cannot be read or written",
  },
  async run({ args, flags, signal }) {
    const { checkDocs, writeDocs } = await import("@rungrad/docsgen");
    const { readDocument } = await import("../targets/document.js");
    const { asCliError } = await import("../targets/errors.js");
    const { out, format } = flags;
    try {
      const source = await readDocument(args.target, { ...flags, signal });
      if (!flags.check) return writeDocs(source, out, { format });
      const { ok, ...drift } = checkDocs(source, out, { format });
      if (ok) return { written: [], removed: [] };
      throw new CliError(`The docs in ${out} are out of date.`, {
        code: "docs_drift",
        hint: "Run the same command without --check.",
        details: drift,
        explanation: Object.entries(drift)
          .flatMap(([kind, paths]) => labelled(kind, paths))
          .join("\n"),
      });
    } catch (error) {
      throw asCliError(error);
    }
  },
  render: ({ written, removed }) =>
    [...labelled("written", written), ...labelled("removed", removed)].join("\n") || "The docs are up to date.",
});
