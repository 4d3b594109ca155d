import { chmodSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { patternOf, readPage, scriptOf, TUTORIAL } from "./support/pages.js";
import { quote, runNode, start } from "./support/process.js";
import { project, repository } from "./support/scratch.js";

const below = (folder, tail = "") => readdirSync(join(repository, folder)).map((name) => join(folder, name, tail));
const pages = [
  "README.md",
  "CONTRIBUTING.md",
  ...below("docs"),
  ...below("packages", "README.md"),
  ...below("apps", "README.md"),
]
  .filter((path) => path.endsWith(".md"))
  .map((path) => ({ ...readPage(path), folder: path.replace(/\W/g, "-") }));
const selfContained = pages.filter(({ path }) => path !== TUTORIAL);

const { bin } = JSON.parse(readFileSync(join(repository, "package.json"), "utf8"));
const compilerOptions = { strict: true, module: "nodenext", target: "es2023", types: ["node"] };
const root = project({
  "tsconfig.json": JSON.stringify({ compilerOptions }),
  ...Object.fromEntries(
    Object.entries(bin).map(([name, file]) => [
      `bin/${name}`,
      `#!/bin/sh\nexec node ${quote(join(repository, file))} "$@"\n`,
    ]),
  ),
  ...Object.fromEntries(
    selfContained.flatMap(({ folder, blocks }) =>
      blocks.map(({ language, name, code }, index) => [
        `${folder}/${name || `block-${index}.${language === "ts" ? "ts" : "txt"}`}`,
        code,
      ]),
    ),
  ),
});

let compilation;
beforeAll(async () => {
  for (const name of Object.keys(bin)) chmodSync(join(root, "bin", name), 0o755);
  compilation = await runNode([join(repository, "node_modules/typescript/bin/tsc")], { cwd: root });
});

test("every TypeScript block compiles", () => {
  expect(compilation).toMatchObject({ code: 0, stdout: "" });
});

const transcripts = selfContained
  .map(({ path, folder, blocks }) => [
    path,
    folder,
    blocks.flatMap(({ language, code }) => (language === "console" ? code : [])).join(""),
  ])
  .filter(([, , transcript]) => transcript !== "");

test.concurrent.each(transcripts)("the transcripts of %s are what happens", async (_, folder, transcript) => {
  const cwd = join(root, folder);
  const { stdout } = await start("bash", ["-c", scriptOf(transcript)], {
    cwd,
    env: { HOME: cwd, PATH: `${root}/bin:${process.env.PATH}` },
  }).done;
  expect(stdout).toMatch(patternOf(transcript));
});

test.each(pages)("the links of $path lead somewhere", ({ path, text }) => {
  const broken = [...text.matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)].filter(([, file, anchor]) => {
    const target = join(repository, file ? join(dirname(path), file) : path);
    if (!existsSync(target) || !anchor) return !existsSync(target);
    const headings = readFileSync(target, "utf8").match(/(?<=^#+ ).*/gm);
    return !headings.some(
      (heading) =>
        heading
          .toLowerCase()
          .replace(/[^\w -]/g, "")
          .replaceAll(" ", "-") === anchor,
    );
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test("the README lists every page", () => {
  expect(below("docs").filter((path) => path.endsWith(".md") && !pages[0].text.includes(`(${path})`))).toEqual([]);
});
