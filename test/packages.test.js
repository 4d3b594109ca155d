import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { start } from "./support/process.js";
import { repository } from "./support/scratch.js";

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
      const values = Object.keys(await import(pathToFileURL(join(folder, file))));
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
