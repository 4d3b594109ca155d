import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runNode } from "./support/process.js";
import { project, repository } from "./support/scratch.js";

const REPORT =
  'process.on("exit", () => process.getBuiltinModule("fs").writeSync(2, process.moduleLoadList.join("\\n")));';

const cwd = project({
  "hooks.js": `import { writeSync } from "node:fs";
    export const load = (url, context, next) => (writeSync(2, "loaded " + url + "\\n"), next(url, context));`,
  "trace.js": 'process.getBuiltinModule("module").register("./hooks.js", import.meta.url);',
  "empty.js": `import "./nothing.js"; import "node:fs"; ${REPORT}`,
  "nothing.js": "",
  "cli.js": `import "node:fs";
    import { config, credentials } from "@rungrad/config";
    import { runMain } from "@rungrad/core";
    import { mcp } from "@rungrad/mcp";
    import { output } from "@rungrad/output";
    ${REPORT}
    const go = { name: "go", summary: "Go", flags: { size: { type: "integer", config: "size" } }, run: ({ log }) => (log("a"), { b: 1 }) };
    const names = { name: "names", summary: "Names", run: () => [{ name: "日本語 👍" }] };
    runMain({ name: "t", version: "1", about: "T", plugins: [config(), credentials(), output(), mcp()], commands: [go, names] });`,
});
const env = { HOME: cwd };

async function filesLoadedBy(...argv) {
  const { stderr } = await runNode(["--import", "./trace.js", "cli.js", ...argv], { cwd, env });
  const urls = stderr.match(/(?<=^loaded ).*/gm).filter((url) => !/\/cli.js$|^node:fs$/.test(url));
  return urls.map((url) => url.split("/packages/")[1] ?? url).sort();
}

/** The source files whose code is in a file of a package's dist. */
function sourcesOf(file) {
  const map = join(repository, "packages", `${file}.map`);
  // A file that only passes on the exports of others has no map.
  return existsSync(map) ? JSON.parse(readFileSync(map, "utf8")).sources : [];
}

const ENTRIES = ["config", "core", "mcp", "output"].map((name) => `${name}/dist/index.js`);

test.concurrent.each([[["go", "--size", "1"]], [["go", "--json"]]])(
  "%j loads one file of each package",
  async (argv) => {
    expect(await filesLoadedBy(...argv)).toEqual(ENTRIES);
  },
);

test.concurrent.each([[["--help"]], [["__complete", "--", "bash", "t g", "g"]]])(
  "%j loads one file more",
  async (argv) => {
    const more = (await filesLoadedBy(...argv)).filter((file) => !ENTRIES.includes(file));
    expect(more).toEqual([expect.stringMatching(/^core\/dist\//)]);
  },
);

test("the manifest endpoint loads no zod, as a package or inlined", async () => {
  const files = await filesLoadedBy("__rungrad_manifest");
  expect(files).toContain("manifest/dist/emit.js");
  const sources = files.flatMap((file) => (/^\w+\/dist\//.test(file) ? sourcesOf(file) : file));
  expect(sources).toContainEqual(expect.stringContaining("node_modules/safe-stable-stringify/"));
  expect(sources.filter((source) => source.includes("node_modules/zod/"))).toEqual([]);
});

test("a table of CJK text and single emoji does not load the rules for emoji sequences", async () => {
  const files = await filesLoadedBy("names", "--fields", "name");
  const sources = files.flatMap(sourcesOf);
  expect(sources).toContainEqual(expect.stringContaining("/get-east-asian-width/"));
  expect(sources.filter((source) => source.includes("/string-width/"))).toEqual([]);
});

test("an ordinary run loads none of Node's own modules", async () => {
  const builtins = async (...argv) =>
    (await runNode(argv, { cwd, env })).stderr.match(/(?<=NativeModule )(?!internal\/).*/g);
  const baseline = new Set(await builtins("empty.js"));
  expect((await builtins("cli.js", "go", "--json")).filter((name) => !baseline.has(name))).toEqual([]);
});
