import { spawnSync } from "node:child_process";
import { generateDocs } from "@rungrad/docsgen";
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
