import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DOCS_FORMATS, DOCS_SITES } from "@rungrad/docsgen";
import { expect, test } from "vitest";
import { command, manifest } from "../../../test/support/manifests.js";
import { runNode } from "../../../test/support/process.js";
import { scratch } from "../../../test/support/scratch.js";
import { docs } from "../src/commands/docs.js";
import { bin, rungrad } from "./support.js";

const saved = (name) => JSON.stringify(manifest([command([name])]));
const folder = () => scratch({ "old.json": saved("list"), "new.json": saved("find") });

test("the command offers every format and site of the library", () => {
  expect([docs.flags.format.choices, docs.flags.site.choices]).toEqual([DOCS_FORMATS, DOCS_SITES]);
});

test("it waits while Windows holds a page, and reports every change", async () => {
  const cwd = folder();
  await rungrad(cwd, "docs", "old.json", "--out", "out");
  const held = ["--require", join(import.meta.dirname, "held-file.cjs")];
  const { stdout, stderr } = await runNode([...held, bin, "docs", "new.json", "--out", "out", "--json"], { cwd });
  expect(JSON.parse(stdout)).toMatchObject({
    result: { written: ["shop-find.md", "index.md"], removed: ["shop-list.md"] },
  });
  expect([stderr, readdirSync(join(cwd, "out"))]).toEqual(["renamed after a hold\n", ["index.md", "shop-find.md"]]);
});

test.concurrent.each(["--base /cli/", "--site starlight --format man", "--site vitepress --base https://a.example/"])(
  "%s is a usage error, and writes nothing",
  async (flags) => {
    const cwd = folder();
    const { code, error } = await rungrad(cwd, "docs", "old.json", "--out", "out", ...flags.split(" "));
    expect([code, error.code, existsSync(join(cwd, "out"))]).toEqual([2, "usage", false]);
  },
);

test("a page that is kept for its prose gives a warning, and fails the check", async () => {
  const cwd = folder();
  const run = (...args) => rungrad(cwd, "docs", ...args, "--out", "out", "--site", "docusaurus", "--base", "/cli/");
  await run("old.json");
  const page = join(cwd, "out/shop-list.md");
  writeFileSync(page, readFileSync(page, "utf8").replace(/.*intro:end/, "Mine\n\n$&"));
  expect(await run("new.json")).toMatchObject({
    result: { kept: ["shop-list.md"] },
    warnings: [{ code: "page_kept" }],
  });
  expect((await run("new.json", "--check")).error).toMatchObject({
    details: { orphaned: ["shop-list.md"] },
    hint: expect.stringContaining("Move its prose"),
  });
});

test("a long list of files ends in a count", () => {
  const written = Array.from({ length: 100 }, (_, index) => `${index}.md`);
  expect(
    docs
      .render({ written, removed: ["old.md"] })
      .split("\n")
      .slice(39),
  ).toEqual(["written: 39.md", "written: 60 more. --json lists them all.", "removed: old.md"]);
});
