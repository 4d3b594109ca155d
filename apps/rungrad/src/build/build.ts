import { chmodSync, existsSync, mkdirSync, readdirSync, realpathSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { CliError, UsageError } from "@rungrad/core";
import { type BundleOptions, bundle } from "./bundle.js";
import { type Files, withCodeCache } from "./code-cache.js";

/** Bundles a CLI, writes it, and removes the chunks of earlier builds. After a failure the last build is intact. */
export async function buildCli(options: BundleOptions) {
  const { entry, outfile, singleFile } = options;
  if (!outfile.endsWith(".cjs")) throw new UsageError("--outfile must end in .cjs, since the result is CommonJS.");
  if (!statSync(entry, { throwIfNoEntry: false })?.isFile()) {
    throw new CliError(`There is no file "${entry}".`, { code: "not_found" });
  }
  const chunks = await bundle({ ...options, entry: resolve(entry) });
  if (existsSync(outfile) && chunks.some(({ moduleIds }) => moduleIds.includes(realpathSync(outfile)))) {
    throw new UsageError(`--outfile would overwrite the source file "${outfile}".`);
  }

  const [folder, stem] = [dirname(outfile), basename(outfile, ".cjs")];
  const [shebang = "#!/usr/bin/env node\n"] = /^#!.*\n/.exec(chunks[0]?.code ?? "") ?? [];
  const code = chunks[0]?.code.replace(/^#!.*\n/, "") ?? "";
  const others = new Map(chunks.slice(1).map((chunk) => [chunk.fileName, chunk.code]));
  const files: Files = singleFile ? new Map([[basename(outfile), code]]) : withCodeCache(stem, code, others);
  files.set(basename(outfile), shebang + files.get(basename(outfile)));

  mkdirSync(folder, { recursive: true });
  // The entry goes last, so that it never names a chunk which is not there yet.
  for (const [name, content] of [...files].reverse()) writeFileSync(join(folder, name), content);
  chmodSync(outfile, 0o755);
  for (const name of readdirSync(folder)) {
    const isChunk = name.startsWith(stem) && /^\.chunk-[0-9a-f]{8}\.cjs(\.cache)?$/.test(name.slice(stem.length));
    if (isChunk && !files.has(name)) rmSync(join(folder, name));
  }

  const sizes = [...files].map(([name, content]) => ({ path: join(folder, name), bytes: Buffer.byteLength(content) }));
  return { outfile, files: sizes, bytes: sizes.reduce((sum, { bytes }) => sum + bytes, 0) };
}
