import { join } from "node:path";
import { config } from "@rungrad/config";
import { spec1Contract } from "@rungrad/envelope";
import { auditCli, runCli } from "@rungrad/testing";
import { expect, test, vi } from "vitest";
import { scratch } from "../../../test/support/scratch.js";

const flags = {
  limit: { type: "integer", config: "limit", env: "LIMIT", default: 1 },
  code: { type: "string", config: "api.code" },
  tag: { type: "string", multiple: true, config: "tags" },
  loud: { type: "boolean", config: "loud" },
  key: { type: "string", secret: true, config: "key" },
};
const other = { name: "other", summary: "Other", flags: { size: { type: "integer", config: "size" } }, run() {} };
const loadGroup = vi.fn(async () => [other]);
const cli = {
  name: "shop",
  version: "1",
  about: "A shop",
  plugins: [config()],
  commands: [
    { name: "list", summary: "List", flags, run: (context) => context.flags },
    { name: "plain", summary: "Uses no config", run: () => "ran" },
    { name: "more", summary: "More", commands: loadGroup },
  ],
};

async function withFile(content, argv = ["list"], env = {}, tool = cli) {
  const HOME = scratch({ ".config/shop/config.yaml": content });
  const { envelope, exitCode } = await runCli(tool, [...argv, "--json"], { env: { HOME, ...env } });
  return { ...envelope, exitCode };
}

const profiles = "limit: 2\nloud: yes\nprofiles:\n  work:\n    limit: 3\n  bare:\n";

test.each([
  ["", [], {}, 1],
  [profiles, [], {}, 2],
  [profiles, ["--profile", "bare"], {}, 2],
  [profiles, ["--profile", "work"], {}, 3],
  [profiles, [], { SHOP_PROFILE: "work" }, 3],
  [`${profiles}profile: work`, [], {}, 3],
  [profiles, ["--profile", "work"], { LIMIT: "4" }, 4],
  [profiles, ["--profile", "work", "--limit", "5"], { LIMIT: "4" }, 5],
])("flag, variable, profile, config, default: case %#", async (content, argv, env, limit) => {
  expect((await withFile(content, ["list", ...argv], env)).result.limit).toBe(limit);
});

test.each([
  "limit: 7\napi:\n  code: 007\ntags: [no, 1.10]\nloud: true",
  "\uFEFF# mine\r\n\r\nversion: 1\r\nlimit: 7 # why\r\napi.code: '007'\r\ntags:\r\n  - no\r\n  - 1.10\r\nloud: on\r\nkey:\r\n",
  '{\n\t"limit": 7,\n\t"api": { "code": "007" },\n\t"tags": ["no", 1.10],\n\t"loud": true, "key": null\n}',
  Buffer.from("\uFEFFlimit: 7\r\napi.code: 007\r\ntags: [no, 1.10]\r\nloud: true\r\n", "utf16le"),
  "# mine\rlimit: 7\rapi.code: 007\rtags: [no, 1.10]\rloud: true\r",
  "---\nprofile: b\nprofiles:\n  a: &a {limit: 7, api: {code: 007}, tags: [no, 1.10]}\n  b:\n    <<: *a\n    loud: 1",
])("reads a file as it was meant: %#", async (content) => {
  expect((await withFile(content)).result).toEqual({ limit: 7, code: "007", tag: ["no", "1.10"], loud: true });
});

const bomb = Array.from({ length: 30 }, (_, i) => `k${i + 1}: &k${i + 1} {a: *k${i}, b: *k${i}}`).join("\n");

