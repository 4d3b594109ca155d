import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { config } from "@rungrad/config";
import { runCli } from "@rungrad/testing";
import { expect, test } from "vitest";
import { runNode } from "../../../test/support/process.js";
import { project, scratch } from "../../../test/support/scratch.js";

const even = {
  "~standard": { validate: (n) => (n % 2 ? { issues: [{ message: "must be even" }] } : { value: `${n}!` }) },
};
const flags = {
  code: { type: "string", config: "api.code" },
  tag: { type: "string", multiple: true, separator: ",", config: "tags" },
  label: { type: "map", config: "labels" },
  body: { type: "json", config: "body" },
  loud: { type: "boolean", config: "loud" },
  proxy: { type: "string", negatable: true, config: "proxy" },
  key: { type: "string", secret: true, config: "key" },
  out: { type: "string", complete: "file", config: "out" },
  pairs: { type: "integer", schema: even, config: "pairs" },
};
const cli = {
  name: "shop",
  version: "1",
  about: "",
  globalFlags: { limit: { type: "integer", default: 20, env: "LIMIT", config: "limit" } },
  plugins: [config()],
  commands: [{ name: "list", summary: "List", flags, run: (context) => context.flags }],
};

function user(content, name = "config.yaml", tool = cli) {
  const HOME = scratch(content === undefined ? {} : { [`.config/shop/${name}`]: content });
  const file = join(HOME, ".config/shop", name);
  const run = (argv, env) => runCli(tool, typeof argv === "string" ? argv.split(" ") : argv, { env: { HOME, ...env } });
  const call = async (line, env) => (await run(`${line} --json`, env)).envelope;
  return { HOME, file, run, call, text: () => readFileSync(file, "utf8") };
}

const EDITS = [
  ["# a\nlimit:   5   # b\n\n# c\nloud: no\n", "set limit 9", "# a\nlimit:   9   # b\n\n# c\nloud: no\n"],
  ["# only a comment", "set limit 9", "# only a comment\nlimit: 9\n"],
  ["---\n...\n", "set limit 9", "---\nlimit: 9\n...\n"],
  ["loud: no # a\n# end\n", "set limit 9", "loud: no # a\nlimit: 9\n# end\n"],
  ["limit: # none\nloud: no\n", "set limit 9", "limit: 9 # none\nloud: no\n"],
  ["api:\n    code: a\n", "set api.code 007", 'api:\n    code: "007"\n'],
  ["api: {}\n", "set api.code a", "api: { code: a }\n"],
  ["api.code: a\napi: {code: b}\nloud: no\n", "set api.code c", "loud: no\napi.code: c\n"],
  ["tags: # a\n  - x # b\n  - y\n# c\nloud: no\n", "set tags p,q r", "tags: [p, q, r] # a\n  # b\n# c\nloud: no\n"],
  ["api.code: |\n  # text\nloud: no\n", "set api.code a", "api.code: a\nloud: no\n"],
  ["api.code: |\n  text\n", "set loud yes", "api.code: |\n  text\nloud: true\n"],
  ["tags: [a]\n", "set tags --empty", "tags: []\n"],
  ["loud: no\n", "set proxy --empty", "loud: no\nproxy: null\n"],
  ["loud: no\n", "set out ~/x", "loud: no\nout: ~/x\n"],
  ["labels:\n  a: b\n", "set labels a.b=c __proto__=1", 'labels: { a.b: c, __proto__: "1" }\n'],
  ["loud: no\n", 'set body [{"id":9007199254740993}]', "loud: no\nbody: [{ id: 9007199254740993 }]\n"],
  ["limit: 5 # a\n", "set limit 9 --profile work", "limit: 5 # a\nprofiles:\n  work:\n    limit: 9\n"],
  ["profiles:\n    a: # x\n", "set limit 9 --profile a", "profiles:\n    a: # x\n        limit: 9\n"],
  ["profiles:\n  a:\nloud: no\n", "set limit 9 --profile b", "profiles:\n  a:\n  b:\n    limit: 9\nloud: no\n"],
  ["profile: a\nprofiles: {a: {loud: no}}\n", "set limit 9", "profile: a\nprofiles: {a: {loud: no, limit: 9}}\n"],
  ["profile: a\nprofiles: {a: }\n", "set limit 9 --top-level", "profile: a\nprofiles: {a: }\nlimit: 9\n"],
  ["profile: gone\nprofiles: {a: }\n", "set profile a", "profile: a\nprofiles: {a: }\n"],
  [
    "profiles:\n  a: &a {limit: 1}\n  b:\n    <<: *a\n",
    "set limit 9 --profile b",
    "profiles:\n  a: &a {limit: 1}\n  b:\n    <<: *a\n    limit: 9\n",
  ],
  ["limit: soon\n", "set limit 9", "limit: 9\n"],
  ["limit: [{a: b}]\n", "unset limit", ""],
  ["# a\nlimt: 5 # b\nloud: no\n", "unset limt", "# a\n# b\nloud: no\n"],
  ["api:\n  code: a\nloud: no\n", "unset api.code", "loud: no\n"],
  ["profile: gone\nloud: no\n", "unset profile", "loud: no\n"],
  ["profiles:\n  a:\n    api: {code: x}\n", "unset api.code --profile a", "profiles:\n  a:\n"],
  ['{"limit":5}\n', "set api.code a", '{"limit":5, "api.code": "a"}\n'],
  [
    '{\n\t"limit": 5\n}\n',
    "set tags a --profile w",
    '{\n\t"limit": 5,\n\t"profiles": {\n\t\t"w": {\n\t\t\t"tags": ["a"]\n\t\t}\n\t}\n}\n',
  ],
  ['{\n  "limit": 5,\n  "loud": true\n}\n', "unset limit", '{\n  "loud": true\n}\n'],
  ['{\n  "limit": 5,\n  "loud": true\n}\n', "unset loud", '{\n  "limit": 5\n}\n'],
  ['{\n  "api": { "code": "a" }\n}\n', "unset api.code", "{}\n"],
  ["labels: {a: b}\n", "set labels --empty", "labels: {}\n"],
  ["{limit: 5, loud: no}\n", "set limit 9", "{limit: 9, loud: no}\n"],
  ["{loud: no, limit: }\n", "set limit 9", "{loud: no, limit: 9 }\n"],
  ["loud: no\nlimit: 5", "unset limit", "loud: no\n"],
  ["{}\n", "set limit 9", '{\n  "limit": 9\n}\n'],
];

