import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { packageNameOf, readPackage } from "../scripts/bundle/dependencies.js";
import { importsOf } from "../scripts/bundle/imports.js";
import { INTERNAL_PREFIX } from "../scripts/bundle/internal-exports.js";
import { runNode, start } from "./support/process.js";
import { project, repository } from "./support/scratch.js";

const names = readdirSync(join(repository, "packages"));
const tool = (name, ...args) => start(join(repository, "node_modules/.bin", name), args).done;

test("the public exports are the ones on record", async () => {
  const lines = [];
  for (const name of names) {
    const folder = join(repository, "packages", name);
    for (const [path, { default: file, types }] of Object.entries(
      JSON.parse(readFileSync(join(folder, "package.json"))).exports,
    )) {
      if (!file) continue;
      const exported = Object.keys(await import(pathToFileURL(join(folder, file))));
      const values = exported.filter((value) => !value.startsWith(INTERNAL_PREFIX));
      const lists = [...readFileSync(join(folder, types), "utf8").matchAll(/^export (?:type )?\{([^}]*)\}/gm)];
      const declared = lists
        .flatMap(([, list]) => list.match(/\w+/g))
        .filter((word) => word !== "type" && !values.includes(word));
      lines.push(
        `@rungrad/${name}${path.slice(1)}`,
        ...values.sort().map((value) => `  ${value}`),
        ...declared.sort().map((type) => `  type ${type}`),
      );
    }
  }
  await expect(`${lines.join("\n")}\n`).toMatchFileSnapshot("public-exports.txt");
});

function distFiles(name, pattern) {
  const dist = join(repository, "packages", name, "dist");
  const files = readdirSync(dist, { recursive: true }).filter((file) => pattern.test(file));
  return files.map((file) => [file, readFileSync(join(dist, file), "utf8")]);
}

test.each(names)("%s depends on exactly the packages that its code and types import", (name) => {
  const specifiers = distFiles(name, /\.(js|d\.ts)$/).flatMap(([file, code]) => importsOf(file, code));
  const imported = new Set(specifiers.flatMap(({ value }) => packageNameOf(value) ?? []));
  const { dependencies, peerDependencies } = readPackage(join(repository, "packages", name));
  expect([...imported].sort()).toEqual(Object.keys({ ...dependencies, ...peerDependencies }).sort());
});

test.each(names)("no module is in the dist of %s twice", (name) => {
  const sources = distFiles(name, /\.js\.map$/).flatMap(([, map]) => JSON.parse(map).sources);
  expect(sources.length).toBeGreaterThan(0);
  expect(sources).toEqual([...new Set(sources)]);
});

test.each(names)("%s has the licence of each package that it has inlined", (name) => {
  const sources = distFiles(name, /\.js\.map$/).flatMap(([, map]) => JSON.parse(map).sources);
  const inlined = sources.flatMap((source) => /node_modules\/((@[^/]+\/)?[^/]+)/.exec(source)?.[1] ?? []);
  const notices = distFiles(name, /^THIRD-PARTY-NOTICES/)[0]?.[1] ?? "";
  const named = notices.match(/^\S+(?= \d+\.\d+\.\d+.* \(.+\)\n\n.)/gm) ?? [];
  expect(inlined.filter((other) => !named.includes(other))).toEqual([]);
});

test("a built CLI has the licences of its packages, and of those that they have inlined", () => {
  const notices = readFileSync(join(repository, "apps/rgref/dist/rgref.THIRD-PARTY-NOTICES.txt"), "utf8");
  for (const name of ["zod", "safe-stable-stringify", "@rungrad/core"]) {
    expect(notices).toMatch(new RegExp(`^${name} [^=]+Copyright`, "m"));
  }
});

test("every package asks for a Node that can require an ES module", () => {
  const folders = [".", "apps/rungrad", "apps/rgref", ...names.map((name) => `packages/${name}`)];
  const ranges = new Set(folders.map((folder) => readPackage(join(repository, folder)).engines.node));
  expect([...ranges]).toEqual(["^20.19.0 || >=22.12.0"]);
});

test("the CliError of core and that of envelope are one type", async () => {
  const cwd = project({
    "tsconfig.json":
      '{ "compilerOptions": { "strict": true, "module": "nodenext", "types": ["node"], "noEmit": true } }',
    "errors.ts": `import * as core from "@rungrad/core";
      import * as envelope from "@rungrad/envelope";
      export const one: core.CliError = new envelope.UsageError("No.");
      export const other: envelope.CliError = new core.UsageError("No.");
      // @ts-expect-error: the type has not decayed to any.
      export const plain: core.CliError = new Error("No.");`,
  });
  expect(await tool("tsc", "-p", cwd)).toMatchObject({ code: 0, stdout: "" });
});

test("under --enable-source-maps, a stack trace names the line of the source", async () => {
  const cwd = project({ "main.js": 'import { resolveName } from "@rungrad/core"; resolveName([], "a");' });
  const { stderr } = await runNode(["--enable-source-maps", "main.js"], { cwd });
  const [, file, line] = /^ +at .*?\(?(\/\S+\.ts):(\d+):\d+/m.exec(stderr);
  expect(readFileSync(file, "utf8").split("\n")[line - 1]).toMatch(/new \w+Error/);
});

test.concurrent.each(names)("the tarball of %s passes publint and arethetypeswrong", async (name) => {
  const vendor = join(repository, "apps/rungrad/dist/vendor");
  const tarball = join(
    vendor,
    readdirSync(vendor).find((file) => file.startsWith(`rungrad-${name}-`)),
  );
  expect(await tool("publint", "run", tarball, "--strict")).toMatchObject({ code: 0 });
  expect(await tool("attw", tarball, "--profile", "esm-only", "--no-definitely-typed")).toMatchObject({ code: 0 });
});

test("the toolbox passes publint", async () => {
  expect(await tool("publint", "run", join(repository, "apps/rungrad"), "--strict", "--pack", "false")).toMatchObject({
    code: 0,
  });
});
