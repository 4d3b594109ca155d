import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join, parse, relative, sep } from "node:path";
import { parseSync } from "rolldown/utils";
import { foldersUpFrom, packageOf } from "./packages.js";

/** A file that code names by path and does not import: a program that it starts, or an asset that it reads. */
export interface Companion {
  kind: "program" | "asset";
  source: string;
  /** Its path in the build's folder. */
  name: string;
}

/** Names the companions of one build. Each keeps its name from one build to the next. */
export function companionNames(entry: string, stem: string) {
  const hash = (path: string) =>
    createHash("sha256").update(relative(entry, path).replaceAll(sep, "/")).digest("hex").slice(0, 8);
  return {
    /** A program keeps its module format, since it may await at the top level or ask if it is the main module. */
    program(source: string): string {
      const isModule =
        /\.m[jt]s$/.test(source) || parseSync(source, readFileSync(source, "utf8")).module.hasModuleSyntax;
      return `${stem}.program-${hash(source)}.${isModule ? "mjs" : "cjs"}`;
    },
    /** Assets keep their places within their package, so that a path from one to another still holds. */
    asset(source: string): string {
      const root = packageOf(source)?.folder ?? dirname(entry);
      // Outside any package, a file may lie above the entry. It must still end up inside the assets folder.
      const base = foldersUpFrom(root).find((folder) => isWithin(folder, source)) ?? dirname(source);
      const path = join(`${stem}.assets-${hash(base)}`, relative(base, source), source.endsWith(sep) ? sep : "");
      return path.replaceAll(sep, "/");
    },
  };
}

/** Whether a path is a folder itself, or below it. */
export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !parse(way).root;
}

/** The file, or all the files below the folder that may be shipped. */
export function filesOf(path: string): string[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.isFile() ? [path] : [];
  const names = readdirSync(path).filter((name) => !isSecret(name) && name !== "node_modules" && name !== ".git");
  return names.sort().flatMap((name) => filesOf(join(path, name)));
}

/** Whether a file's name is one under which people keep secrets, which a build must not spread. */
export const isSecret = (name: string): boolean => /^\.(env|npmrc|netrc)\b|\.env$/.test(name);
