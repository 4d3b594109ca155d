// This file goes into every executable as it is, and runs first on each thread. Left to itself, Bun would give the code
// the folder of the build for its own, and look for any package that is not bundled in the folder of the user.
const contents = require("./contents.cjs");

/** @import { ChunkFunction } from "./contents.cjs" */
/** @typedef {{ exports: object }} Module */

const builtin = process.getBuiltinModule;
/** @type {{ main: string, resolveSync(specifier: string, folder: string): string }} */
const bun = Reflect.get(globalThis, "Bun");

const EMBEDDED = process.platform === "win32" ? "B:\\~BUN\\root" : "/$bunfs/root";
const NOTICES_FLAG = "--third-party-notices";
const UNPACKED = "rungrad.assets";

const filename = process.execPath;
const dirname = builtin("node:path").dirname(filename);
/** @type {Map<string, Module>} */
const modules = new Map();

/** @type {(id: string, chunk: ChunkFunction, own: Module) => object} */
function run(id, chunk, own) {
  modules.set(id, own);
  try {
    chunk.call(own.exports, own.exports, load, own, filename, dirname, loadLater);
  } catch (error) {
    modules.delete(id);
    throw error;
  }
  return own.exports;
}

const requireBeside = () => builtin("node:module").createRequire(filename);

/** @param {string} id */
function load(id) {
  if (modules.has(id)) return modules.get(id)?.exports;
  const chunk = Object.hasOwn(contents.chunks, id) && contents.chunks[id];
  return chunk ? run(id, chunk(), { exports: {} }) : (builtin(id) ?? requireBeside()(id));
}
load.resolve = (/** @type {Parameters<NodeJS.RequireResolve>} */ ...args) => requireBeside().resolve(...args);
load.cache = {};

/** @type {(specifier: unknown, options?: ImportCallOptions) => Promise<unknown>} */
async function loadLater(specifier, options) {
  const name = String(specifier);
  return import(/^\w+:/.test(name) ? name : bun.resolveSync(name, dirname), options);
}

/** Only `readFile` is sure to work on an embedded file. For any other use, the assets are put on disk. */
function unpackedAssets() {
  const { getEnvironmentData, setEnvironmentData } = builtin("node:worker_threads");
  if (getEnvironmentData(UNPACKED)) return String(getEnvironmentData(UNPACKED));
  const fs = builtin("node:fs");
  const path = builtin("node:path");
  const folder = fs.mkdtempSync(path.join(builtin("node:os").tmpdir(), "rungrad-"));
  process.on("exit", () => fs.rmSync(folder, { recursive: true, force: true }));
  for (const [name, mode] of contents.assets) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), fs.readFileSync(path.join(EMBEDDED, name)), { mode });
  }
  setEnvironmentData(UNPACKED, folder);
  return folder;
}

/** @type {(name: string, isOnlyRead?: boolean) => string} */
function pathOf(name, isOnlyRead) {
  const path = builtin("node:path");
  if (path.isAbsolute(name)) return path.normalize(name);
  const program = contents.programs[name];
  if (!program) return path.join(isOnlyRead ? EMBEDDED : unpackedAssets(), name);
  // A worker that is terminated could not remove a folder of its own.
  if (contents.doProgramsUnpack) unpackedAssets();
  return path.join(EMBEDDED, program);
}

/** @type {(name: string, isOnlyRead?: boolean) => URL} */
const urlOf = (name, isOnlyRead) => builtin("node:url").pathToFileURL(pathOf(name, isOnlyRead));

const meta = {
  filename,
  dirname,
  get url() {
    return urlOf(filename).href;
  },
};

// The bundled code calls these by name. See locators.ts and wrapper.ts.
Object.defineProperties(globalThis, {
  __rungradPath: { value: pathOf },
  __rungradUrl: { value: urlOf },
  $rgLocation: { value: meta },
  $rgImp: { value: loadLater },
});

/**
 * Runs the chunk that a thread starts with, and gives its exports. The other chunks know it by `id`.
 * @type {(id: string, chunk: ChunkFunction, isMain: boolean) => object}
 */
function start(id, chunk, isMain) {
  const own = { id: ".", filename, exports: {} };
  if (isMain) Object.assign(load, { main: own });
  return run(id, chunk, own);
}

/**
 * Starts the CLI. Code that spawns `process.execPath` with a script, as it would Node, gets that script.
 * @type {(id: string, chunk: () => ChunkFunction) => unknown}
 */
function main(id, chunk) {
  const [, , first, ...rest] = process.argv;
  if (first === NOTICES_FLAG && rest.length === 0) {
    return console.log(builtin("node:fs").readFileSync(pathOf(contents.noticesFile, true), "utf8").trimEnd());
  }
  if (first?.startsWith(EMBEDDED)) {
    process.argv = [filename, first, ...rest];
    bun.main = first;
    return loadLater(first);
  }
  const isRespawned = first === filename && process.argv0 === filename;
  process.argv = [filename, filename, ...process.argv.slice(isRespawned ? 3 : 2)];
  return start(id, chunk(), true);
}

module.exports = { main, start };
