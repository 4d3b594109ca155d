// Builds the package in the current folder: src/NAME.ts becomes dist/NAME.js for each entry of its `exports`.
//
// Node pays for every file that it opens, so each entry, and each module behind a relative `import()`, becomes one
// self-contained file. Two such files hold separate copies of a module that both import, so state and identity cannot
// be shared through a module's top level.
//
// `--inline NAME` copies a dependency in, for those that cost too much to load as a package of their own. `--minify`
// is for packages that every run loads.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, relative, resolve } from "node:path";
import { parseArgs } from "node:util";
import { build } from "rolldown";

const { inline = [], minify = false } = parseArgs({
  options: { inline: { type: "string", multiple: true }, minify: { type: "boolean" } },
}).values;
const { exports, dependencies, peerDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const external = Object.keys({ ...dependencies, ...peerDependencies }).filter((name) => !inline.includes(name));

/** @param {string} source */
const fileNameOf = (source) => relative("src", source).replace(/[\\/]/g, "-").replace(/\.ts$/, ".js");

/** @type {Set<string>} */
const sources = new Set();
for (const target of Object.values(exports)) {
  if (target.default) sources.add(resolve("src", `${basename(target.default, ".js")}.ts`));
}

/** @type {import("rolldown").Plugin} */
const onDemand = {
  name: "on-demand",
  async resolveId(specifier, importer, { kind }) {
    if (kind !== "dynamic-import" || !specifier.startsWith(".")) return null;
    const source = await this.resolve(specifier, importer);
    if (!source) return null;
    sources.add(source.id);
    return { id: `./${fileNameOf(source.id)}`, external: true };
  },
};

rmSync("dist", { recursive: true, force: true });
/** @type {Set<string>} */
const copiedPackages = new Set();
for (const input of sources) {
  const { output } = await build({
    input,
    platform: "node",
    plugins: [onDemand],
    external: (id) => external.some((name) => id === name || id.startsWith(`${name}/`)),
    makeAbsoluteExternalsRelative: false,
    resolve: { mainFields: ["module", "main"] },
    treeshake: { moduleSideEffects: "no-external" },
    output: { file: join("dist", fileNameOf(input)), minify, comments: { jsdoc: false } },
  });
  for (const id of output[0].moduleIds) {
    const folder = /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(id)?.[0];
    if (folder) copiedPackages.add(folder);
  }
}

const notices = [...copiedPackages].sort().flatMap((folder) =>
  readdirSync(folder)
    .filter((file) => /^licen[sc]e/i.test(file))
    .map((file) => `${basename(folder)}\n\n${readFileSync(join(folder, file), "utf8")}`),
);
if (notices.length > 0) writeFileSync("dist/THIRD-PARTY-NOTICES.txt", notices.join("\n\n"));
