import { readFileSync, realpathSync } from "node:fs";
import { isBuiltin } from "node:module";
import { basename, isAbsolute, join, resolve } from "node:path";

/**
 * @typedef {object} PackageJson
 * @property {Record<string, { types?: string, default?: string }>} exports
 * @property {Record<string, string>} [dependencies]
 * @property {Record<string, string>} [peerDependencies]
 * @property {Record<string, string>} [devDependencies]
 */

/** @type {(folder: string) => PackageJson} */
export const readPackage = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

/**
 * The package that an import names. A path and a module of Node's name none.
 * @param {string} specifier
 */
export function packageNameOf(specifier) {
  if (/^[.#\0]/.test(specifier) || isAbsolute(specifier) || isBuiltin(specifier)) return undefined;
  return /^(@[^/]+\/)?[^/]+/.exec(specifier)?.[0];
}

/**
 * Where an import of one of this workspace's packages leads, if that package is a devDependency.
 * @param {string} specifier
 */
export function workspaceEntry(specifier) {
  const name = packageNameOf(specifier);
  if (!name || !readPackage(".").devDependencies?.[name]?.startsWith("workspace:")) return undefined;
  const folder = realpathSync(join("node_modules", name));
  return { name, folder, ...readPackage(folder).exports[`.${specifier.slice(name.length)}`] };
}

/**
 * Leaves dependencies out of the bundle, and refuses to copy in a package that is not named in `inline`.
 * @param {string[]} inline
 * @returns {import("rolldown").Plugin}
 */
export function dependencies(inline) {
  const listed = readPackage(".");
  const external = Object.keys({ ...listed.dependencies, ...listed.peerDependencies });
  return {
    name: "dependencies",
    resolveId(specifier, importer) {
      const name = packageNameOf(specifier);
      if (!name) return null;
      if (external.includes(name)) return { id: specifier, external: true };
      if (importer?.startsWith(resolve("src")) && !inline.includes(name)) {
        throw new Error(`${importer} imports ${name}. List it in dependencies, or build with --inline ${name}.`);
      }
      // Its dist would come as one module, of which each chunk could only take all or nothing.
      const entry = workspaceEntry(specifier);
      return entry?.default ? this.resolve(join(entry.folder, "src", `${basename(entry.default, ".js")}.ts`)) : null;
    },
  };
}
