// Builds the package in the current folder: src/NAME.ts becomes dist/NAME.js for each entry of its `exports`, with
// source maps and type declarations. Each module is in dist once, so all entries and chunks share its state.
//
// --inline NAME   Copies in a devDependency, for those that cost too much to load as a package of their own.
// --whole WORD    Node pays for every file that it opens. So an entry or lazily imported module with this word in its
//                 path gets one file for all that it needs, less what an earlier one has taken. Other chunks import
//                 from that file. The default is `index`.
// --minify        For packages that every run loads.
// --eager FILE    A program that uses index.js as most runs do. V8 is told to compile what it calls as the file loads.
import { realpathSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { build } from "rolldown";
import { NOTICES_FILE, noticesFor } from "../apps/rungrad/src/build/notices.js";
import { bundlerRuntime } from "./bundle/bundler-runtime.js";
import { chunkLayout } from "./bundle/chunk-layout.js";
import { writeDeclarations } from "./bundle/declarations.js";
import { dependencies, readPackage } from "./bundle/dependencies.js";
import { eagerFunctions } from "./bundle/eager-functions.js";
import { internalExports } from "./bundle/internal-exports.js";
import { workers } from "./bundle/workers.js";

const { inline, whole, minify, eager } = parseArgs({
  options: {
    inline: { type: "string", multiple: true, default: [] },
    whole: { type: "string", multiple: true, default: ["index"] },
    minify: { type: "boolean", default: false },
    eager: { type: "string" },
  },
}).values;

const targets = Object.values(readPackage(".").exports);
const files = targets.flatMap((target) => Object.values(target)).filter((file) => file.endsWith(".js"));
const names = files.map((file) => basename(file, ".js"));
const layout = chunkLayout(whole);

rmSync("dist", { recursive: true, force: true });
const { output } = await build({
  input: Object.fromEntries(names.map((name) => [name, resolve("src", `${name}.ts`)])),
  platform: "node",
  plugins: [
    dependencies(inline),
    workers,
    layout.plugin,
    internalExports,
    eager ? eagerFunctions(eager) : [],
    bundlerRuntime,
  ],
  preserveEntrySignatures: "allow-extension",
  resolve: { mainFields: ["module", "main"] },
  treeshake: { moduleSideEffects: "no-external" },
  checks: { pluginTimings: false },
  output: {
    dir: "dist",
    ...layout.output,
    minify: minify || "dce-only",
    comments: { jsdoc: false },
    sourcemap: true,
    sourcemapPathTransform: (path) => path.replace(/^.*node_modules/, "../node_modules"),
  },
});

const sources = output.flatMap((file) => (file.type === "chunk" ? file.moduleIds : []));
const notices = noticesFor(sources, realpathSync("."));
if (notices) writeFileSync(join("dist", NOTICES_FILE), notices);

const declarations = targets.flatMap((target) => target.types ?? []);
if (declarations.length > 0) writeDeclarations(declarations, inline);
