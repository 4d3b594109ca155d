import { basename, dirname, join } from "node:path";
import { UsageError } from "@rungrad/core";
import { withCodeCache } from "./code-cache.js";
import { type Chunk, type Files, withoutShebang, withSourceMap, writeFiles } from "./files.js";
import { withEmbedded, withLocators } from "./locators.js";
import { NOTICES_FILE } from "./notices.js";
import type { BuildOptions } from "./options.js";
import { bundleParts, type Parts, refuseFolder } from "./parts.js";

/** Bundles a CLI for Node, writes it, and removes the files of earlier builds. After a failure the last build is intact. */
export async function buildCli(options: BuildOptions) {
  const { outfile, form } = options;
  if (!outfile.endsWith(".cjs")) {
    throw new UsageError("--outfile must end in .cjs, since the result is CommonJS.", {
      hint: "For a program that needs no Node, add --executable.",
    });
  }
  refuseFolder(outfile);
  const folder = dirname(outfile);
  const stem = basename(outfile, ".cjs");
  const parts = await bundleParts(options, stem);

  const { name, code } = parts.main.entry;
  const [shebang = "#!/usr/bin/env node"] = /^#!.*/.exec(code) ?? [];
  const files = form === "single-file" ? inOneFile(parts) : inFolder(parts, stem);
  files.set(name, { content: `${shebang}\n${files.get(name)?.content}`, executable: true });
  writeFiles(folder, stem, files);

  const sizes = [...files].map(([name, { content }]) => ({
    path: join(folder, name),
    bytes: Buffer.byteLength(content),
  }));
  return { outfile, files: sizes, bytes: sizes.reduce((sum, { bytes }) => sum + bytes, 0) };
}

function inFolder({ main, programs, assets, notices }: Parts, stem: string): Files {
  const chunks = withCodeCache(stem, located(withoutShebang(main.entry)), main.others.map(located));
  const files: Files = new Map([...chunks, ...programFiles(programs, true), ...assets]);
  return notices ? files.set(`${stem}.${NOTICES_FILE}`, { content: notices }) : files;
}

function inOneFile({ main, programs, assets, notices }: Parts): Files {
  const { name, code } = withoutShebang(main.entry);
  const comment = notices && `/*!\n${notices.replaceAll("*/", "* /")}*/\n`;
  const companions: Files = new Map([...programFiles(programs, false), ...assets]);
  return new Map([[name, { content: `${withEmbedded(code, companions)}\n${comment}` }]]);
}

function programFiles(programs: readonly Chunk[], hasMaps: boolean): Files {
  const files: Files = new Map();
  for (const program of programs) {
    const { code, map } = withSourceMap(located(program));
    files.set(program.name, { content: code, executable: code.startsWith("#!") });
    if (hasMaps) files.set(`${program.name}.map`, { content: map });
  }
  return files;
}

function located(chunk: Chunk): Chunk {
  return {
    ...chunk,
    code: withLocators(chunk.code, chunk.name.endsWith(".mjs") ? "import.meta.dirname" : "__dirname"),
  };
}
