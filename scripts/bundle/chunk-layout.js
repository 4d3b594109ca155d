import { relative } from "node:path";

/**
 * The name of the file in dist that starts at a source file, less its extension.
 * @param {string} source
 */
export const chunkNameOf = (source) =>
  relative("src", source)
    .replace(/\.[cm]?[jt]s$/, "")
    .replace(/^.*node_modules[\\/]|\.\.[\\/]/g, "")
    .replace(/[\\/]/g, "-");

/**
 * Gives each of our own modules at which loading can start, and whose path has one of the words, a single file
 * for all that it needs. The bundler splits the rest by who uses it.
 * @param {string[]} words
 * @returns {{ plugin: import("rolldown").Plugin, output: import("rolldown").OutputOptions }}
 */
export function chunkLayout(words) {
  /** @type {string[]} */
  let starts = [];
  /** @type {(word: string, id: string) => boolean} */
  const matches = (word, id) => starts.includes(id) && chunkNameOf(id).split("-").includes(word);
  return {
    plugin: {
      name: "chunk-layout",
      buildEnd(error) {
        starts = [...this.getModuleIds()].filter((id) => {
          const module = this.getModuleInfo(id);
          const isOurs = !relative(".", id).includes("node_modules");
          return isOurs && (module?.isEntry || module?.dynamicImporters.length);
        });
        const unmatched = words.find((word) => !starts.some((id) => matches(word, id)));
        if (unmatched && !error) throw new Error(`--whole ${unmatched} matches no entry or lazily imported module.`);
      },
    },
    output: {
      chunkFileNames: ({ facadeModuleId }) => `${facadeModuleId ? chunkNameOf(facadeModuleId) : "[name]"}.js`,
      codeSplitting: { groups: words.map((word) => ({ name: chunkNameOf, test: (id) => matches(word, id) })) },
    },
  };
}
