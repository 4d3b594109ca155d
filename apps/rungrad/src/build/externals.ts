import type { Plugin } from "rolldown";

const PREFIX = "\0external:";

/** Whether an import leads into one of the packages that are left out. */
export const isExternal = (specifier: string, names: readonly string[]): boolean =>
  names.some((name) => specifier === name || specifier.startsWith(`${name}/`));

/**
 * Leaves packages out of the bundle. A bundler takes all that `require` gives for the default export, which is wrong
 * when the package turns out to be an ES module, so a static import goes through a stand-in that looks first.
 */
export function externals(names: readonly string[]): Plugin {
  return {
    name: "externals",
    resolveId(id, importer, { kind }) {
      if (!isExternal(id, names)) return null;
      return kind === "import-statement" && !importer?.startsWith(PREFIX) ? PREFIX + id : { id, external: true };
    },
    load(id) {
      if (!id.startsWith(PREFIX)) return null;
      const name = JSON.stringify(id.slice(PREFIX.length));
      return `export * from ${name};
        const loaded = require(${name});
        export default require("node:util").types.isModuleNamespaceObject(loaded) ? loaded.default : loaded;`;
    },
  };
}
