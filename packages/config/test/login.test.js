import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { runtime } from "../../../test/support/process.js";
import { scratch } from "../../../test/support/scratch.js";
import { approve, CLIENT_SECRET, loginServer } from "./support/login-server.js";
import { shopper } from "./support/shopper.js";

const ENDPOINTS = JSON.stringify({ token: "token", authorization: "/auth" });

test.each([{}, { PLAIN: "1", CLIENT_SECRET, ENDPOINTS }])("a browser login stores a private file: %j", async (env) => {
  const { browse, call, files, server, age } = await shopper(env);
  const { result, stderr } = await browse();
  expect(result).toMatchObject({ status: "stored", account: "ada", server: server.url });
  expect(stderr).toMatch(/code_challenge_method=S256/);
  expect([files(), statSync(result.file).mode & 0o777]).toEqual([[result.file], 0o600]);
  expect(readFileSync(result.file, "utf8")).not.toContain(CLIENT_SECRET);
  age();
  expect([(await call("me")).result, server.refreshes()]).toEqual(["ada", 1]);
});

test("$BROWSER gets the page, and a caller without the state does not end the login", async () => {
  const folder = scratch({ "b.cjs": 'require("fs").writeFileSync(process.argv[2], process.argv[3])' });
  const { start, ended } = await shopper({ BROWSER: `"${process.execPath}" ${folder}/b.cjs ${folder}/page` });
  const run = start("auth login --browser --json");
  const page = await vi.waitFor(() => new URL(readFileSync(join(folder, "page"), "utf8")), 20_000);
  expect((await fetch(`${page.searchParams.get("redirect_uri")}?code=a&state=b`)).status).toBe(400);
  await approve(page);
  expect((await ended(run)).result.account).toBe("ada");
});

test("a browser login that is refused, times out or is interrupted stores nothing", async () => {
  const { browse, call, start, ended, files } = await shopper();
  expect((await browse("", { refuses: true })).error.message).toContain("access_denied");
  expect((await call("auth login --browser --wait 0")).error.message).toContain("Nobody logged in");
  const run = start("auth login --browser --json");
  await run.printed(/open /);
  run.child.kill("SIGINT");
  expect([(await ended(run)).error.code, files()]).toEqual(["interrupted", []]);
});

test("as text, a device login waits for the approval", async () => {
  const { start, files } = await shopper();
  const run = start("auth login --device");
  const [, page, code] = await run.printed(/Open (\S+) and enter the code (\S+)\./);
  await approve(page, { code });
  expect([(await run.done).stdout, files().length]).toEqual([expect.stringContaining("credential of ada"), 1]);
});

test("under --json it returns at once, and --finish completes it in a new profile", async () => {
  const { call, server, HOME } = await shopper();
  const { result } = await call("auth login --device --profile work");
  expect([result.status, server.grants]).toEqual(["pending", []]);
  expect(readFileSync(join(HOME, ".config/shop/config.yaml"), "utf8")).toBe(
    `profiles:\n  work:\n    api-url: ${server.url}\n`,
  );

  const inProfile = (line) => call(`${line} --profile work`, { SHOP_API_URL: "" });
  const { error } = await inProfile("auth login --finish --wait 0");
  expect(error).toMatchObject({ code: "authorization_pending", details: { userCode: result.userCode } });
  await approve(result.verificationUriComplete);
  expect((await inProfile("auth login --finish")).result).toMatchObject({ account: "ada", profile: "work" });
  expect((await inProfile("me")).result).toBe("ada");
});

test("a device code goes to its own server alone, and leaves with a logout or its expiry", async () => {
  const { call, files, age } = await shopper();
  const other = await loginServer();
  await call("auth login --device");
  expect((await call(`auth login --finish --api-url ${other.url}`)).error.message).toContain("No device login");
  expect((await call("auth login --finish", { ISSUER: other.url })).error.code).toBe("unauthenticated");
  await call("auth logout");
  expect([files(), other.requests]).toEqual([[], 0]);

  await call("auth login --device");
  age();
  expect([(await call("auth login --finish")).error.message, files()]).toEqual([
    expect.stringContaining("expired"),
    [],
  ]);
});

test("a dry run and a read-only run start no login", async () => {
  const { call, files, server } = await shopper();
  expect((await call("auth login --device --dry-run --profile new")).result.plan.newProfile.name).toBe("new");
  expect((await call("auth login --browser", { SHOP_READ_ONLY: "1" })).error.code).toBe("read_only");
  expect([files(), server.requests]).toEqual([[], 0]);
});

test("verify sees the offered token and no other, and what it refuses replaces nothing", async () => {
  const { browse, call, start } = await shopper();
  await browse();
  const token = (await start("auth token").done).stdout;
  const { error } = await call("auth login --from-env BAD --profile new", { BAD: "not-a-token", SHOP_TOKEN: token });
  expect(error.code).toBe("unauthenticated");
  expect((await call("auth login --from-env GOOD", { GOOD: token, SHOP_TOKEN: "not-a-token" })).result.account).toBe(
    "ada",
  );
  expect((await call("me --profile new")).error.message).toContain('no profile "new"');
});

test("auth status lists every login, also when it fails", async () => {
  const { browse, call, server } = await shopper();
  await browse();
  await browse("--profile work", { user: "bob" });
  const stored = [
    { server: server.url, profile: null, account: "ada", kind: "oauth" },
    { server: server.url, profile: "work", account: "bob", kind: "oauth" },
  ];
  expect((await call("auth status")).result).toMatchObject({ authenticated: true, stored });
  expect(await call("auth status --api-url http://127.0.0.1:1")).toMatchObject({
    code: 1,
    error: { details: { stored } },
  });
});

test("with a store, no file holds a secret, and logout empties the store", async () => {
  const VAULT = join(scratch(), "vault");
  const { browse, call, files, age, server } = await shopper({ VAULT });
  await browse();
  age();
  expect([(await call("me")).result, server.refreshes()]).toEqual(["ada", 1]);
  await call("auth login --device");
  expect([files().length, readdirSync(VAULT).length]).toEqual([2, 2]);
  for (const file of files()) expect(readFileSync(file, "utf8")).not.toMatch(/"(token|refreshToken)"/);
  expect((await call("me", { VAULT: "" })).error.message).toContain("which this run does not use");
  await call("auth logout --all");
  expect([files(), readdirSync(VAULT)]).toEqual([[], []]);
});

test("a store that fails is an error, and no file takes its place", async () => {
  const VAULT = join(scratch(), "vault");
  const { browse, files } = await shopper({ VAULT, IS_LOCKED: "1" });
  expect([(await browse()).error.code, files(), existsSync(VAULT)]).toEqual(["store_unavailable", [], false]);
});

test.runIf(runtime === "node")("a run with a token that is still good loads nothing of the login", async () => {
  const { browse, start } = await shopper();
  await browse();
  const hook = "export const load = (url, context, next) => (process._rawDebug(url), next(url, context))";
  const register = `import { register } from "node:module"; register(${JSON.stringify(`data:text/javascript,${hook}`)})`;
  const { stderr } = await start("me", {}, ["--import", `data:text/javascript,${register}`]).done;
  const loaded = stderr.match(/(?<=config\/dist\/)\S+/g);
  expect(loaded.sort()).toEqual(["credentials-lookup.js", "index.js", "stored-token.js"]);
});
