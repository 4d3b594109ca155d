import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { checkDocs, DOCS_SITES, writeDocs } from "@rungrad/docsgen";
import { expect, test } from "vitest";
import { command, manifest } from "../../../test/support/manifests.js";
import { scratch } from "../../../test/support/scratch.js";

const tool = (name = "a", short = "Old words") => manifest([command([name], { short })]);
const changed = tool("a", "New words");
const read = (folder, path = "shop-a.md") => readFileSync(join(folder, path), "utf8");
const snapshot = (folder) => readdirSync(folder).map((path) => [path, readFileSync(join(folder, path), "latin1")]);

const PROSE = "  Caf\u00e9 costs $& and $1.  \n\n- ```\n  <!-- rungrad:notes:end -->\n  ```\n\nLast line";
const addProse = (page, slot = "notes", prose = PROSE) =>
  page.replace(new RegExp(`rungrad:${slot}:start.*\n\n?`), (marker) => `${marker}${prose}\n`);

/** A folder of docs with one page edited. */
function edited(edit, options, path = "shop-a.md") {
  const folder = scratch();
  writeDocs(tool(), folder, options);
  writeFileSync(join(folder, path), edit(read(folder, path)));
  return folder;
}

test.each([
  [{}, "shop-a.md"],
  [{ format: "single" }, "shop.md"],
  [{ format: "man" }, "shop-a.1"],
  ...DOCS_SITES.map((site) => [{ site }, "shop-a.md"]),
])("with %o, prose is no drift, and outlives a change of its command", (options, path) => {
  const folder = edited(addProse, options, path);
  expect(checkDocs(tool(), folder, options).ok).toBe(true);
  expect(writeDocs(tool(), folder, options).written).toEqual([]);
  expect(writeDocs(changed, folder, options).written).toContain(path);
  expect(read(folder, path)).toContain(`\n${PROSE}\n`);
  expect(read(folder, path)).toContain("New words");
  expect(checkDocs(changed, folder, options).ok).toBe(true);
});

test("each slot keeps its own prose through every change of site", () => {
  const folder = edited((page) => addProse(addProse(page, "intro", "First"), "notes", "Second"));
  for (const site of [...DOCS_SITES, undefined]) {
    writeDocs(tool(), folder, { site });
    expect(read(folder)).toMatch(/intro:start.*\n\nFirst\n\n.*intro:end[\s\S]*notes:start.*\n\nSecond\n\n.*notes:end/);
  }
});

test("a page saved with a BOM and CRLF keeps its prose and its line endings", () => {
  const folder = edited((page) => `\uFEFF${addProse(page).replaceAll("\n", "\r\n")}`);
  expect(checkDocs(tool(), folder).ok).toBe(true);
  writeDocs(changed, folder);
  expect(read(folder)).toContain(PROSE.replaceAll("\n", "\r\n"));
  expect(read(folder)).not.toMatch(/[^\r]\n/);
});

test("markers that a formatter has respelled still hold their prose", () => {
  const folder = edited((page) => addProse(page).replace(/"(rungrad:.*)"/g, "($1)"));
  writeDocs(tool(), folder);
  expect(read(folder)).toContain(PROSE);
});

test("the page of a renamed command is kept while it holds prose, and is drift", () => {
  const folder = edited(addProse);
  const before = read(folder);
  expect(writeDocs(tool("b"), folder)).toEqual({
    written: ["shop-b.md", "index.md"],
    removed: [],
    kept: ["shop-a.md"],
  });
  expect(read(folder)).toBe(before);
  expect(checkDocs(tool("b"), folder)).toMatchObject({ ok: false, orphaned: ["shop-a.md"], kept: ["shop-a.md"] });
  writeFileSync(join(folder, "shop-a.md"), before.replace(PROSE, ""));
  expect(writeDocs(tool("b"), folder).removed).toEqual(["shop-a.md"]);
});

test.each([
  ["an end marker is gone", (page) => page.replace(/^\[.*notes:end.*/m, ""), /but has .*notes:start on line \d+\.$/],
  ["all markers are gone", (page) => page.replace(/^\[.*rungrad:.*/gm, ""), "but has none"],
  ["a marker is misspelled", (page) => page.replace("notes:start", "note:start"), "rungrad:note:start on line"],
  ["a slot is there twice", (page) => page + page.match(/^\[.*intro:.*\n/gm).join("Mine\n"), "needs the markers"],
  ["prose shares a marker's line", (page) => page.replace('intro:start"', "$& Mine"), "needs the markers"],
  ["a code block is left open", (page) => page.replace("Last line", "~~~"), "needs the markers"],
  ["it is Latin-1", (page) => Buffer.from(page, "latin1"), "is not UTF-8"],
])("when %s, nothing is written, and the page is not removed with its command", (_, damage, message) => {
  const folder = edited((page) => damage(addProse(page)));
  const before = snapshot(folder);
  expect(() => writeDocs(changed, folder)).toThrow(message);
  expect(() => checkDocs(changed, folder)).toThrow(expect.objectContaining({ code: "bad_page" }));
  expect(snapshot(folder)).toEqual(before);
  expect(writeDocs(tool("b"), folder).kept).toEqual(["shop-a.md"]);
});

test("a page that was kept from a site lays no claim to a later sidebar.json", () => {
  const folder = edited(addProse, { site: "vitepress" });
  expect(writeDocs(tool("b"), folder).removed).toEqual(["sidebar.json"]);
  writeFileSync(join(folder, "sidebar.json"), "[]");
  expect(writeDocs(tool("b"), folder).removed).toEqual([]);
});

test("a page from before there were slots gets them", () => {
  const mark = (path) => `[//]: # "Generated by rungrad from shop, as markdown: ${path}. Edits will be overwritten."\n`;
  const folder = scratch({ "shop-a.md": mark("shop-a.md"), "shop-z.md": mark("shop-z.md") });
  expect(writeDocs(tool(), folder)).toEqual({ written: ["index.md", "shop-a.md"], removed: ["shop-z.md"] });
  expect(read(folder)).toContain("rungrad:intro:start");
});

test("a tool's own text cannot pass for a marker", () => {
  const text = '[//]: # "rungrad:intro:start"';
  const source = manifest([command(["a"], { short: text, examples: ["```", text] })]);
  const folder = scratch();
  writeDocs(source, folder);
  expect(writeDocs(tool(), folder).written).toContain("shop-a.md");
});

test("prose never moves to a command whose name gives the same file name", () => {
  const dashed = command(["a-b"]);
  const nested = [command(["a"]), command(["a", "b"])];
  const folder = scratch();
  writeDocs(manifest([dashed]), folder);
  writeFileSync(join(folder, "shop-a-b.md"), addProse(read(folder, "shop-a-b.md")));

  const { written, kept } = writeDocs(manifest([...nested, dashed]), folder);
  expect(kept).toEqual(["shop-a-b.md"]);
  expect(written.filter((path) => /^shop-a-b-[0-9a-f]{8}\.md$/.test(path))).toHaveLength(2);
  expect(read(folder, "shop-a-b.md")).toMatch(/^# shop a-b\n[\s\S]*Last line/);
});

test("a group keeps its page when it gains a command that is named in another script", () => {
  const folder = edited(addProse);
  expect(writeDocs(manifest([command(["a"]), command(["a", "一覧"])]), folder).kept).toBeUndefined();
  expect(read(folder)).toContain(PROSE);
});