test.each([
  ["# c\nlimit: private", /--limit from .*config.yaml, line 2: expected a whole number/],
  ["limit: [1, 2]", /takes one value.*line 1/],
  ['loud: true\nkey: "private', /line 2: a quote/],
  ["api:\n\tcode: private", /line 2: it is indented with a tab/],
  ["limit: 1\nlimit: 2", /line 2: a key appears twice/],
  ["api.code: a\napi: {code: b}", /line 2: a key appears twice/],
  ["loud: true\n// private\nlimit: 1", /line 2: a comment starts with "#"/],
  ["limit:\u00a01\nloud: true", /line 1: it has a no-break space/],
  ["limit=private", /line 1: expected lines of "key: value"/],
  ["\n\nlimt: 2", /Unknown key "limt" in .*line 3.*Did you mean "limit"/],
  ["profiles:\n  unused:\n    sise: 2", /line 3.*Did you mean "size"/],
  ["private: 1", /Unknown key in .*line 1.*The keys are: api.code, key/],
  ["profile: private", /profile chosen in .*line 1/],
  ["version: 2", /line 1: this release reads only version 1/],
  ["tags: [{a: private}]", /line 1: a list may hold only plain values/],
  ["a: &a {b: *a}", /nested too deeply/],
  [`a: ${"[".repeat(20_000)}`, /line 1/],
  [`k0: &k0 1\n${bomb}`, /repeats too much/],
  [Buffer.from("limit: 2", "utf16le"), /is not UTF-8/],
  [Buffer.from("api.code: caf\u00e9", "latin1"), /is not UTF-8/],
  [`#${" ".repeat(2 ** 20)}`, /larger than 1 MiB/],
])("refuses case %# with its place, and quotes nothing", async (content, pattern) => {
  const { error, exitCode } = await withFile(content);
  expect([exitCode, error.code]).toEqual([2, "usage"]);
  expect(`${error.message} ${error.hint}`).toMatch(pattern);
  expect(JSON.stringify(error)).not.toContain("private");
});

test("an unknown profile lists the known ones", async () => {
  expect((await withFile(profiles, ["plain", "--profile", "play"])).error.hint).toContain("work, bare");
});

test("--config beats SHOP_CONFIG, which beats XDG_CONFIG_HOME", async () => {
  const folder = scratch({ a: "limit: 11", b: "limit: 12", "shop/config.yaml": "limit: 13" });
  const env = { XDG_CONFIG_HOME: folder, SHOP_CONFIG: join(folder, "b") };
  const limit = async (...rest) => (await withFile("limit: 14", ...rest)).result.limit;
  expect(await limit(["list", "--config", join(folder, "a")], env)).toBe(11);
  expect(await limit(["list"], env)).toBe(12);
  expect(await limit(["list"], { XDG_CONFIG_HOME: folder })).toBe(13);
  expect(await limit(["list"], { XDG_CONFIG_HOME: "relative" })).toBe(14);
});

test("a named file must exist, unless the contract says otherwise", async () => {
  const argv = ["plain", "--config", join(scratch(), "none.yaml")];
  expect(await runCli(cli, argv)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('none.yaml" does not exist'),
  });
  expect((await runCli({ ...cli, contract: spec1Contract }, argv)).exitCode).toBe(0);
});

test("a broken file stops neither help nor a command that has no use for it", async () => {
  for (const argv of [["plain"], ["list", "--help"]]) expect((await withFile("{", argv)).ok).toBe(true);
});

test("lazy groups load only for a key that is not accounted for", async () => {
  loadGroup.mockClear();
  await withFile("limit: 2");
  await withFile("size: 2", ["list"], {}, { ...cli, plugins: [config({ keys: ["size"] })] });
  expect(loadGroup).not.toHaveBeenCalled();
  expect((await withFile("size: 2")).ok).toBe(true);
});

test("config show gives each value and its source, and no secret", async () => {
  const { result } = await withFile(`${profiles}key: hunter2`, ["config", "show", "--profile", "work"]);
  expect(result.settings).toEqual(
    expect.arrayContaining([
      { flag: "list --limit", key: "limit", env: "LIMIT", value: "3", source: `${result.file}, line 5 (profile work)` },
      { flag: "list --key", key: "key", value: "[redacted]", source: `${result.file}, line 7` },
      { flag: "more other --size", key: "size", value: null, source: "not set" },
    ]),
  );
  await auditCli(cli);
});
