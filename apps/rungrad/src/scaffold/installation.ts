import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, relative, sep } from "node:path";

const packageFile = createRequire(import.meta.url).resolve("rungrad/package.json");

/** The toolbox's own package.json, wherever it is installed. */
export const ownPackage: { version: string; files: string[] } = JSON.parse(readFileSync(packageFile, "utf8"));

/** The files below one of the toolbox's own folders, by their path in it. */
export function ownFiles(folder: string): Map<string, Buffer> {
  const base = join(dirname(packageFile), folder);
  const files = readdirSync(base, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map(({ parentPath, name }) => join(parentPath, name)).sort();
  return new Map(paths.map((path) => [relative(base, path).replaceAll(sep, "/"), readFileSync(path)]));
}
