import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv/dist/2020.js";
import { beforeAll, describe, expect, test } from "vitest";
import { compareWithHelp } from "../support/help-comparison.js";
import { repository, scratch } from "../support/scratch.js";

/** The package, its bin, its parser, and how many commands it has with the root. */
const TOOLS = [
  ["knex@3.1.0", "knex", "commander", 12],
  ["svgo@4.0.0", "svgo", "commander", 1],
  ["terser@5.36.0", "terser", "commander", 1],
  ["concurrently@9.1.0", "concurrently", "yargs", 1],
  ["nyc@15.1.0", "nyc", "yargs", 5],
  ["bump-cli@2.11.0", "bump", "oclif", 6],
];

// Node options have quoting of their own, so the toolbox goes into a folder with a space in its name.
const cwd = join(scratch({ "my project/package.json": '{ "type": "module", "private": true }' }), "my project");
const quiet = { PATH: process.env.PATH, HOME: scratch(), NO_UPDATE_NOTIFIER: "1", BUMP_SKIP_NEW_VERSION_CHECK: "true" };
const run = (program, ...args) => execFileSync(program, args, { cwd, env: quiet, encoding: "utf8", stdio: "pipe" });

const schema = JSON.parse(readFileSync(join(repository, "packages/manifest/describe.schema.json"), "utf8"));
const fits = new Ajv({ allowUnionTypes: true }).compile(schema);

beforeAll(() => {
  const tarballs = scratch();
  execFileSync("node", ["scripts/pack.js", tarballs], { cwd: repository });
  const own = readdirSync(tarballs).filter((file) => /^rungrad-(adapters-)?\d/.test(file));
  const packages = [...own.map((file) => join(tarballs, file)), ...TOOLS.map(([name]) => name)];
  execFileSync("npm", ["install", "--ignore-scripts", ...packages], { cwd, stdio: "pipe" });
});

const { NODE_24 } = process.env;
if (!NODE_24) console.warn("NODE_24 is not set, so the tools are read only on this Node.");

describe.each([process.execPath, NODE_24].filter(Boolean))("on %s", (node) => {
  const rungrad = (...args) => run(node, "node_modules/rungrad/bin/rungrad.cjs", ...args, "--timeout", "120");

  test.each(TOOLS)("%s is read as its own help shows it", async (_, bin, parser, commands) => {
    const saved = rungrad("manifest", "export", bin, "--from", parser);
    const document = JSON.parse(saved);
    expect(fits(document) || fits.errors).toBe(true);
    expect(saved).not.toContain(cwd);
    const helpOf = (words) => run(node, `node_modules/.bin/${bin}`, ...words, "--help");
    const report = await compareWithHelp(document, helpOf);
    expect(report).toMatchObject({ commands, differences: [] });
    expect(report.flags).toBeGreaterThan(10);

    writeFileSync(join(cwd, "saved.json"), saved);
    expect(rungrad("manifest", "diff", "saved.json", bin, "--from", parser)).toBe("No changes.\n");
  });
});

test("the comparison notices a lost command, a lost flag and a wrong description", async () => {
  const document = JSON.parse(run("node_modules/.bin/rungrad", "manifest", "export", "knex", "--from", "commander"));
  document.commands = document.commands.slice(0, -1);
  document.globalFlags.splice(1, 2, { ...document.globalFlags[1], description: "Something else" });
  const { differences } = await compareWithHelp(document, (words) => run("node_modules/.bin/knex", ...words, "--help"));
  expect(differences).toHaveLength(3);
});

test("knex gets its pages with --from, and a hint without", () => {
  const docs = (...more) =>
    spawnSync("node_modules/.bin/rungrad", ["docs", "node_modules/.bin/knex", "--out", "docs", ...more], {
      cwd,
      encoding: "utf8",
    });
  expect(docs().stderr).toContain("--from commander");
  expect(docs("--from", "commander").stdout).toContain("knex-migrate-make.md");
});

test("the adapters work with no other package of rungrad", () => {
  expect(readdirSync(join(cwd, "node_modules/@rungrad"))).toEqual(["adapters"]);
  const code =
    'import { fromOclif } from "@rungrad/adapters"; console.log(fromOclif({ commands: {} }, { name: "t" }).name)';
  expect(run("node", "--input-type=module", "--eval", code)).toBe("t\n");
});
