import { readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";

// The toolbox runs only as a build, and that is in dist/.
const root = join(/* rungrad-ignore */ import.meta.dirname, "..");

/** The toolbox's own package.json, wherever it is installed. */
export const ownPackage: { version: string; files: string[] } = JSON.parse(
  readFileSync(join(root, "package.json"), "utf8"),
);

/** The files below one of the toolbox's own folders, by their path in it. */
export function ownFiles(folder: string): Map<string, Buffer> {
  const base = join(root, folder);
  const files = readdirSync(base, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map(({ parentPath, name }) => join(parentPath, name)).sort();
  return new Map(paths.map((path) => [relative(base, path).replaceAll(sep, "/"), readFileSync(path)]));
}
