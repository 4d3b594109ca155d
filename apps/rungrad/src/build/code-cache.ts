import { createHash } from "node:crypto";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";
import { type Chunk, type Files, withSourceMap } from "./files.js";
import { wrapped } from "./wrapper.js";

/** A larger chunk is a library that is mostly never called, and its bytecode would take megabytes. */
const MAX_CACHED_LENGTH = 256 * 1024;

/**
 * Gives each chunk V8's bytecode for it, and moves the entry's code into a chunk behind a loader of a few lines.
 * Compiling is most of a built CLI's start-up. Any Node but the one that made the bytecode compiles the code.
 */
export function withCodeCache(stem: string, entry: Chunk, others: readonly Chunk[]): Files {
  const main = `${stem}.chunk-${createHash("sha256").update(entry.code).digest("hex").slice(0, 8)}.cjs`;
  const files: Files = new Map([[entry.name, { content: loader(entry.name, stem, main) }]]);
  for (const chunk of [{ ...entry, name: main }, ...others].map(wrapped)) {
    const { name, code } = chunk;
    const written = withSourceMap(chunk);
    files.set(name, { content: written.code }).set(`${name}.map`, { content: written.map });
    if (code.length <= MAX_CACHED_LENGTH) files.set(`${name}.cache`, { content: cacheFor(name, written.code) });
  }
  return files;
}

/**
 * Names the running Node. V8 checks only its own version and flags, and crashes on bytecode from another build of Node.
 * The executable's size tells apart two builds of one version. The loader has this function's text.
 */
function nodeStamp(): string {
  const { version, platform, arch, execPath, execArgv, env } = process;
  const { size } = process.getBuiltinModule("node:fs").statSync(execPath);
  return JSON.stringify([version, platform, arch, size, execArgv, env.NODE_OPTIONS || ""]);
}

/**
 * The bytecode twice, the source, and the stamp. V8 checks neither the source nor the bytecode. Comparing copies takes
 * a tenth of the time that a checksum does, whether in JavaScript or from a module that Node must first load. The
 * bytecode comes first, since V8 copies it unless it is aligned.
 */
function cacheFor(name: string, source: string): Buffer {
  const bytecode = compileWhole(name, source);
  return Buffer.concat([bytecode, bytecode, Buffer.from(source + nodeStamp())]);
}

/**
 * Every chunk takes the entry's path for its own, as it would in a single file. Only `require` reads source maps. Code
 * that comes from a cache cannot call `import()`, so the loader does that for it.
 */
function loader(entry: string, stem: string, main: string): string {
  const literal = (name: string) => JSON.stringify(`./${name}`);
  return `const { readFileSync } = process.getBuiltinModule("node:fs");
const { Script } = process.getBuiltinModule("node:vm");
const modules = new Map([[${literal(entry)}, module]]);
let stamp;
function fromCache(filename) {
  try {
    stamp ??= Buffer.from((${nodeStamp})());
    const cache = readFileSync(filename + ".cache");
    const source = readFileSync(filename);
    const size = (cache.length - source.length - stamp.length) / 2;
    const cachedData = cache.subarray(0, size);
    const isIntact = stamp.equals(cache.subarray(-stamp.length)) && source.equals(cache.subarray(2 * size, -stamp.length)) && cachedData.equals(cache.subarray(size, 2 * size));
    if (isIntact && size > 0) return new Script(source.toString(), { filename, cachedData }).runInThisContext();
  } catch {}
}
function run(id, own) {
  const filename = __dirname + id.slice(1);
  const chunk = (!process.sourceMapsEnabled && fromCache(filename)) || require(filename);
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
function compileWhole(filename: string, source: string): Buffer {
  setFlagsFromString("--no-lazy");
  // Some releases of V8 take the name that stack traces show from the bytecode.
  const script = new Script(source, { filename });
  // The cache records the flags, and is refused by a process that has others.
  setFlagsFromString("--lazy");
  return script.createCachedData();
}
