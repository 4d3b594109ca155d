import { beforeAll, expect, test } from "vitest";
import { documentOf, toolOf } from "./openapi-support.js";

const MARKED_UP = [
  ["See [the **new** `guide`](https://a.example/x_(y)).", "See the new `guide` (https://a.example/x_(y))."],
  ["[https://a.example](https://a.example)", "https://a.example"],
  ["_Also [this](/docs)_, per\\_page", "_Also this (/docs)_, per_page"],
  ["One.\n\n> [!NOTE]\n> Two\n> **three**.\n\nFour.", "One.\n\nNOTE: Two\nthree.\n\nFour."],
  ["<p>One <b>two</b>.</p> <note> <p><code>a &lt; b</code></p> </note>", "One two.\n\n`a < b`"],
  ["<p>Either:</p> <ul> <li> <p>a</p> </li> <li>b</li> </ul> End", "Either:\n- a\n- b\n\nEnd"],
  ["a<br>\nb<BR/><br />c", "a\nb\n\nc"],
  ['<a target=_blank href="https://a.example?b&amp;c">Docs</a> <a>Other</a>', "Docs (https://a.example?b&c) Other"],
  ['<a href="https://a.example">https://a.example</a>', "https://a.example"],
  ["<dl><dt>a</dt><dd>One</dd><dt>b</dt><dd>Two</dd></dl> End", "- a\nOne\n- b\nTwo\n\nEnd"],
  ["<code>**</code>, <code>/a/**.log</code> and <CODE>[a](b)\\_</code><code/>", "`**`, `/a/**.log` and `[a](b)\\_`"],
  ["?code=<code> takes the <code>id</code>", "?code=<code> takes the `id`"],
  [
    "[The guide](guide.html?a=1), [a list](https://a.example?b[]=1)",
    "The guide (guide.html?a=1), a list (https://a.example?b[]=1)",
  ],
];

const LITERAL = [
  "snake_case_name, _links_ and __proto__",
  "a * b * c, 2*3*4 and 2**3 or 4**5",
  "**/test/** and image/*, */*",
  "<placeholder>, <branch name>, <owner:repo>, <me@a.example> and ?code=<code>",
  "<pet><name>Rex</name></pet>",
  "^\\d+\\.\\d+$ and ?a=1&copy=2",
  "^[a-z]([-a-z0-9]*[a-z0-9])?$ or [ab](c|d)",
  "`**a** <b>&amp;</b> [c](d)`",
  "- a\n  - b\n\n| a | b |\n| - | - |\n\n```html\n<p>\n  **a**\n\n</p>\n```",
  // Each gets some real markup, so that it is parsed.
].map((text) => [`**Start** here.\n\n${text}`, `Start here.\n\n${text}`]);

const CASES = [...MARKED_UP, ...LITERAL].map(([written, shown], index) => ({ written, shown, id: `c${index}` }));

let tool;
beforeAll(async () => {
  const paths = CASES.map(({ id, written }) => [`/${id}`, { get: { summary: "S", description: written } }]);
  const description = "<p>The <code>first</code>.</p><p>The second.</p>";
  const all = { get: { tags: ["all"], description, parameters: [{ in: "query", name: "q", description }] } };
  const empty = { description: "Of the path.", get: { summary: "S", description: "<p/>" } };
  tool = await toolOf(
    documentOf(
      { ...Object.fromEntries(paths), "/all": all, "/empty": empty },
      { tags: [{ name: "all", description }] },
    ),
  );
});

test.each(CASES)("$written is shown as $shown", ({ id, shown }) => {
  expect(tool.entry(`${id} get`).description).toBe(shown);
});

test("a description that is only markup gives way to that of the path", () => {
  expect(tool.entry("empty get").description).toBe("Of the path.");
});

test("a summary, a flag and a group get the first paragraph as plain text", () => {
  const { summary, flags } = tool.entry("all get");
  expect([summary, flags[0].description, tool.entry("all").summary]).toEqual(Array(3).fill("The `first`."));
});
