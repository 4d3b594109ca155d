import { expect, test } from "vitest";
import { runNode } from "./support/process.js";
import { project } from "./support/scratch.js";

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
    runMain({ name: "t", version: "1", about: "T", plugins: [config(), credentials(), output(), mcp()], commands: [go] });`,
});
const env = { HOME: cwd };

async function filesLoadedBy(...argv) {
  const { stderr } = await runNode(["--import", "./trace.js", "cli.js", ...argv], { cwd, env });
  const urls = stderr.match(/(?<=^loaded ).*/gm).filter((url) => !/\/cli.js$|^node:fs$/.test(url));
  return urls.map((url) => url.split("/packages/")[1] ?? url).sort();
}

test.concurrent.each([
  [["go", "--size", "1"], []],
  [["go", "--json"], []],
  [["--help"], ["core/dist/help-help.js"]],
])("%j loads one file of each package, and then %j", async (argv, more) => {
  const entries = ["config", "core", "mcp", "output"].map((name) => `${name}/dist/index.js`);
  expect(await filesLoadedBy(...argv)).toEqual([...entries, ...more].sort());
});

test("the manifest endpoint loads no zod", async () => {
  const files = await filesLoadedBy("__rungrad_manifest");
  expect(files).toContain("core/dist/builtins-manifest.js");
  expect(files.filter((file) => file.includes("zod"))).toEqual([]);
});

test("an ordinary run loads none of Node's own modules but the diagnostics channel", async () => {
  const builtins = async (...argv) =>
    (await runNode(argv, { cwd, env })).stderr.match(/(?<=NativeModule )(?!internal\/).*/g);
  const baseline = new Set([...(await builtins("empty.js")), "diagnostics_channel"]);
  expect((await builtins("cli.js", "go", "--json")).filter((name) => !baseline.has(name))).toEqual([]);
});
