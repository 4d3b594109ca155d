import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { config, credentials } from "@rungrad/config";
import { auditCli, runCli } from "@rungrad/testing";
import { expect, test } from "vitest";
import { scratch } from "../../../test/support/scratch.js";

const me = { name: "me", summary: "Me", requiresAuth: true, run: ({ token }) => [token.length, token] };
const cli = {
  name: "shop",
  version: "1",
  about: "",
  auth: { env: "TOKEN" },
  plugins: [config(), credentials()],
  commands: [me],
};

function user(files, tool = cli) {
  const HOME = scratch(files);
  const call = async (argv, env) => (await runCli(tool, [...argv, "--json"], { env: { HOME, ...env } })).envelope;
  return { HOME, call, file: join(HOME, ".config/shop/credentials.json") };
}

test("login stores a private file, the variable still wins, and logout removes it", async () => {
  const { call, file, HOME } = user();
  expect((await call(["auth", "status"])).error).toMatchObject({
    code: "unauthenticated",
    hint: expect.stringContaining("shop auth login"),
  });
  await call(["auth", "login"], { TOKEN: "stored" });
  expect(JSON.parse(readFileSync(file, "utf8"))).toEqual({ version: 1, token: "stored" });
  expect([statSync(file).mode & 0o777, readdirSync(join(HOME, ".config/shop"))]).toEqual([0o600, ["credentials.json"]]);
  expect((await call(["me"])).result).toEqual([6, "[redacted]"]);
  expect((await call(["auth", "status"], { TOKEN: "from-env" })).result.source).toBe("the variable TOKEN");
  await call(["auth", "logout"]);
  expect([existsSync(file), (await call(["auth", "logout"])).result]).toEqual([
    false,
    { removed: null, copies: [], remaining: [] },
  ]);
});

test("login reads a file as editors save it, and tightens the mode of what it replaces", async () => {
  const { call, file, HOME } = user({ token: "\uFEFFabcdefg\r\n", ".config/shop/credentials.json": "damaged" });
  await call(["auth", "login", "--from-file", join(HOME, "token")]);
  expect([(await call(["me"])).result[0], statSync(file).mode & 0o777]).toEqual([7, 0o600]);
});

test.each([
  ["abcdefg\n", 7],
  ["\uFEFFTOKEN=abcde\r\n", 5],
  ["", "unauthenticated"],
])("login takes %j from stdin", async (stdin, outcome) => {
  const { call, HOME } = user();
  const { exitCode } = await runCli(cli, ["auth", "login", "--from-file", "-"], { env: { HOME }, stdin });
  const { result, error } = await call(["me"]);
  expect([exitCode, result?.[0] ?? error.code]).toEqual([stdin ? 0 : 2, outcome]);
});

test("each profile has its own credential", async () => {
  const { call } = user({ ".config/shop/config.yaml": "profiles: {../work: {}}" });
  await call(["auth", "login", "--profile", "../work", "--from-env", "OTHER"], { OTHER: "working" });
  expect((await call(["auth", "status", "--profile", "../work"])).result.source).toMatch(
    /shop.credentials\...%2Fwork\.json$/,
  );
  expect((await call(["me"])).error.code).toBe("unauthenticated");
});

test.each([
  [[], {}, "usage"],
  [["--from-env", "hunter2"], {}, "usage"],
  [[], { TOKEN: "hunter2\nmore" }, "usage"],
  [["--from-file", "/nowhere/token"], {}, "usage"],
  [[], { TOKEN: "hunter2", SHOP_READ_ONLY: "1" }, "read_only"],
  [["--dry-run"], { TOKEN: "hunter2" }, undefined],
])("login with %j and %j stores and shows nothing", async (argv, env, code) => {
  const { call, HOME } = user();
  const envelope = await call(["auth", "login", ...argv], env);
  expect([envelope.error?.code, readdirSync(HOME)]).toEqual([code, []]);
  expect(JSON.stringify(envelope)).not.toContain("hunter2");
});

test.each([
  ['{"version":1,"token":"hunter2', "is damaged"],
  ['{"version":3,"token":"hunter2"}', "newer release"],
  ['{"version":2,"server":null,"token":"hunter2"}', "is damaged"],
])("an unreadable file is reported and not quoted: %s", async (content, words) => {
  const { error } = await user({ ".config/shop/credentials.json": content }).call(["me"]);
  expect([error.message.includes(words), error.message.includes("hunter2")]).toEqual([true, false]);
});

test("version 1 of the file opens, with or without the config plugin", async () => {
  const tool = { ...cli, plugins: [credentials()] };
  const { call } = user({ ".config/shop/credentials.json": '{\n  "version": 1,\n  "token": "abcde"\n}\n' }, tool);
  expect((await call(["me"])).result[0]).toBe(5);
  await auditCli(tool);
});

test.each([
  ["a folder", (file) => mkdirSync(file), "is a folder"],
  ["a link to nothing", (file) => symlinkSync("gone", file), "is a link that leads to nothing"],
])("%s in place of the file is reported", async (_, make, words) => {
  const { call, file } = user();
  mkdirSync(dirname(file), { recursive: true });
  make(file);
  expect((await call(["me"])).error).toMatchObject({
    code: "unauthenticated",
    message: expect.stringContaining(words),
  });
});

