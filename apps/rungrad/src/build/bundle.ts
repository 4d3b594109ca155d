import { dirname, relative } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { CliError } from "@rungrad/core";
import { build, type OutputChunk, type RolldownError } from "rolldown";
import type { Companion } from "./companions.js";
import { externals, isExternal } from "./externals.js";
import type { Chunk } from "./files.js";
import { follower } from "./follow/follower.js";
import type { BundleOptions } from "./options.js";

export interface Bundle {
  entry: Chunk;
  others: Chunk[];
  /** The files whose code is in it. */
  sources: string[];
  companions: Companion[];
}

/** What a bundler reports as a warning, though the result would not run as its source does. */
const FATAL = ["UNRESOLVED_IMPORT", "EMPTY_IMPORT_META"];

/** An ES module lacks these, and the CommonJS modules inside it may use them. */
const COMMONJS_PATHS = { __dirname: "import.meta.dirname", __filename: "import.meta.filename" };

/**
 * Bundles the CLI, or one of the programs that it starts, in memory. All files go into one folder, so
 * `import.meta.dirname` is the same in all.
 */
export async function bundle(options: BundleOptions, program?: Omit<Companion, "kind">): Promise<Bundle> {
  const { outfile, stem, form, external, warn } = options;
  const { source, name } = program ?? { source: options.entry, name: `${stem}.cjs` };
  const isModule = name.endsWith(".mjs");
  const following = follower(options);
  try {
    const { output } = await build({
      input: source,
      platform: "node",
      write: false,
      plugins: external.length > 0 ? [externals(external), following.plugin] : [following.plugin],
      // Core then brings its guards for Bun along. The condition `bun` would change what other packages give too.
      resolve: form === "executable" ? { conditionNames: ["node", "rungrad-executable"] } : {},
      transform: { define: isModule ? COMMONJS_PATHS : {} },
      checks: { pluginTimings: false },
      onLog(level, log, handle) {
        if (FATAL.includes(log.code ?? "")) handle("error", log);
        else if (level === "warn" && !log.id?.includes("node_modules")) warn(stripVTControlCharacters(log.message));
      },
      output: {
        dir: dirname(outfile),
        format: isModule ? "esm" : "cjs",
        strict: true,
        entryFileNames: name,
        chunkFileNames: `${stem}.chunk-[hash].cjs`,
        hashCharacters: "hex",
        codeSplitting: form !== "single-file" && !program,
        // Names are part of behaviour: a class's name ends up in error messages.
        minify: { compress: false, mangle: false },
        comments: { legal: true, jsdoc: false, annotation: false },
        sourcemap: "hidden",
        sourcemapExcludeSources: true,
      },
    });
    const chunks = output.filter((file) => file.type === "chunk");
    if (program && form !== "folder") refuseExternals(source, output[0], options);
    return {
      entry: toChunk(output[0]),
      others: chunks.slice(1).map(toChunk),
      sources: chunks.flatMap(({ moduleIds }) => moduleIds),
      companions: following.conclude(chunks.map(({ code }) => code).join("\n")),
    };
  } catch (error) {
    throw buildFailure(error as Error & { errors?: RolldownError[] });
  }
}

function toChunk({ fileName, code, map }: OutputChunk): Chunk {
  return { name: fileName, code, map: map ? JSON.parse(map.toString()) : { version: 3, sources: [], mappings: "" } };
}

/** A build that is one file keeps its programs in a place from which no node_modules can be found. */
function refuseExternals(
  source: string,
  { imports, dynamicImports }: OutputChunk,
  { external, form }: BundleOptions,
): void {
  const needed = [...imports, ...dynamicImports].find((specifier) => isExternal(specifier, external));
  if (!needed) return;
  throw new Error(`${relative(".", source)} runs on its own and needs the external ${needed}. Drop --${form}.`);
}

function buildFailure(error: Error & { errors?: RolldownError[] }): CliError {
  const reasons = (error.errors ?? [error]).map(({ message }) => stripVTControlCharacters(message).trim());
  const hint = /top-level await/i.test(reasons.join())
    ? "Move the await into a handler or a lazy group. runMain needs none."
    : "Mend the source, install what is missing, or leave a package out with --external NAME.";
  return new CliError(`The CLI cannot be bundled. ${reasons.join("\n")}`, { code: "build_failed", hint, cause: error });
}
