import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { CliError, UsageError } from "@rungrad/core";
import { type Bundle, bundle } from "./bundle.js";
import { companionNames, filesOf } from "./companions.js";
import type { Chunk, Files } from "./files.js";
import { noticesFor } from "./notices.js";
import type { BuildOptions, BundleOptions } from "./options.js";
import { packageOf } from "./packages.js";

/** All that goes into a build of any form. */
export interface Parts {
  main: Bundle;
  programs: Chunk[];
  assets: Files;
  notices: string;
}

export function entryOf(path: string): string {
  if (statSync(path, { throwIfNoEntry: false })?.isFile()) return realpathSync(path);
  throw new CliError(`There is no file "${path}".`, { code: "not_found" });
}

/** `path` is what `--outfile` comes to, once it has the extension that it needs. */
export function refuseFolder(outfile: string, path = outfile): void {
  if (/[\\/]$/.test(outfile) || statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UsageError(`--outfile must name a file, and "${outfile}" is a folder.`);
  }
}

/** Bundles a CLI in memory, with all that it names. */
export async function bundleParts(given: BuildOptions, stem: string): Promise<Parts> {
  const { outfile } = given;
  const entry = entryOf(given.entry);
  const options = { ...given, entry, outfile: resolve(outfile), stem, names: companionNames(entry, stem) };
  const main = await bundle(options);
  const { programs, assets, sources } = await gatherCompanions(main, options);
  if (existsSync(outfile) && sources.includes(realpathSync(outfile))) {
    throw new UsageError(`--outfile would overwrite the source file "${outfile}".`);
  }
  return { main, programs, assets, notices: noticesFor(sources, packageOf(entry)?.folder) };
}

/** Reads the assets and bundles the programs that a bundle names, and then those that the programs name. */
async function gatherCompanions(main: Bundle, options: BundleOptions) {
  const programs: Chunk[] = [];
  const assets: Files = new Map();
  const sources = [...main.sources];
  const pending = [...main.companions];
  for (const { kind, source, name } of pending) {
    if (kind === "asset") {
      for (const file of filesOf(source)) {
        const executable = (statSync(file).mode & 0o100) !== 0;
        assets.set(join(name, relative(source, file)), { content: readFileSync(file), executable });
        sources.push(file);
      }
    } else if (!programs.some((program) => program.name === name)) {
      const program = await bundle(options, { source, name });
      programs.push(program.entry);
      sources.push(...program.sources);
      pending.push(...program.companions);
    }
  }
  return { programs, assets, sources };
}
