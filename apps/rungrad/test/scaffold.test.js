import { readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runNode } from "../../../test/support/process.js";
import { project, repository, scratch } from "../../../test/support/scratch.js";
import { bin, rungrad } from "./support.js";

const read = (...path) => readFileSync(join(...path), "utf8");

test("a new project, with commands added, type-checks, builds and passes its tests", async () => {
  // The packages are linked from the folder above. Installing the tarballs with npm is checked in .ci/run.
  const parent = project();
  const cwd = join(parent, "my-tool");
  symlinkSync(join(repository, "node_modules/vitest"), join(parent, "node_modules/vitest"));
  const { files } = (await rungrad(parent, "new", "my-tool")).result;
  const vendored = Object.values(JSON.parse(read(cwd, "package.json")).devDependencies).filter((spec) =>
    spec.startsWith("file:"),
  );
  expect(files).toEqual(
    expect.arrayContaining([".gitignore", "AGENTS.md", "README.md", ...vendored.map((spec) => spec.slice(5))]),
  );
  expect(read(cwd, "AGENTS.md")).toContain("MY_TOOL_READ_ONLY");
  // A Markdown formatter turns `__NAME__` into `**NAME**`.
  for (const file of files.filter((path) => !path.startsWith("vendor/"))) {
    expect(read(cwd, file), file).not.toMatch(/(__|\*\*|\\_)[A-Z]+(__|\*\*|\\_)/);
  }
  expect(JSON.parse(read(cwd, "package.json")).engines).toEqual(JSON.parse(read(repository, "package.json")).engines);

  for (const path of [["new"], ["define"], ["log", "log"], ["note", "tag", "add"], ["note tag drop-all"]])
    expect((await rungrad(cwd, "add", ...path)).ok).toBe(true);
  for (const argv of [["typescript/bin/tsc"], ["vitest/vitest.mjs", "run"]]) {
    expect(await runNode([join(repository, "node_modules", argv[0]), ...argv.slice(1)], { cwd })).toMatchObject({
      code: 0,
    });
  }
  writeFileSync(join(cwd, "src/cli.ts"), `${read(cwd, "src/cli.ts")}console.log("A banner, as dotenv prints");`);
  await rungrad(cwd, "build", "src/main.ts", "--outfile", "dist/cli.cjs");
  expect((await runNode(["dist/cli.cjs", "note", "tag", "drop-all"], { cwd })).stdout).toBe("message: Hello\n");
});

test.each([
  [["fresh", "--dry-run"], undefined],
  [["taken"], "target_not_empty"],
  [["file"], "target_not_empty"],
  [["../out"], "usage"],
  [["My Tool"], "usage"],
])("new %j writes nothing", async (argv, code) => {
  const cwd = scratch({ "taken/.keep": "", file: "" });
  expect((await rungrad(cwd, "new", ...argv)).error?.code).toBe(code);
  expect(readdirSync(cwd, { recursive: true }).sort()).toEqual(["file", "taken", join("taken", ".keep")]);
});

test.each([
  [["extra", "--dry-run"], undefined],
  [["list"], "already_exists"],
  [["list", "all"], "cannot_register"],
  [["help"], "usage"],
  [["../x"], "usage"],
])("add %j changes nothing", async (argv, code) => {
  const parent = scratch();
  await rungrad(parent, "new", "t");
  const snapshot = () => [readdirSync(join(parent, "t/src"), { recursive: true }), read(parent, "t/src/cli.ts")];
  const before = snapshot();
  expect((await rungrad(join(parent, "t"), "add", ...argv)).error?.code).toBe(code);
  expect(snapshot()).toEqual(before);
});

test("add keeps to the layout of the file that it edits", async () => {
  const lines = (...more) => ['import { defineCli } from "@rungrad/core";', ...more].join("\r\n");
  const cwd = scratch({ "src/cli.ts": "" });
  writeFileSync(
    join(cwd, "src/cli.ts"),
    lines("// 日本 commands: []", "defineCli({ name: 't', commands: [", "  a, // first", "] });"),
  );
  await rungrad(cwd, "add", "b");
  expect(read(cwd, "src/cli.ts")).toBe(
    lines(
      'import { bCommand } from "./commands/b.js";',
      "// 日本 commands: []",
      "defineCli({ name: 't', commands: [",
      "  a,",
      "  bCommand, // first",
      "] });",
    ),
  );
});

test("add waits while Windows holds the file that it edits", async () => {
  const cwd = scratch({ "src/cli.ts": 'import "a"; defineCli({ name: "t", commands: [] });' });
  const argv = ["--require", join(import.meta.dirname, "held-file.cjs"), bin, "add", "b"];
  expect(await runNode(argv, { cwd })).toMatchObject({ code: 0, stderr: "renamed after a hold\n" });
  expect(read(cwd, "src/cli.ts")).toContain("commands: [bCommand]");
  expect(readdirSync(join(cwd, "src")).sort()).toEqual(["cli.ts", "commands"]);
});
