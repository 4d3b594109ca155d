import { appendFileSync, copyFileSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { checkDocs, writeDocs } from "@rungrad/docsgen";
import { describe, expect, test } from "vitest";
import { command, manifest } from "../../../test/support/manifests.js";
import { scratch } from "../../../test/support/scratch.js";

const tool = (...names) => manifest(names.map((name) => command([name])));
const read = (folder, path) => readFileSync(join(folder, path), "utf8");

test("checkDocs reports missing, stale and orphaned pages, and writeDocs mends them", () => {
  const folder = scratch();
  writeDocs(tool("a", "b", "c"), folder);
  rmSync(join(folder, "shop-a.md"));
  appendFileSync(join(folder, "shop-b.md"), "edit");
  const drift = { ok: false, missing: ["shop-a.md"], stale: ["index.md", "shop-b.md"], orphaned: ["shop-c.md"] };
  expect(checkDocs(tool("a", "b"), folder)).toEqual(drift);
  expect(writeDocs(tool("a", "b"), folder)).toEqual({
    written: ["shop-a.md", "index.md", "shop-b.md"],
    removed: ["shop-c.md"],
  });
  expect(checkDocs(tool("a", "b"), folder).ok).toBe(true);
});

test("a CRLF checkout, a BOM and a man page's date are not drift", () => {
  const folder = scratch();
  writeDocs(tool("a"), folder);
  writeDocs(tool("a"), folder, { format: "man", date: "2020-02-02" });
  for (const path of readdirSync(folder))
    writeFileSync(join(folder, path), `\uFEFF${read(folder, path).replaceAll("\n", "\r\n")}`);
  expect([checkDocs(tool("a"), folder).ok, checkDocs(tool("a"), folder, { format: "man" }).ok]).toEqual([true, true]);
  expect(checkDocs(tool(), folder).orphaned).toEqual(["shop-a.md"]);
});

test("a page that a formatter has been over is stale, and still ours to replace", () => {
  const folder = scratch();
  writeDocs(tool(), folder);
  writeFileSync(join(folder, "index.md"), read(folder, "index.md").replace(/"(Generated.*)"/, "($1)"));
  expect(writeDocs(tool(), folder).written).toEqual(["index.md"]);
});

test("a skill goes into a folder of its own name", () => {
  const folder = scratch();
  expect(writeDocs(tool("a"), folder, { format: "skill" }).written).toEqual(["shop/SKILL.md"]);
  expect(checkDocs(tool("a"), join(folder, "shop"), { format: "skill" }).ok).toBe(true);
  expect(checkDocs(tool("b"), folder, { format: "skill" }).stale).toEqual(["shop/SKILL.md"]);
});

test("leaves alone notes, copies of pages, and the pages of other formats", () => {
  const folder = scratch({ "notes.md": "mine", "more/shop-x.md": "mine" });
  writeDocs(tool("a"), folder);
  writeDocs(tool("a"), folder, { format: "llms" });
  copyFileSync(join(folder, "shop-a.md"), join(folder, "shop-copy.md"));
  writeDocs(tool(), folder);
  expect(readdirSync(folder).sort()).toEqual([
    "index.md",
    "llms-full.txt",
    "llms.txt",
    "more",
    "notes.md",
    "shop-copy.md",
  ]);
});

test("refuses, before any write, when someone's file or link is in the way", () => {
  const folder = scratch({ "index.md": "mine" });
  symlinkSync("nowhere", join(folder, "shop-a.md"));
  expect(() => writeDocs(tool("a", "b"), folder)).toThrow("index.md, shop-a.md");
  expect([readdirSync(folder).length, read(folder, "index.md")]).toEqual([2, "mine"]);
});

describe("a README section", () => {
  const [start, end] = ["<!-- rungrad:start -->", "<!-- rungrad:end -->"];
  const options = { format: "readme" };

  test("replaces only what is between the markers, in the file's own line endings", () => {
    const [head, tail] = [`\uFEFF# Mine\r\n\`\`\`\r\n${start}\r\n\`\`\`\r\n${start}\r\n`, `${end}\r\nBye`];
    const folder = scratch({ "README.md": `${head}old\r\n${tail}` });
    expect(checkDocs(tool("a"), folder, options).stale).toEqual(["README.md"]);
    writeDocs(tool("a"), folder, options);
    const readme = read(folder, "README.md");
    expect([readme.startsWith(head), readme.endsWith(tail), readme.includes("### shop a\r\n")]).toEqual([
      true,
      true,
      true,
    ]);
    expect(readme).not.toMatch(/[^\r]\n|^old/m);
    expect(checkDocs(tool("a"), folder, options).ok).toBe(true);
  });

  test.each([
    "none",
    `${end}\n${start}`,
    `${start}\n${start}\n${end}`,
    Buffer.from(`caf\xe9\n${start}\n${end}`, "latin1"),
  ])("refuses a README that it could damage: %#", (readme) => {
    const folder = scratch({ "README.md": readme });
    expect(() => writeDocs(tool(), folder, options)).toThrow(expect.objectContaining({ code: "bad_readme" }));
    expect(readFileSync(join(folder, "README.md"))).toEqual(Buffer.from(readme));
  });
});
