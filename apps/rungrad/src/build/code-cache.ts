import { createHash } from "node:crypto";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";
import { parseAst } from "rolldown/parseAst";
import { Visitor } from "rolldown/utils";

const IMPORT = "__rungradImport";
const WRAPPER = `(function (exports, require, module, __filename, __dirname, ${IMPORT}) {`;

/** A larger chunk is a library that is mostly never called, and its bytecode would take megabytes. */
const MAX_CACHED_LENGTH = 256 * 1024;

/** Files by name, the entry first. */
export type Files = Map<string, string | Buffer>;

/**
 * Gives each chunk V8's bytecode for it, and moves the entry's code into a chunk behind a loader of a few lines.
 * Compiling is most of a built CLI's start-up. A Node that cannot use the bytecode, or lacks it, compiles the code.
 */
export function withCodeCache(stem: string, entryCode: string, chunks: ReadonlyMap<string, string>): Files {
  // V8 checks only the length of the source, so the hash in a chunk's name is what ties the bytecode to it.
  const main = `${stem}.chunk-${createHash("sha256").update(entryCode).digest("hex").slice(0, 8)}.cjs`;
  const files: Files = new Map([[`${stem}.cjs`, loader(stem, main)]]);
  for (const [name, code] of [[main, entryCode] as const, ...chunks]) {
    const script = `${WRAPPER}${withoutImportCalls(code)}\n})`;
    files.set(name, script);
    if (script.length <= MAX_CACHED_LENGTH) files.set(`${name}.cache`, compileWhole(script));
  }
  return files;
}

/** Every chunk takes the entry's path for its own, as it would in a single file. */
function loader(stem: string, main: string): string {
  const literal = (name: string) => JSON.stringify(`./${name}`);
  return `const { readFileSync } = require("node:fs");
const { Script } = require("node:vm");
const modules = new Map([[${literal(`${stem}.cjs`)}, module]]);
function run(id, own) {
  const filename = __dirname + id.slice(1);
  let cachedData;
  try { cachedData = readFileSync(filename + ".cache"); } catch {}
  const chunk = new Script(readFileSync(filename, "utf8"), { filename, cachedData }).runInThisContext();
  chunk(own.exports, load, own, __filename, __dirname, (name, options) => import(name, options));
}
function load(id) {
  if (!modules.has(id)) {
    if (!id.startsWith(${literal(`${stem}.chunk-`)})) return require(id);
    try { run(id, modules.set(id, { exports: {} }).get(id)); } catch (error) { modules.delete(id); throw error; }
  }
  return modules.get(id).exports;
}
Object.setPrototypeOf(load, require);
run(${literal(main)}, module);
`;
}

/** V8 compiles a function when it is first called, and nothing may be called here. */
function compileWhole(source: string): Buffer {
  setFlagsFromString("--no-lazy");
  const script = new Script(source);
  // The cache records the flags, and is refused by a process that has others.
  setFlagsFromString("--lazy");
  return script.createCachedData();
}

/** Code that comes from a cache cannot call `import()`, so the loader does that for it. */
function withoutImportCalls(code: string): string {
  const starts: number[] = [];
  const visitor = new Visitor({ ImportExpression: ({ start }) => void starts.push(start) });
  if (code.includes("import(")) visitor.visit(parseAst(code, { sourceType: "script" }));
  const resumes = [0, ...starts.map((start) => start + "import".length)];
  return resumes.map((resume, index) => code.slice(resume, starts[index])).join(IMPORT);
}
