import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runNode, start } from "../../../test/support/process.js";
import { project, scratch } from "../../../test/support/scratch.js";
import { rungrad } from "./support.js";

const SOURCES = {
  "main.js": `import { config } from "@rungrad/config";
    import { runMain } from "@rungrad/core";
    import { output } from "@rungrad/output";
    import { counter } from "./counter.js";
    counter.count++;
    const item = { name: "item", summary: "Items", commands: async () => (await import("./item.js")).default };
    runMain({ name: "t", version: "1", about: "T", plugins: [config(), output()], commands: [item] });`,
  "counter.js": "export const counter = { count: 0 };",
  "item.js": `import { execFileSync } from "node:child_process";
    import { CliError } from "@rungrad/core";
    import { counter } from "./counter.js";
    class Named {}
    const command = (name, run) => ({ name, summary: name, run, flags: { size: { type: "integer", config: "size" } } });
    export default [
      command("get", ({ flags }) => ({ ...flags, ...counter, type: Named.name, mark: "lazy-part" })),
      command("refuse", () => { throw new CliError("No.", { code: "no" }); }),
      command("child", () => void execFileSync("echo", ["noise"], { stdio: "inherit" })),
      command("strict", () => { Object.freeze({}).a = 1; }),
      { name: "drop", summary: "Drop", destructive: true, plan: () => 1, apply() {} },
    ];`,
  "config.yaml": "size: 3",
};

const CALLS = [
  "item get --config config.yaml",
  "item get --jq .count+0",
  "item refuse --json",
  "item child",
  "item strict",
  "item drop",
  "itm",
  "-h",
  "describe",
  "__rungrad_manifest",
];

test.each([[[]], [["--single-file"]]])(
  "built with %j, a CLI behaves as its source does, away from node_modules",
  async (flags) => {
    const cwd = project(SOURCES);
    const { files, bytes } = (await rungrad(cwd, "build", "main.js", "--outfile", "dist/cli.cjs", ...flags)).result;
    expect([files.length === 1, bytes > 10_000]).toEqual([flags.length === 1, true]);
    expect(readFileSync(join(cwd, "dist/cli.cjs"), "utf8").includes("lazy-part")).toBe(flags.length === 1);

    const elsewhere = scratch({ "config.yaml": SOURCES["config.yaml"] });
    cpSync(join(cwd, "dist"), join(elsewhere, "lib"), { recursive: true });
    symlinkSync("lib/cli.cjs", join(elsewhere, "t"));
    for (const argv of CALLS.map((line) => line.split(" "))) {
      const [source, built] = await Promise.all([
        runNode(["main.js", ...argv], { cwd }),
        start("./t", argv, { cwd: elsewhere }).done,
      ]);
      expect(built).toEqual(source);
    }
  },
);

test("a rebuild removes its old chunks and nothing else, and the cache is optional", async () => {
  const cwd = project({ ...SOURCES, "dist/cli.notes.cjs": "" });
  const build = () => rungrad(cwd, "build", "main.js", "-o", "dist/cli.cjs");
  await build();
  writeFileSync(join(cwd, "counter.js"), "export const counter = { count: 7 };");
  const paths = (await build()).result.files.map(({ path }) => path);
  expect(
    readdirSync(join(cwd, "dist"))
      .map((name) => join("dist", name))
      .sort(),
  ).toEqual([...paths, join("dist", "cli.notes.cjs")].sort());
  writeFileSync(
    join(
      cwd,
      paths.find((path) => path.endsWith(".cache")),
    ),
    "from another Node",
  );
  expect((await runNode(["dist/cli.cjs", "item", "get"], { cwd })).stdout).toContain("count: 8");
});

test.each([
  ["index.js", "module.exports = () => 1; module.exports.two = 2;"],
  ["index.mjs", "export default () => 1; export const two = 2;"],
])("an external in %s keeps its default and named exports", async (main, source) => {
  const cwd = scratch({
    "main.mjs": 'import one, { two } from "later"; console.log(one(), two);',
    "node_modules/later/package.json": JSON.stringify({ main }),
    [`node_modules/later/${main}`]: source,
  });
  await rungrad(cwd, "build", "main.mjs", "-o", "cli.cjs", "--external", "later");
  expect((await runNode(["cli.cjs"], { cwd })).stdout).toBe("1 2\n");
});

test("an external is loaded at run time, and so is an import of a user's file", async () => {
  const main =
    'import { a } from "later"; import(process.argv[2]).then(({ b }) => console.log(a, b, import.meta.dirname));';
  const cwd = project({ "main.ts": main, "plugin.js": "export const b = await 2;" });
  await rungrad(cwd, "build", "main.ts", "-o", "dist/cli.cjs", "--external", "later");
  cpSync(scratch({ "index.js": "exports.a = 1;" }), join(cwd, "node_modules/later"), { recursive: true });
  expect((await runNode(["dist/cli.cjs", join(cwd, "plugin.js")], { cwd })).stdout).toBe(`1 2 ${join(cwd, "dist")}\n`);
});

test.each([
  ['import "not-installed";', "not-installed"],
  ["await 1;", "Move the await"],
  ["const = 1;", "main.js:1"],
  ['\nimport("./commands/" + process.argv[2]);', "main.js:2 imports a computed path"],
  ['import "./addon.node";', "addon.node"],
  ['console.log(import.meta.resolve("x"));', "import.meta"],
])("%s cannot be bundled, and the last build stays", async (source, words) => {
  const cwd = project({ "main.js": source, "addon.node": Buffer.of(0x7f, 0xff, 0), "cli.cjs": "last" });
  const { error } = await rungrad(cwd, "build", "main.js", "-o", "cli.cjs");
  expect([error.code, `${error.message} ${error.hint}`]).toEqual(["build_failed", expect.stringContaining(words)]);
  expect(readFileSync(join(cwd, "cli.cjs"), "utf8")).toBe("last");
});

test.each([
  [["none.js", "-o", "a.cjs"], "not_found"],
  [["main.cjs", "-o", "a.js"], "usage"],
  [["main.cjs", "-o", "main.cjs"], "usage"],
  [["main.cjs", "-o", "folder.cjs"], "usage"],
])("build %j is %s", async (argv, code) => {
  const cwd = scratch({ "main.cjs": "console.log(1);", "folder.cjs/note.txt": "" });
  expect((await rungrad(cwd, "build", ...argv)).error.code).toBe(code);
});
