import { mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll } from "vitest";

export const repository = join(import.meta.dirname, "..", "..");

const base = realpathSync(mkdtempSync(join(tmpdir(), "rungrad-test-")));
afterAll(() => rmSync(base, { recursive: true, force: true }));

/** A new folder with the given files in it. It is removed after the test file has run. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(base, "case-"));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** A scratch folder in which the built packages, zod, commander and yargs can be imported. */
export function project(files) {
  const folder = scratch({ "package.json": '{ "type": "module" }', ...files });
  mkdirSync(join(folder, "node_modules/@rungrad"), { recursive: true });
  const link = (from, name) => symlinkSync(join(repository, from), join(folder, "node_modules", name), "junction");
  for (const name of readdirSync(join(repository, "packages"))) link(`packages/${name}`, `@rungrad/${name}`);
  link("packages/manifest/node_modules/zod", "zod");
  for (const name of ["commander", "yargs"]) link(`packages/adapters/node_modules/${name}`, name);
  link("node_modules/@types", "@types");
  return folder;
}
