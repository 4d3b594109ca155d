// Programs that reach modules and files in ways that a bundler does not follow by itself.
import { realpathSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "../../../test/support/scratch.js";

/** Sources in a package, with a dependency `dep` and some real packages installed. */
export function sources(files) {
  const cwd = scratch({
    "package.json": '{ "name": "mine", "type": "module" }',
    "node_modules/dep/package.json": '{ "name": "dep", "version": "1.2.3" }',
    "node_modules/seven/index.js": "module.exports = 7;",
    "main.js": 'import dep from "dep"; Promise.resolve(dep).then(console.log);',
    ...Object.fromEntries(
      Object.entries(files).map(([path, text]) => [path.replace(/^dep\//, "node_modules/dep/"), text]),
    ),
  });
  for (const name of ["jsonc-parser", "pino", "pino-pretty"]) {
    symlinkSync(realpathSync(join(import.meta.dirname, "../node_modules", name)), join(cwd, "node_modules", name));
  }
  return cwd;
}

export const THREADS = 'import { isMainThread, parentPort, Worker } from "node:worker_threads";';
export const FILES = 'import fs from "node:fs"; import path from "node:path"; import url from "node:url";';
export const REQUIRE = 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);';
export const startWorker = (file) =>
  `${THREADS} new Worker(new URL("${file}", import.meta.url)).on("message", console.log);`;
export const JOB = `${THREADS} import seven from "seven"; parentPort.postMessage(await seven);`;
export const logWith = (transport) => `import pino from "pino";
  const quiet = { ignore: "level", colorize: false, messageFormat: "{n}" , hideObject: true };
  pino({ base: null, timestamp: false, transport: ${transport} }).info({ n: 7 });`;

/** Each of these prints a 7. */
export const COMPANIONS = {
  "a worker that awaits at its top level": { "main.js": startWorker("./job.js"), "job.js": JOB },
  "a TypeScript worker that starts another": {
    "main.js": startWorker("./jobs/outer.js"),
    "jobs/outer.ts": `${THREADS} const next: URL = new URL("../job.js", import.meta.url);
      new Worker(next).on("message", (n: number) => parentPort?.postMessage(n));`,
    "job.js": JOB,
  },
  "a worker in a dependency": {
    "dep/index.js": `const { Worker } = require("node:worker_threads");
      module.exports = new Promise((resolve) => new Worker(__dirname + "/lib/job.mjs").on("message", resolve));`,
    "dep/lib/job.mjs": JOB,
  },
  "a module that is its own worker": {
    "main.js": 'import "./both.js"; import { isMainThread } from "node:worker_threads"; if (!isMainThread) throw 1;',
    "both.js": `${THREADS} if (isMainThread) new Worker(new URL(import.meta.url)).on("message", console.log);
      else parentPort.postMessage(7);`,
  },
  "a forked sibling": {
    "main.js": `${FILES} import { fork } from "node:child_process";
      const __dirname = path.dirname(url.fileURLToPath(import.meta.url));
      fork(path.join(__dirname, "child.cjs"));`,
    "child.cjs": 'if (require.main === module) console.log(require("seven"));',
  },
  "a worker found with require.resolve": {
    "main.js": `${THREADS} ${REQUIRE} const job = require.resolve("dep/job.mjs"); new Worker(job).on("message", console.log);`,
    "dep/job.mjs": JOB,
  },
  "an asset": {
    "main.js": `${FILES} /* 日本 🙂 */ console.log(fs.readFileSync(new URL("./a b/é.txt", import.meta.url), "utf8"));`,
    "a b/é.txt": "7",
  },
  "a script that is only read": {
    "main.js": `${FILES} const file = new URL("./text.js", import.meta.url); console.log(fs.readFileSync(file, "utf8").slice(3));`,
    "text.js": "// 7",
  },
  "an asset with a computed name": {
    "dep/package.json": '{ "name": "dep", "main": "lib/index.js" }',
    "dep/lib/index.js": `const read = (name) => require("node:fs").readFileSync(__dirname + "/../fonts/" + name, "utf8");
      module.exports = read("a.txt");`,
    "dep/fonts/a.txt": "7",
  },
  "an asset behind a bundler's stand-in for __dirname": {
    "main.js": `${FILES} var here; const folder = () => path.dirname(url.fileURLToPath(import.meta.url));
      if (typeof import.meta === "object") here = folder();
      console.log(fs.readFileSync(path.join(here, "n.txt"), "utf8"));`,
    "n.txt": "7",
  },
  "a folder of assets": {
    "main.js": `${FILES} console.log(fs.readdirSync(path.join(import.meta.dirname, "templates")).join());`,
    "templates/7": "",
    "templates/.env": "",
  },
  "a package.json among the assets that is not JSON": {
    "main.js": `${FILES} console.log(fs.readFileSync(new URL("./template/package.json", import.meta.url), "utf8")[2]);`,
    "template/package.json": "{{7}}",
  },
  "a file beside another package's package.json": {
    "main.js": `${FILES} ${REQUIRE} const root = path.dirname(require.resolve("dep/package.json"));
      console.log(fs.readFileSync(path.join(root, "n.txt"), "utf8"));`,
    "dep/n.txt": "7",
  },
  "a file found with import.meta.resolve": {
    "main.js": `${FILES} console.log(fs.readFileSync(new URL(import.meta.resolve("dep/n.txt")), "utf8"));`,
    "dep/n.txt": "7",
  },
  "pino-pretty as a transport": { "main.js": logWith('{ target: "pino-pretty", options: quiet }') },
  "a transport of the author's, among several": {
    "main.js": logWith(
      '{ targets: [{ target: "./sink.js" }, { target: "pino/file", options: { destination: "log" } }] }',
    ),
    "sink.js": `import { writeSync } from "node:fs"; import { Writable } from "node:stream";
      export default () => new Writable({ write: (line, _, done) => (writeSync(1, JSON.parse(line).n + "\\n"), done()) });`,
  },
};

export const MODULES = {
  "jsonc-parser, which is UMD": { "main.js": 'import { parse } from "jsonc-parser"; console.log(parse("7"));' },
  "a minified UMD module": {
    "dep/index.js": '!function(f){f(require,module)}(function(r,m){m.exports=r("seven")});',
  },
  "a bundle with a loader of its own": {
    "dep/index.js": '(function (require) { module.exports = require("./inner"); })(() => 7); require.main;',
  },
  "createRequire, called at once": {
    "main.js": 'import module from "node:module"; console.log(module.createRequire(import.meta.url)("./n.json"));',
    "n.json": "7",
  },
  "createRequire, kept and exported": {
    "main.js": 'import { require, three } from "./cjs.js"; console.log(require("seven") - 3 + three);',
    "cjs.js": `${REQUIRE.replace("const", "export const")} export const three = { require }.require && require("seven") - 4;`,
  },
  "a require of a constant": { "dep/index.js": 'const name = "sev" + "en"; module.exports = require(name);' },
  "a require of a joined path": {
    "dep/index.js": 'module.exports = require(require("path").join(__dirname, "n.json"));',
    "dep/n.json": "7",
  },
  "an import of one of two": {
    "main.js": 'const name = process.env.A ? "node:fs" : "seven"; import(name).then((n) => console.log(n.default));',
  },
  "a computed require within a folder": {
    "dep/index.js": 'const load = (name) => require("./locale/" + name); module.exports = load("de");',
    "dep/locale/de.js": "module.exports = 7;",
  },
  "a computed import within a folder": {
    "main.js": '["a"].map((name) => import("./commands/" + name + ".js").then(({ n }) => console.log(n)));',
    "commands/a.ts": "export const n: number = 7;",
  },
  "a computed URL that is not a file's": {
    "main.js": 'const at = (host) => new URL("https://" + host, import.meta.url); console.log(at("localhost:7").port);',
  },
  "optional requires": {
    "dep/index.js": `try { require("absent"); } catch {}
      try { require(process.env.PLUGIN); } catch {}
      try { require.resolve("absent"); } catch { require.resolve("seven"); module.exports = 7; }`,
  },
  "a computed import in code that nothing calls": {
    "main.js": 'import { n } from "dep/index.mjs"; console.log(n);',
    "dep/index.mjs": "export const n = 7; export const load = (name) => import(name);",
  },
  "imports of the user's files": {
    "main.js": `${FILES} fs.writeFileSync("n.mjs", "export default 3.5");
      const load = (file) => [import(url.pathToFileURL(file).href), import(/* rungrad-ignore */ "../" + file)];
      Promise.all(load("n.mjs")).then(([a, b]) => console.log(a.default + b.default));`,
  },
};
