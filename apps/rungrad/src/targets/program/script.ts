import { closeSync, existsSync, openSync, readFileSync, readSync, realpathSync } from "node:fs";
import { dirname, join, parse, resolve } from "node:path";
import type { OclifPackage, ToolFacts } from "@rungrad/adapters";
import { foldersUpFrom } from "../../build/packages.js";
import { PARSERS, type ParserName } from "../probe/protocol.js";

/** A program for Node. */
export interface Script {
  file: string;
  /** Those of its first line, as in `#!/usr/bin/env -S node --no-warnings`. */
  nodeOptions: string[];
}

interface Package extends OclifPackage {
  folder: string;
  bin?: string | Record<string, string>;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
}

/** How the wrappers that pnpm writes, and npm on Windows, name the script that they start. */
const WRAPPED = /"(?:\$basedir|%~?dp0%?)[\\/]([^"]+)"\s+(?:"\$@"|%\*)/;
const HEAD_BYTES = 16_384;

/** The script that a file is, or that it wraps. Any other kind of program has none. */
export function scriptOf(path: string): Script | undefined {
  const file = realpathSync(path);
  const head = headOf(file);
  const shebang = /^\uFEFF?#!.*?\bnode(?!\S)(.*)/.exec(head);
  if (shebang || /\.[cm]?[jt]s$/.test(file)) return { file, nodeOptions: shebang?.[1]?.match(/\S+/g) ?? [] };
  const wrapped = resolve(dirname(file), WRAPPED.exec(head)?.[1]?.replaceAll("\\", "/") ?? file);
  return wrapped !== file && existsSync(wrapped) ? scriptOf(wrapped) : undefined;
}

function headOf(file: string): string {
  const [descriptor, bytes] = [openSync(file, "r"), Buffer.alloc(HEAD_BYTES)];
  try {
    return bytes.toString("utf8", 0, readSync(descriptor, bytes));
  } finally {
    closeSync(descriptor);
  }
}

/** The package that has a file as a bin, or else the nearest. A package.json in dist/ may only set the module type. */
export function packageOf(file: string): Package | undefined {
  const above = foldersUpFrom(dirname(file)).flatMap((folder): Package | [] => {
    try {
      return { ...JSON.parse(readFileSync(join(folder, "package.json"), "utf8").replace(/^\uFEFF/, "")), folder };
    } catch {
      // Most folders have none, and Node will speak up about one that is broken.
      return [];
    }
  });
  const owner = above.find((one) => binsOf(one).some((bin) => bin.file === file));
  return owner ?? above.find(({ name, oclif, dependencies }) => name || oclif || dependencies);
}

function binsOf({ name = "", bin, folder }: Package): { word: string; file: string }[] {
  const paths = typeof bin === "string" ? { [name.replace(/^@.*\//, "")]: bin } : bin;
  return Object.entries(paths ?? {}).map(([word, path]) => ({ word, file: resolve(folder, String(path)) }));
}

/** What a script's package says of it. It is the same whether the script was named by its path or as a bin. */
export function factsOf(file: string): ToolFacts {
  const owner = packageOf(file);
  if (!owner) return { folder: dirname(file) };
  const { version, description, folder } = owner;
  const bins = binsOf(owner);
  const bin = bins.find((one) => one.file === file) ?? (bins.length === 1 && isEntry(file) ? bins[0] : undefined);
  // The package of a mere script in a project describes the project.
  return bin ? { name: bin.word, version, description, folder } : { folder };
}

/** These names say nothing of the tool, so such a file is taken for the source of the package's one bin. */
function isEntry(file: string): boolean {
  return ["index", "main", "cli", "bin", "run"].includes(parse(file).name);
}

/** The parser that a script's package depends on, if it is only one. */
export function likelyParserOf(file: string): ParserName | undefined {
  const { oclif, dependencies = {}, devDependencies = {} } = packageOf(file) ?? {};
  if (oclif || "@oclif/core" in dependencies) return "oclif";
  const found = [dependencies, devDependencies].map((names) => PARSERS.filter((parser) => parser in names));
  const [parser, other] = found.find((parsers) => parsers.length > 0) ?? [];
  return other ? undefined : parser;
}
