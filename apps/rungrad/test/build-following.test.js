import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { runNode } from "../../../test/support/process.js";
import { scratch } from "../../../test/support/scratch.js";
import { COMPANIONS, FILES, JOB, logWith, MODULES, REQUIRE, sources, startWorker } from "./build-samples.js";
import { rungrad } from "./support.js";

/** Builds main.js and runs a copy of the build, far from the sources. */
async function buildAndRun(files, ...flags) {
  const cwd = sources(files);
  const { error, result } = await rungrad(cwd, "build", "main.js", "-o", "dist/cli.cjs", ...flags);
  expect(error).toBeUndefined();
  const elsewhere = scratch();
  cpSync(join(cwd, "dist"), join(elsewhere, "dist"), { recursive: true });
  mkdirSync(join(elsewhere, "tmp"));
  const run = await runNode(["dist/cli.cjs"], { cwd: elsewhere, env: { TMPDIR: join(elsewhere, "tmp") } });
  return { ...run, files: result.files, left: readdirSync(join(elsewhere, "tmp")), dist: join(elsewhere, "dist") };
}

describe.concurrent("away from its sources, a build works with", () => {
  test.for(Object.entries({ ...COMPANIONS, ...MODULES }))("%s", async ([, files]) => {
    const { code, stdout, stderr } = await buildAndRun(files);
    expect({ code, stdout: stdout.trim(), stderr }).toEqual({ code: 0, stdout: "7", stderr: "" });
  });

  test.for(Object.entries(COMPANIONS))("%s, in a single file that leaves nothing behind", async ([, sources]) => {
    const { code, stdout, files, left } = await buildAndRun(sources, "--single-file");
    expect([code, stdout.trim(), files.length, left]).toEqual([0, "7", 1, []]);
  });
});

test.concurrent.for([
  ["module.exports = (name) => require(name);", "requires a computed path"],
  ["module.exports = (name) => import(name);", "imports a computed path"],
  ['module.exports = (name) => require("seven/" + name);', "requires a computed path"],
  ['try { module.exports = require("./" + process.arch); } catch {}', "requires a computed path"],
  ['module.exports = require("seven")(require);', "hands its require"],
  ["module.exports = (name) => require.resolve(name);", "gives require.resolve a computed name"],
  ['module.exports = require.resolve("absent");', 'gives require.resolve "absent"'],
  ['module.exports = new Function("name", "return import(name)");', "imports from inside a string"],
  ['module.exports = (name) => require("child_process").fork(__dirname + "/" + name);', "starts a program"],
  ['module.exports = (name) => require("path").join(__dirname, name);', "reads a package's files"],
  ['let base = ""; base = __dirname + "/"; module.exports = () => base + "a.wasm";', "reads a.wasm"],
])("a dependency with %s fails the build, and --external is the way out", async ([code, fault]) => {
  const cwd = sources({ "dep/index.js": code, "dep/a.wasm": "" });
  const { error } = await rungrad(cwd, "build", "main.js", "-o", "cli.cjs");
  expect(error.message).toContain(`${join("node_modules/dep/index.js")}:1 ${fault}`);
  expect(error.message).toContain("--external dep");
  expect((await rungrad(cwd, "build", "main.js", "-o", "cli.cjs", "--external", "dep")).ok).toBe(true);
});

test.concurrent.for([
  [{ "main.js": `${REQUIRE} require("absent");` }, "absent"],
  [{ "main.js": "import(process.env.PLUGIN);" }, "main.js:1 imports a computed path"],
  [{ "main.js": logWith('{ target: "pino-absent" }') }, '"pino-absent", which is not found'],
  [{ "main.js": logWith("{ target: process.env.SINK }") }, "names a pino transport by a computed value"],
  [{ "main.js": startWorker("./job.js"), "job.js": 'import "absent";' }, "absent"],
  [{ "main.js": startWorker("./job.js"), "job.js": JOB }, "Drop --single-file", "--single-file", "--external", "seven"],
])("%j fails the build", async ([files, words, ...flags]) => {
  const { error } = await rungrad(sources(files), "build", "main.js", "-o", "cli.cjs", ...flags);
  expect(error).toMatchObject({ code: "build_failed", message: expect.stringContaining(words) });
});

test("an external transport is found from the built file", async () => {
  const cwd = sources(COMPANIONS["pino-pretty as a transport"]);
  await rungrad(cwd, "build", "main.js", "-o", "dist/cli.cjs", "--external", "pino-pretty");
  expect((await runNode(["dist/cli.cjs"], { cwd })).stdout.trim()).toBe("7");
});

test("secrets, and files that the code writes, are not copied", async () => {
  const { files } = await buildAndRun({
    "main.js": `${FILES} const state = new URL("./state.json", import.meta.url);
      fs.existsSync(new URL("./.env", import.meta.url)) || fs.writeFileSync(state, "") || fs.readFileSync(state);`,
    ".env": "TOKEN=1",
    "state.json": "{}",
  });
  expect(files.filter(({ path }) => path.includes("assets"))).toEqual([]);
});

test("data beside the sources and the build is used where it is", async () => {
  const cwd = sources({
    "src/main.js": `${FILES} console.log(fs.readFileSync(new URL("../data/n.txt", import.meta.url), "utf8"));`,
    "data/n.txt": "old",
  });
  await rungrad(cwd, "build", "src/main.js", "-o", "dist/cli.cjs");
  writeFileSync(join(cwd, "data/n.txt"), "new");
  expect((await runNode(["dist/cli.cjs"], { cwd })).stdout).toBe("new\n");
});

test("a rebuild removes the programs and assets that it no longer needs", async () => {
  const cwd = sources({
    ...COMPANIONS["an asset"],
    "job.js": JOB,
    "old.js": `import "./main.js"; ${startWorker("./job.js")}`,
    "new.js": "console.log(1);",
  });
  const kinds = async (entry) => {
    await rungrad(cwd, "build", entry, "-o", "dist/cli.cjs");
    return [...new Set(readdirSync(join(cwd, "dist")).map((name) => /^cli\.(\w+)/.exec(name)[1]))].sort();
  };
  expect(await kinds("old.js")).toEqual(["THIRD", "assets", "chunk", "cjs", "program"]);
  expect(await kinds("new.js")).toEqual(["chunk", "cjs"]);
});

test.for([[], ["--single-file"]])(
  "built with %j, a CLI has the licence notices of all that is in it",
  async (flags) => {
    const files = {
      "main.js": `import "dep"; ${startWorker("./job.js")}`,
      "job.js": JOB,
      LICENSE: "The author's own terms",
      "dep/index.js": "console.error(1);",
      "dep/LICENCE.md": "Copyright Dep */ and friends",
      "dep/THIRD-PARTY-NOTICES.txt": "Copyright Inlined",
      "node_modules/seven/package.json": '{ "name": "seven", "version": "7.0.0", "license": "ISC", "author": "Sev" }',
    };
    const { dist, stdout } = await buildAndRun(files, ...flags);
    const text = readFileSync(join(dist, flags.length > 0 ? "cli.cjs" : "cli.THIRD-PARTY-NOTICES.txt"), "utf8");
    for (const words of ["dep 1.2.3", "Copyright Dep", "Copyright Inlined", "seven 7.0.0 (ISC)\n\nBy Sev"]) {
      expect(text).toContain(words);
    }
    expect([text.includes("own terms"), stdout]).toEqual([false, "7\n"]);
  },
);