test("login writes through a link, and logout removes its target and what killed writes left", async () => {
  const { call, file, HOME } = user({ "vault/token.json.17": "old", ".config/shop/credentials.json.4242": "old" });
  symlinkSync("../../vault/token.json", file);
  await call(["auth", "login"], { TOKEN: "stored" });
  expect(readFileSync(join(HOME, "vault/token.json"), "utf8")).toContain("stored");
  expect((await call(["auth", "logout"])).result.copies).toHaveLength(3);
  expect([readdirSync(join(HOME, "vault")), readdirSync(dirname(file))]).toEqual([[], []]);
});

async function loginFrom(content) {
  const { call, file } = user({ token: content });
  const { error } = await call(["auth", "login", "--from-file=~/token"]);
  return error ?? JSON.parse(readFileSync(file, "utf8")).token;
}

const WRAPPINGS = [
  "%s",
  "\uFEFF\r\n  %s \r\n\r\n",
  "# mine\r%s\r",
  "// mine\n%s # until May\n#old\n",
  '"%s"',
  "'%s' # mine",
  "“%s”",
  "TOKEN=%s",
  '"TOKEN=%s" ',
  "api_key=%s",
  "GH_PAT=%s",
  "anything = %s",
  'anything="%s"',
  "export X='%s'",
  '$env:X = "%s"',
  "URL=https://example.com\nTOKEN=%s\n",
  "token: %s",
  "Bearer %s",
  'TOKEN="bearer %s"',
  "Authorization: Bearer %s",
  '{ "version": 1, "token": "%s" }',
];

test.each(["hunter2", "aHVudGVyMg==", "aHVudGVyMjM=", "MFRGG===", "user:pa#ss", `${"Ab_3".repeat(20)}=A1B2`])(
  "the token %s is found whatever is around it in its file",
  async (token) => {
    const texts = WRAPPINGS.map((wrapping) => wrapping.replace("%s", token));
    const utf16 = Buffer.from(`\uFEFF${token}\r\n`, "utf16le");
    for (const content of [...texts, utf16, Buffer.from(utf16).swap16()]) {
      expect(await loginFrom(content), String(content)).toBe(token);
    }
  },
);

test.each([
  ["", "is empty"],
  ["#hunter2", "only comments"],
  ["hunter2\nhunter3", "more than one line"],
  ["TOKEN=", "no value"],
  ["TOKEN= # hunter2", "no value"],
  ["abc=hunter2", "part of the token"],
  ['"hunter2', "without its pair"],
  ['TOKEN="hunter2";', "after the closing quote"],
  ["TOKEN=$(pass hunter2)", "only a shell"],
  ["my hunter2", "more than one word"],
  ["\u200Bhunter2", "invisible"],
  ['{"key":"hunter2"}', "JSON"],
  [Buffer.from("hunter2", "utf16le"), "not UTF-8"],
])("unclear token file %# is refused with the cause, and not quoted", async (content, words) => {
  const error = await loginFrom(content);
  expect(error).toMatchObject({ code: "usage", message: expect.stringContaining(words) });
  expect(JSON.stringify(error)).not.toContain("hunter2");
});

test("a login under a new profile adds that profile, and leaves the rest of the file alone", async () => {
  const { call, HOME } = user({ ".config/shop/config.yaml": "# mine\n" });
  await call(["auth", "login", "--profile", "work"], { TOKEN: "stored" });
  expect(readFileSync(join(HOME, ".config/shop/config.yaml"), "utf8")).toBe("# mine\nprofiles:\n  work:\n");
  expect((await call(["me", "--profile", "work"])).result[0]).toBe(6);
  expect((await call(["me"])).error.code).toBe("unauthenticated");
});

test("a token that is blank, or that verify answers with false, is not stored", async () => {
  const { call, file } = user({}, { ...cli, plugins: [credentials({ verify: () => false })] });
  expect((await call(["auth", "login"], { TOKEN: " " })).error.message).toContain("is empty");
  expect((await call(["auth", "login"], { TOKEN: "wrong" })).error.message).toContain("was refused");
  expect(existsSync(file)).toBe(false);
});

test("logout says that the variable still supplies a credential", async () => {
  const { stderr } = await runCli(cli, ["auth", "logout"], { env: { HOME: scratch(), TOKEN: "from-env" } });
  expect(stderr).toContain("TOKEN is still set");
});

test("without a home folder, a login says which variable to set", async () => {
  const { envelope } = await runCli(cli, ["auth", "login", "--json"], { env: { TOKEN: "stored" } });
  expect(envelope.error).toMatchObject({ code: "no_home", hint: "Set HOME or XDG_CONFIG_HOME." });
});

async function vaultUser() {
  const entries = new Map();
  const vault = {
    name: "vault",
    get: (_, entry) => entries.get(entry),
    set: (_, entry, secret) => entries.set(entry, secret),
    delete: (_, entry) => entries.delete(entry),
  };
  const store = ({ env }) => (env.NO_VAULT ? undefined : vault);
  const { call } = user({}, { ...cli, plugins: [credentials({ store })] });
  await call(["auth", "login"], { TOKEN: "stored" });
  return { call, entries };
}

test("a token that has gone from its store is reported, and a new login mends that", async () => {
  const { call, entries } = await vaultUser();
  entries.clear();
  expect((await call(["me"])).error.message).toContain("in the vault, where it is gone or damaged");
  await call(["auth", "login"], { TOKEN: "another" });
  expect((await call(["me"])).result[0]).toBe(7);
});

test("a logout that cannot reach the store warns of what stays there", async () => {
  const { call, entries } = await vaultUser();
  const { warnings } = await call(["auth", "logout"], { NO_VAULT: "1" });
  expect(warnings).toEqual([{ code: "left_in_store", message: expect.stringContaining([...entries.keys()][0]) }]);
});
