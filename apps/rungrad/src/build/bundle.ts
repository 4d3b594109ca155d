import { basename, relative } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { CliError } from "@rungrad/core";
import { build, type OutputChunk, type Plugin, type RolldownError } from "rolldown";
import { Visitor } from "rolldown/utils";
import { externals } from "./externals.js";

export interface BundleOptions {
  entry: string;
  outfile: string;
  singleFile: boolean;
  external: readonly string[];
  warn(message: string): void;
}

/** What a bundler reports as a warning, though the result would not run as its source does. */
const FATAL = ["UNRESOLVED_IMPORT", "EMPTY_IMPORT_META"];

/** Bundles in memory, the entry first. Chunks go beside the entry, so `import.meta.dirname` is the same in all. */
export async function bundle({ entry, outfile, singleFile, external, warn }: BundleOptions): Promise<OutputChunk[]> {
  try {
    const { output } = await build({
      input: entry,
      platform: "node",
      write: false,
      plugins: external.length > 0 ? [externals(external), refuseComputedImports] : [refuseComputedImports],
      checks: { pluginTimings: false },
      onLog(level, log, handle) {
        if (FATAL.includes(log.code ?? "")) handle("error", log);
        else if (level === "warn" && !log.id?.includes("node_modules")) warn(stripVTControlCharacters(log.message));
      },
      output: {
        format: "cjs",
        strict: true,
        entryFileNames: basename(outfile),
        chunkFileNames: `${basename(outfile, ".cjs")}.chunk-[hash].cjs`,
        hashCharacters: "hex",
        codeSplitting: !singleFile,
        // Names are part of behaviour: a class's name ends up in error messages.
        minify: { compress: false, mangle: false },
        comments: { legal: true, jsdoc: false, annotation: false },
      },
    });
    return output.filter((file) => file.type === "chunk").sort((a, b) => Number(b.isEntry) - Number(a.isEntry));
  } catch (error) {
    throw buildFailure(error as Error & { errors?: RolldownError[] });
  }
}

/** `import("./commands/" + name)` finds its file beside the source, and nothing beside the bundle. */
const refuseComputedImports: Plugin = {
  name: "refuse-computed-imports",
  transform: {
    filter: { id: { include: /\.[cm]?[jt]s$/, exclude: /node_modules/ }, code: /\bimport\s*\(/ },
    handler(code, id) {
      new Visitor({
        ImportExpression: ({ source }) => {
          const isLiteral =
            source.type === "Literal" || (source.type === "TemplateLiteral" && !source.expressions.length);
          if (isLiteral || !/^["'`]\.\.?\//.test(code.slice(source.start))) return;
          const line = code.slice(0, source.start).split("\n").length;
          throw new Error(`${relative(".", id)}:${line} imports a computed path. Write an import() for each file.`);
        },
      }).visit(this.parse(code, { lang: /ts$/.test(id) ? "ts" : "js" }));
    },
  },
};

function buildFailure(error: Error & { errors?: RolldownError[] }): CliError {
  const reasons = (error.errors ?? [error]).map(({ message }) => stripVTControlCharacters(message).trim());
  const hint = /top-level await/i.test(reasons.join())
    ? "Move the await into a handler or a lazy group. runMain needs none."
    : "Mend the source, install what is missing, or leave a package out with --external NAME.";
  return new CliError(`The CLI cannot be bundled. ${reasons.join("\n")}`, { code: "build_failed", hint, cause: error });
}