test.each(EDITS)("in %j, config %s changes nothing else, with any line ending", async (before, line, after) => {
  for (const ending of before.includes("\n") ? ["\n", "\r\n", "\r"] : ["\n"]) {
    const { call, text } = user(before.replaceAll("\n", ending));
    expect((await call(`config ${line}`)).error).toBeUndefined();
    expect(text()).toBe(after.replaceAll("\n", ending));
    expect((await call("list")).error).toBeUndefined();
  }
});

test.each(["", "null", "a: b", "a #b", "- x", "*a", '"', "a\nb", " a", "no", "1e3", "a:", "é\u2028\ufffd", "{a}"])(
  "the text %j comes back as it was set, from YAML and from JSON",
  async (value) => {
    for (const name of ["config.yaml", "config.json"]) {
      const { run, call, text } = user("", name);
      await run(["config", "set", "api.code", "--", value]);
      expect((await call("list")).result.code).toBe(value);
      if (name === "config.json") expect(JSON.parse(text())).toEqual({ "api.code": value });
    }
  },
);

test.each([
  ["limit: 5\n", "set limit soon", /Invalid value "soon" for --limit/],
  ["limit: 5\n", "set limit 1 2", /takes one value/],
  ["limit: 5\n", "set pairs 3", /must be even/],
  ["limit: 5\n", "set tags", /Missing <value>/],
  ["limit: 5\n", "set limit --empty", /cannot be empty/],
  ["limit: 5\n", "set tags a --empty", /takes no value/],
  ["limit: 5\n", "get limt", /Unknown key "limt"/],
  ["limit: 5\n", "set limt 1", /Unknown key "limt"/],
  ["limit: 5\n", "unset limt", /Unknown key "limt"/],
  ["limit: 5\n", "set version 2", /reserved/],
  ["limit: 5\n", "set profile work", /no profile "work"/],
  ["limit: 5\n", "unset limit --profile work", /no profile "work"/],
  ["limit: [5\n", "set limit 1", /Cannot use the config file/],
  ["limit: {a: 1}\n", "set limit 1", /other keys stand under/],
  ["limit: &n 5\npairs: *n\n", "set limit 1", /line 1: .*anchor/],
  ["profiles:\n  a: &a {limit: 1}\n  b: *a\n", "unset limit --profile b", /anchor/],
])("in %j, config %s is refused", async (before, line, pattern) => {
  const { call, text } = user(before);
  expect((await call(`config ${line}`)).error.message).toMatch(pattern);
  expect(text()).toBe(before);
});

test("a dry run, a read-only run and an unset with nothing to do make no file", async () => {
  const { call, HOME } = user();
  expect((await call("config set pairs 4 --dry-run --profile a")).result.plan).toMatchObject({
    value: 4,
    createsProfile: true,
  });
  expect((await call("config set limit 4", { SHOP_READ_ONLY: "1" })).error.code).toBe("read_only");
  expect((await call("config unset limit")).result.changed).toBe(false);
  expect(readdirSync(HOME)).toEqual([]);
});

test("a new file is private, and a secret is stored and never shown", async () => {
  const { run, file, text } = user();
  const runs = [
    await run("config set key hunter2 --json"),
    await run("config get key"),
    await run("config set key=hunter2"),
  ];
  expect([text(), statSync(file).mode & 0o777]).toEqual(["key: hunter2\n", 0o600]);
  expect(JSON.stringify(runs)).not.toContain("hunter2");
});

