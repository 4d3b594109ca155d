import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compile } from "@mdx-js/mdx";
import { checkDocs, DOCS_SITES, generateDocs, writeDocs } from "@rungrad/docsgen";
import remarkGfm from "remark-gfm";
import { expect, test } from "vitest";
import { awkwardTool } from "../../../test/support/awkward-tool.js";
import { command, description, manifest } from "../../../test/support/manifests.js";
import { scratch } from "../../../test/support/scratch.js";

// What the sites make of these pages is tested in test/installed/sites.check.js, which builds them.
const tool = manifest([command(["item"]), command(["item", "get"])]);
const filesOf = (source, options) =>
  Object.fromEntries(generateDocs(source, options).map(({ path, content }) => [path, content]));

const doc = (name) => ({ type: "doc", id: `cli/${name}` });

test.each([
  [
    "vitepress",
    "./shop-item.md",
    {
      text: "shop",
      link: "/cli/",
      items: [{ text: "item", link: "/cli/shop-item", items: [{ text: "get", link: "/cli/shop-item-get" }] }],
    },
  ],
  [
    "starlight",
    "/cli/shop-item/",
    {
      label: "shop",
      items: [
        { slug: "cli" },
        { label: "item", items: [{ slug: "cli/shop-item" }, { label: "get", slug: "cli/shop-item-get" }] },
      ],
    },
  ],
  [
    "docusaurus",
    "./shop-item.md",
    { type: "category", link: doc("index"), items: [{ link: doc("shop-item"), items: [doc("shop-item-get")] }] },
  ],
])("%s gets its own front matter, links and nested sidebar", (site, link, item) => {
  const files = filesOf(tool, { site, base: "/cli/" });
  expect(files["shop-item.md"]).toMatch(/^---\n(.+\n)*title: "shop item"\ndescription: "Do item"\n(.+\n)*---\n/);
  expect(files["index.md"]).toContain(`[shop item](${link})`);
  expect(JSON.parse(files["sidebar.json"])).toMatchObject([item]);
  for (const base of ["cli", "/cli", "cli/"]) expect(filesOf(tool, { site, base })).toEqual(files);
});

test("awkward text compiles as MDX for Docusaurus", async () => {
  const pages = generateDocs(awkwardTool("x"), { site: "docusaurus" }).filter(({ path }) => path.startsWith("x-text-"));
  expect(pages).not.toEqual([]);
  for (const { path, content } of pages) {
    const compiled = await compile(content.replace(/^---\n(.+\n)+---/, ""), { remarkPlugins: [remarkGfm] });
    expect(String(compiled), path).toContain("export default function MDXContent");
  }
}, 60_000);

test.each(DOCS_SITES)("%s keeps a flag's name on one line", (site) => {
  expect(filesOf(tool, { site })["index.md"]).toMatch(/<span style=[^>]*nowrap[^>]*>`--json`<\/span>/);
});

test("VitePress sees no interpolation in a page, and no HTML in a label", () => {
  const source = description({
    name: "<b>",
    summary: "{{a}}",
    flags: [{ name: "--b", type: "string", default: "{{.B}}" }],
  });
  const files = filesOf(source, { site: "vitepress" });
  expect(files["shop-b.md"].split("\n---\n")[1].replaceAll("\\", "")).not.toContain("{{");
  expect(JSON.parse(files["sidebar.json"])[0].items[0].text).toBe("&lt;b&gt;");
});

test.each([undefined, ...DOCS_SITES])("for %s, no command takes the index's name, whatever the tool's is", (site) => {
  const files = filesOf({ ...description({ name: "index" }), name: "日本" }, { site });
  expect(Object.keys(files).slice(0, 2)).toEqual(["index.md", "tool-index.md"]);
});

test.each([
  ["docusaurus", "docusaurus.config.ts", "docs/02-cli", undefined, '"id": "cli/index"'],
  ["docusaurus", "docusaurus.config.ts", "docs/cli", "/docs/cli/", '"id": "cli/index"'],
  ["docusaurus", "docusaurus.config.ts", "docs/cli", "/reference/", '"id": "cli/index"'],
  ["docusaurus", "docusaurus.config.ts", "content/cli", "/cli/", '"id": "cli/index"'],
  ["starlight", "astro.config.mjs", "src/content/docs/My CLI", undefined, '"slug": "my-cli"'],
  ["starlight", "astro.config.mjs", "src/content/docs/v1.2", "/project/v1.2/", '"slug": "v1.2"'],
  ["starlight", "astro.config.mjs", "src/content/docs", "/project/", '"slug": "index"'],
  ["vitepress", "docs/.vitepress/config.js", "docs/cli", "/project/cli/", '"link": "/cli/"'],
  ["vitepress", ".vitepress/config.js", "src/cli", "/cli/", '"link": "/cli/"'],
])("in a %s site with %s, pages in %s with the base %s have %s", (site, config, out, base, entry) => {
  const folder = join(scratch({ [config]: "" }), out);
  writeDocs(tool, folder, { site, base });
  expect(readFileSync(join(folder, "sidebar.json"), "utf8")).toContain(entry);
});

test("a change of site or base is drift, and without a site the sidebar is an orphan", () => {
  const folder = scratch();
  const options = { site: "vitepress", base: "/a/" };
  writeDocs(tool, folder, options);
  expect(checkDocs(tool, folder, options).ok).toBe(true);
  expect(checkDocs(tool, folder, { ...options, base: "/b/" }).stale).toEqual(["sidebar.json"]);
  expect(checkDocs(tool, folder, { ...options, site: "starlight" }).stale).toHaveLength(4);
  expect(checkDocs(manifest([command(["item"])]), folder, options).orphaned).toEqual(["shop-item-get.md"]);
  expect(writeDocs(tool, folder).removed).toEqual(["sidebar.json"]);
  expect(existsSync(join(folder, "sidebar.json"))).toBe(false);
});

test("someone else's sidebar.json is neither replaced nor removed", () => {
  const folder = scratch();
  writeDocs(tool, folder);
  writeFileSync(join(folder, "sidebar.json"), "[]");
  expect(checkDocs(tool, folder).ok).toBe(true);
  expect(() => writeDocs(tool, folder, { site: "vitepress" })).toThrow(/^sidebar.json .* would be overwritten/);
});

test.each([
  [{ base: "/cli/" }, "only to a site"],
  [{ site: "vitepress", format: "man" }, 'not "man"'],
  [{ site: "hugo" }, 'no docs site "hugo"'],
  ...["https://example.com/cli", "//example.com", "../cli", "/a b/", "/a?b", "C:/Git/cli/", "a\\b"].map((base) => [
    { site: "starlight", base },
    "not a plain path",
  ]),
])("%o is refused", (options, message) => {
  expect(() => generateDocs(tool, options)).toThrow(message);
});
