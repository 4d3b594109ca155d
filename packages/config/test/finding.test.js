import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { config, followLinks } from "@rungrad/config";
import { spec1Contract } from "@rungrad/envelope";
import { runCli } from "@rungrad/testing";
import { expect, test } from "vitest";
import { scratch } from "../../../test/support/scratch.js";

const flags = { stage: { type: "string", config: "stage", default: "live" } };
const go = { name: "go", summary: "Go", flags, run: (context) => context.flags.stage };
const cli = { name: "shop", version: "1", about: "", plugins: [config()], commands: [go] };
const TEXT = '{ "stage": "test" }';

const call = async (HOME, argv = [], env = {}) =>
  (await runCli(cli, ["go", ...argv, "--json"], { env: { HOME, ...env } })).envelope;
const withFiles = (...names) => scratch(Object.fromEntries(names.map((name) => [`.config/shop/${name}`, TEXT])));

test.each(["config.yaml", "config.yml", "config.json"])("%s is read", async (name) => {
  expect((await call(withFiles(name, "config.toml"))).result).toBe("test");
});

test("two config files are an error that names both", async () => {
  const { error } = await call(withFiles("config.yml", "config.json"));
  expect(error).toMatchObject({ code: "usage", message: expect.stringMatching(/config\.yml" and ".*config\.json"/) });
});

test.each(["config", "config.toml", "config.yaml.txt", "config.yaml.yaml", "Config.jsonc", "config.yaml "])(
  "a file named %j is not passed over",
  async (name) => {
    expect((await call(withFiles(name))).error.message).toContain(`${name}" looks like a config file`);
  },
);

test("backups, other files and a home that is no folder are no config", async () => {
  const HOME = withFiles("config.yaml.bak", "config.yaml~", ".config.yaml.swp", "state.json", "config/mine");
  expect([(await call(HOME)).result, (await call("/dev/null")).result]).toEqual(["live", "live"]);
});

test.each([
  [".config/shop/config.yaml", (path) => mkdirSync(path), "is a folder"],
  [".config/shop/config.yml", (path) => symlinkSync("gone", path), "is a link that leads to nothing"],
  [".config/shop/config.yaml", (path) => symlinkSync("config.yaml", path), "is a link that leads to nothing"],
  [".config/shop", (path) => symlinkSync("gone", path), "is behind the link"],
  [".config", (path) => symlinkSync("gone", path), "is behind the link"],
  [".config/shop", (path) => writeFileSync(path, TEXT), "looks like a config file"],
])("obstacle %# at %s is an error", async (name, make, words) => {
  const HOME = scratch();
  mkdirSync(dirname(join(HOME, name)), { recursive: true });
  make(join(HOME, name));
  expect((await call(HOME)).error).toMatchObject({ code: "usage", message: expect.stringContaining(words) });
});

test("a contract that lets a named file be missing does not let it be a broken link", async () => {
  const link = join(scratch(), "link");
  symlinkSync("gone", link);
  expect((await runCli({ ...cli, contract: spec1Contract }, ["go", "--config", link])).stderr).toContain("is a link");
});

test.each([
  [["--config=~/mine/shop/config.yaml"], {}],
  [[], { SHOP_CONFIG: "~/mine/shop/config.yaml" }],
  [[], { XDG_CONFIG_HOME: "~/mine" }],
])("~/ is the home folder in %j %j", async (argv, env) => {
  expect((await call(scratch({ "mine/shop/config.yaml": TEXT }), argv, env)).result).toBe("test");
});

test("followLinks goes where the system would, to a place that does not exist yet", () => {
  const root = scratch({ "deep/down/file": "" });
  symlinkSync("deep/down", join(root, "short"));
  symlinkSync("short/../new/items", join(root, "second"));
  symlinkSync(join(root, "second"), join(root, "first"));
  expect(followLinks(join(root, "first/a.json"))).toBe(join(root, "deep/new/items/a.json"));
});
