import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { CliError, UsageError } from "@rungrad/core";
import { type Bundle, bundle } from "./bundle.js";
import { withCodeCache } from "./code-cache.js";
import { companionNames, filesOf, withEmbedded, withLocators } from "./companions.js";
import { type Chunk, type Files, withSourceMap, writeFiles } from "./files.js";
import { NOTICES_FILE, noticesFor } from "./notices.js";
import type { BundleOptions } from "./options.js";
import { packageOf } from "./packages.js";

type BuildOptions = Omit<BundleOptions, "names">;

/** Bundles a CLI, writes it, and removes the files of earlier builds. After a failure the last build is intact. */
export async function buildCli(given: BuildOptions) {
  const { outfile, singleFile } = given;
  if (!outfile.endsWith(".cjs")) throw new UsageError("--outfile must end in .cjs, since the result is CommonJS.");
  if (!statSync(given.entry, { throwIfNoEntry: false })?.isFile()) {
    throw new CliError(`There is no file "${given.entry}".`, { code: "not_found" });
  }
  const [entry, folder, stem] = [realpathSync(given.entry), dirname(outfile), basename(outfile, ".cjs")];
  const options = { ...given, entry, outfile: resolve(outfile), names: companionNames(entry, stem) };

  const main = await bundle(options);
  const companions = await buildCompanions(main, options);
  const sources = [...main.sources, ...companions.sources];
  if (existsSync(outfile) && sources.includes(realpathSync(outfile))) {
    throw new UsageError(`--outfile would overwrite the source file "${outfile}".`);
  }

  const notices = noticesFor(sources, packageOf(entry)?.folder);
  const [shebang = "#!/usr/bin/env node"] = /^#!.*/.exec(main.entry.code) ?? [];
  const start = { ...main.entry, code: main.entry.code.replace(/^#!.*/, "") };
  const files = singleFile
    ? inOneFile(start, companions.files, notices)
    : new Map([...withCodeCache(stem, located(start), main.others.map(located)), ...companions.files]);
  if (notices && !singleFile) files.set(`${stem}.${NOTICES_FILE}`, { content: notices });
  files.set(start.name, { content: `${shebang}\n${files.get(start.name)?.content}`, executable: true });
  writeFiles(folder, stem, files);

  const sizes = [...files].map(([name, { content }]) => ({
    path: join(folder, name),
    bytes: Buffer.byteLength(content),
  }));
  return { outfile, files: sizes, bytes: sizes.reduce((sum, { bytes }) => sum + bytes, 0) };
}

function located(chunk: Chunk): Chunk {
  return {
    ...chunk,
    code: withLocators(chunk.code, chunk.name.endsWith(".mjs") ? "import.meta.dirname" : "__dirname"),
  };
}

function inOneFile({ name, code }: Chunk, companions: Files, notices: string): Files {
  const comment = notices && `/*!\n${notices.replaceAll("*/", "* /")}*/\n`;
  return new Map([[name, { content: `${withEmbedded(code, companions)}\n${comment}` }]]);
}

/** Copies the assets and bundles the programs that a bundle names, and then those that the programs name. */
async function buildCompanions(main: Bundle, options: BundleOptions) {
  const files: Files = new Map();
  const sources: string[] = [];
  const pending = [...main.companions];
  for (const { kind, source, name } of pending) {
    if (files.has(name)) continue;
    if (kind === "asset") {
      for (const file of filesOf(source)) {
        const executable = (statSync(file).mode & 0o100) !== 0;
        files.set(join(name, relative(source, file)), { content: readFileSync(file), executable });
        sources.push(file);
      }
      continue;
    }
    const program = await bundle(options, { source, name });
    const { code, map } = withSourceMap(located(program.entry));
    files.set(name, { content: code, executable: code.startsWith("#!") });
    if (!options.singleFile) files.set(`${name}.map`, { content: map });
    sources.push(...program.sources);
    pending.push(...program.companions);
  }
  return { files, sources };
}
