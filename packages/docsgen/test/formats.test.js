import { spawnSync } from "node:child_process";
import { DOCS_FORMATS, generateDocs } from "@rungrad/docsgen";
import { expect, test } from "vitest";
import { command, description, flag, manifest } from "../../../test/support/manifests.js";
import { has } from "../../../test/support/process.js";

const awkward = `.so /etc/passwd \\fB 'q' "naïve" 日本 ${"long words ".repeat(20)}`;

test.skipIf(!has("mandoc"))("mandoc accepts the man pages, and shows text as it was written", () => {
  const fields = {
    short: awkward,
    examples: [".x \\n", "", "a  "],
    related: ["shop"],
    local_flags: [flag("a", { usage: "" }), flag("b", { usage: awkward })],
  };
  const pages = generateDocs(manifest([command(["list"], fields), command(["bare"], { short: "" })]), {
    format: "man",
  });
  const mandoc = (mode, input) => spawnSync("mandoc", ["-T", mode], { input, encoding: "utf8" });
  expect(pages.map(({ path }) => path)).toEqual(["shop.1", "shop-list.1", "shop-bare.1"]);
  for (const { content } of pages) expect(mandoc("lint", content)).toMatchObject({ status: 0, stdout: "" });
  expect(mandoc("utf8", pages[1].content).stdout).toContain(`.so /etc/passwd \\fB 'q' "naïve" 日本`);
});

test("llms.txt is a title, a summary and links into the full text", () => {
  const [index, full] = generateDocs(description(), { format: "llms" });
  expect(index.content).toMatch(
    /^# shop\n\n> A shop\n.*## Commands\n.*- \[shop list\]\(llms-full.txt#shop-list\): List/s,
  );
  expect([index.path, full.path, full.content.includes("## shop list\n")]).toEqual(["llms.txt", "llms-full.txt", true]);
});

test("SKILL.md has front matter, teaches describe, and stays short for a large tool", () => {
  const commands = Array.from({ length: 200 }, (_, index) => command(["item", `c${index}`]));
  const source = manifest([command(["item"], { output_modes: [] }), ...commands]);
  source.commands[0].short = 'a: "b"\n---';
  const [{ path, content }] = generateDocs(source, { format: "skill" });
  expect(path).toBe("SKILL.md");
  expect(content).toMatch(/^---\nname: shop\ndescription: ".*a: \\"b\\" ---"\n---\n/);
  expect(content).toContain("`shop describe`");
  expect(content.split("\n").length).toBeLessThan(30);
});

test("an unknown format is named", () => {
  expect(() => generateDocs(manifest(), { format: "pdf" })).toThrow('no docs format "pdf"');
});

/** All that a format says, without the escapes and emphasis of its markup. */
const wordsOf = (source, format) =>
  generateDocs(source, { format })
    .map(({ content }) => content.replace(/\\f[BRP]|\\&|`|\\(?!\()/g, "").replaceAll("\\(dq", '"'))
    .join(" ")
    .replace(/\s+/g, " ");

test.each(DOCS_FORMATS)("as %s, only a command that says so only reads", (format) => {
  const verdict = (source) => /only reads|does not say whether|effects unknown/i.exec(wordsOf(source, format))?.[0];
  expect(verdict(description({ mutates: false }))).toMatch(/only reads/i);
  for (const source of [manifest(), description(), description({ mutates: false, requiresConfirmation: true })]) {
    expect(verdict(source)).toMatch(/does not say|unknown/);
  }
});

const rich = description({
  heading: "Daily work",
  deprecated: "Use find",
  epilogue: "See the handbook",
  args: [{ name: "id", type: "string", schema: { type: "string", minLength: 2 } }],
  flags: [
    {
      name: "--color",
      type: "boolean",
      negatable: true,
      aliases: ["--colour"],
      group: "Looks",
      deprecated: "Use themes",
    },
    { name: "--open", type: "string", implicit: "/", fromFile: true, mcp: false },
    { name: "--tag", type: "string", multiple: true, variadic: true, separator: ";" },
    { name: "--env", type: "map", default: { a: "b" } },
    { name: "--data", type: "json", default: [1, "2"] },
  ],
  ...{ output: "items", endless: true, stdin: true, passThrough: true, exitCodes: { 3: "Nothing matched" } },
  ...{ mutates: true, effectsDependOnInput: true, requiresAuth: true },
});
Object.assign(rich, { auth: { env: "SHOP_TOKEN" }, epilogue: "Made with care" });
rich.commands.push({ name: "mcp", usage: "shop mcp", flags: [] }, { name: "cat", usage: "", flags: [], output: "raw" });

test.each(DOCS_FORMATS.filter((format) => format !== "skill"))("%s shows all that describe declares", (format) => {
  const words = wordsOf(rich, format);
  for (const part of [
    ...["Daily work:", "List (deprecated)", "Deprecated. Use find", "See the handbook", "Made with care"],
    ...["Looks:", "--color, --colour", "--no-color turns it off", "Deprecated. Use themes", '{"minLength":2}'],
    ...["--open [<string>]", "With no value: /", "--open-file <path>", "Not an MCP input", "--tag <string>..."],
    ...["split at ;", "--env <key=value>", '{"a":"b"}', '[1,"2"]', "Nothing matched", "SHOP_TOKEN", "Not an MCP tool"],
    ...[
      "Can change state",
      "Reads stdin",
      "Hands on all words",
      "--jsonl prints",
      "until it is stopped",
      "not redacted",
    ],
  ]) {
    expect(words).toContain(part);
  }
});

test("SKILL.md marks each command that an agent must call in another way", () => {
  const words = wordsOf(rich, "skill");
  expect(words).toContain("(mutates, depending on the input, endless, reads stdin, passes words through, deprecated)");
  for (const part of ["raw output", "takes --jsonl instead", "SHOP_TOKEN"]) expect(words).toContain(part);
});