test("a link, the mode and the encoding stay", async () => {
  const utf16 = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");
  const { HOME, file, call } = user(utf16("# é\r\nlimit: 1\r\n"));
  chmodSync(file, 0o640);
  symlinkSync(file, join(HOME, "link.yaml"));
  await call("config set limit 2 --config ~/link.yaml");
  expect(readFileSync(file)).toEqual(utf16("# é\r\nlimit: 2\r\n"));
  expect([lstatSync(join(HOME, "link.yaml")).isSymbolicLink(), statSync(file).mode & 0o777]).toEqual([true, 0o640]);
});

test.each([
  ["UTF-8", (text) => Buffer.from(`\uFEFF${text}`)],
  ["big-endian UTF-16", (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16()],
])("%s with a byte order mark stays so", async (_, encode) => {
  const { file, call } = user(encode("# é\nlimit: 1\n"));
  await call("config set limit 2");
  expect(readFileSync(file)).toEqual(encode("# é\nlimit: 2\n"));
});

test("an edit is refused if the file would be too large to read afterwards", async () => {
  const before = `# ${"x".repeat(2 ** 20 - 4)}\n`;
  const { call, text } = user(before);
  expect((await call("config set limit 1")).error.message).toContain("would be larger than 1 MiB");
  expect(text() === before).toBe(true);
});

test("config unset says what it did, and where the key is still set", async () => {
  const { run, file } = user("limit: 1\nprofiles: {a: {limit: 2}, b: {limit: 3}}\n");
  const stillSet = "It is still set for: --top-level, --profile b\n";
  const unset = async () => (await run("config unset limit --profile a")).stdout;
  expect(await unset()).toBe(`Removed limit from ${file} (profile a)\n${stillSet}`);
  expect(await unset()).toBe(`limit was not set in ${file} (profile a)\n${stillSet}`);
});

test("config get tells the chosen profile, and reads a named file", async () => {
  const { run, call } = user("profile: a\nprofiles: {a: }\n");
  const other = join(scratch({ "other.yaml": "limit: 7\n" }), "other.yaml");
  expect((await run("config get profile")).stdout).toBe("a\n");
  expect((await call(`config get profile --config ${other}`)).result).toMatchObject({ value: null, source: "not set" });
  expect((await call(`config get limit --config ${other}`)).result.value).toBe(7);
});

test("keys under profile choose no profile, so config set makes none of them", async () => {
  const { call, text } = user("profile:\n  work:\n");
  await call("config set limit 9");
  expect([text(), (await call("config get profile")).result.value]).toEqual(["profile:\n  work:\nlimit: 9\n", null]);
  expect((await call("list")).error.message).toContain('is not under "profiles"');
});

test("keys are completed", async () => {
  const { stdout } = await user().run(["__complete", "--", "fish", "shop config set l"]);
  expect(stdout.trimEnd().split("\n").slice(1).sort()).toEqual(["labels", "limit", "loud"]);
});

test("config get gives the file's value or the default, even a bad one", async () => {
  const { run, call } = user("stray: 1\ntags: a,b\npairs: 3\nprofiles: {a: {limit: 3}}");
  expect((await run("config get limit --profile a", { LIMIT: "4" })).stdout).toBe("3\n");
  expect((await call("config get limit")).result).toEqual({ key: "limit", value: 20, source: "the default" });
  expect((await call("config get tags")).result.value).toEqual(["a", "b"]);
  expect((await call("config get loud")).result).toMatchObject({ value: null, source: "not set" });
  expect(await call("config get pairs")).toMatchObject({
    result: { value: "3" },
    warnings: [{ code: "invalid_value" }],
  });
});

test("a required global flag still comes from the file", async () => {
  const tool = { ...cli, globalFlags: { url: { type: "string", required: true, config: "url" } } };
  expect((await user("url: a\n", "config.yaml", tool).call("config set url b")).result.changed).toBe(true);
});

test("twelve processes that set a key at once all land", async () => {
  const cwd = project({
    "t.js": `import { config } from "@rungrad/config"; import { runMain } from "@rungrad/core";
      const globalFlags = { limit: { type: "integer", config: "limit" } };
      runMain({ name: "t", version: "1", about: "", globalFlags, plugins: [config()], commands: [] });`,
  });
  const numbers = [...Array(12).keys()];
  const set = (n) =>
    runNode(["t.js", "config", "set", "limit", `${n}`, "--profile", `p${n}`, "--config", "c.json"], { cwd });
  await Promise.all(numbers.map(set));
  const { profiles } = JSON.parse(readFileSync(join(cwd, "c.json"), "utf8"));
  expect(profiles).toEqual(Object.fromEntries(numbers.map((n) => [`p${n}`, { limit: n }])));
});
