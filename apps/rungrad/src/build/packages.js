// This file and notices.js are JavaScript because the workspace's own build script runs them as they are.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/**
 * @typedef {object} Package
 * @property {string} folder
 * @property {string} name
 * @property {string} [version]
 * @property {string | { type?: string }} [license]
 * @property {string | { name?: string }} [author]
 */

/**
 * The package that a file or folder belongs to. A package.json with no name only sets the module type of its folder.
 * @param {string} path
 * @returns {Package | undefined}
 */
export function packageOf(path) {
  const installed = /^.*[\\/]node_modules[\\/]((?:@[^\\/]+[\\/])?[^\\/]+)/.exec(path);
  if (installed) {
    const [folder, name = ""] = installed;
    return { name: name.replace("\\", "/"), ...readFields(folder), folder };
  }
  for (const folder of foldersUpFrom(path)) {
    const fields = readFields(folder);
    if (fields?.name) return { ...fields, folder };
  }
  return undefined;
}

/**
 * A path and each folder above it.
 * @param {string} path
 * @returns {string[]}
 */
export const foldersUpFrom = (path) => (dirname(path) === path ? [path] : [path, ...foldersUpFrom(dirname(path))]);

/** @param {string} folder */
function readFields(folder) {
  try {
    // TextDecoder drops a byte order mark, which Node allows here.
    return JSON.parse(new TextDecoder().decode(readFileSync(join(folder, "package.json"))));
  } catch {
    // Most folders have none, and one among the assets may be a template that is not JSON yet.
    return undefined;
  }
}
