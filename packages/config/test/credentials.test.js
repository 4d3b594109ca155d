import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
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
  expect([existsSync(file), (await call(["auth", "logout"])).result]).toEqual([false, { removed: null }]);
});

test("login reads a file as editors save it, and tightens the mode of what it replaces", async () => {
  const { call, file, HOME } = user({ token: "\uFEFFabcdefg\r\n", ".config/shop/credentials.json": "damaged" });
  await call(["auth", "login", "--from-file", join(HOME, "token")]);
  expect([(await call(["me"])).result[0], statSync(file).mode & 0o777]).toEqual([7, 0o600]);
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
  ['{"version":2,"token":"hunter2"}', "newer release"],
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
