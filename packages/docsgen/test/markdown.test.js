import { compile } from "@mdx-js/mdx";
import { generateDocs } from "@rungrad/docsgen";
import fc from "fast-check";
import { toString as textOf } from "mdast-util-to-string";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { visit } from "unist-util-visit";
import { expect, test } from "vitest";
import { command, description, flag, manifest } from "../../../test/support/manifests.js";
import { holdsFor, propertyTimeout } from "../../../test/support/properties.js";

function nodes(markdown, type) {
  const found = [];
  visit(unified().use(remarkParse).use(remarkGfm).parse(markdown), type, (node) => void found.push(node));
  return found;
}

async function staysText(text) {
  const source = manifest([
    command(["list"], { short: text, examples: [text], local_flags: [flag("x", { usage: text, default: text })] }),
  ]);
  const [index, page] = generateDocs(source).map(({ content }) => content);
  for (const content of [index, page]) await compile(content, { remarkPlugins: [remarkGfm] });
  expect(textOf(nodes(page, "paragraph")[0])).toBe(text);
  expect(nodes(page, "code").at(-1).value).toBe(text);
  expect(nodes(index, "tableRow")[1].children.map(textOf)).toEqual(["shop list", text]);
  const [, meaning, ...surplus] = nodes(page, "tableRow")[1].children.map(textOf);
  expect([meaning.startsWith(text), meaning.endsWith(`Default: ${text}.`), surplus]).toEqual([true, true, []]);
}

test.each([
  "a | b \\| c",
  "<file> and {x} and </div>",
  "`code` and ``` and `",
  "*a* _b_ snake_case ~~c~~ $d$ &amp;",
  "# not a heading",
  "1. not a list",
  "---",
  "import x from 'y'",
  "![image](https://example.com/a_b_?c=1&d=2)",
])("%s stays text in GitHub Markdown, and compiles as MDX", staysText);

test("so does any mix of markup", { timeout: propertyTimeout }, async () => {
  const unit = fc.constantFrom(..."\\`*_[]()<>{}|~&#$!-+=:.1a @", "https://a.b/", "www.", "export ");
  await holdsFor(
    fc.string({ unit, minLength: 1 }).filter((text) => text === text.trim()),
    staysText,
    120,
  );
});

test("a description keeps its lines and paragraphs, and loses its control characters", async () => {
  const [, { content }] = generateDocs(description({ description: "One\r\n- two\n\n    {three}\u001b" }));
  await compile(content);
  expect(nodes(content, "paragraph").slice(1, 3).map(textOf)).toEqual(["One- two", "{three}\\u001b"]);
  expect(nodes(content, "break")).toHaveLength(1);
});

test("a page has positionals, flags, effects, errors and the result", () => {
  const [, { content }] = generateDocs(
    description({
      args: [{ name: "shop", type: "string", required: true, description: "Which shop" }],
      flags: [{ name: "--level", short: "-l", type: "string", choices: ["a", "b"], env: "LEVEL" }],
      destructive: true,
      errors: { closed: "The shop is closed" },
      result: { type: "array" },
    }),
  );
  for (const part of [
    "# shop list\n",
    "Which shop. Required.",
    "`-l, --level <string>`",
    "One of `a`, `b`. Variable: `LEVEL`.",
    "Destroys data.",
    "The shop is closed",
    '"type": "array"',
  ]) {
    expect(content).toContain(part);
  }
});

test("a result's schema is the same JSON, with its short parts on one line", () => {
  const properties = {
    id: { type: "string" },
    'a"b': { enum: [1, null, "x".repeat(70)] },
    none: {},
    list: { const: [] },
  };
  const result = { type: "object", properties };
  const { value } = nodes(generateDocs(description({ result }))[1].content, "code").at(-1);
  expect(JSON.parse(value)).toEqual(result);
  expect(value).toContain('\n    "id": { "type": "string" },\n');
});

const related = manifest([command(["a"], { related: ["shop b", "b", "gone"] }), command(["b"])]);

test("related commands link to their pages, with or without the tool's name", () => {
  const urls = nodes(generateDocs(related)[1].content, "link").map(({ url }) => url);
  expect(urls).toEqual(["index.md", "shop-b.md", "shop-b.md"]);
});

test("in one file, links lead to headings", () => {
  const [{ path, content }] = generateDocs(related, { format: "single" });
  expect(path).toBe("shop.md");
  expect(new Set(nodes(content, "link").map(({ url }) => url))).toEqual(new Set(["#shop", "#shop-a", "#shop-b"]));
});

test("every command gets a plain file name of its own", () => {
  const names = [["a", "b"], ["a-b"], ["A-B"], ["../../x"], ["日本"], ["中国"], ["y".repeat(400)]];
  const paths = generateDocs(manifest(names.map((path) => command(path)))).map(({ path }) => path);
  expect(new Set(paths).size).toBe(names.length + 1);
  for (const path of paths) expect(path).toMatch(/^[a-z0-9-]{1,130}\.md$/);
});
