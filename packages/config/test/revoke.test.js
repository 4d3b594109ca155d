import { readdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../../../test/support/scratch.js";
import { CLIENT_SECRET, loginServer } from "./support/login-server.js";
import { shopper } from "./support/shopper.js";

const ENDPOINTS = { token: "token", authorization: "auth" };

async function loggedIn(env) {
  const user = await shopper(env);
  const { file } = (await user.browse()).result;
  return { ...user, file, issuer: `${user.server.url}/` };
}

/** Has `act` take the place of the revocation endpoint. */
function atRevocation({ hooks }, act) {
  hooks.any = async (context) => {
    if (context.path !== "/token/revocation") return true;
    await act(context);
    return false;
  };
}

const never = () => new Promise(() => {});

test.each([
  {},
  { PLAIN: "1", CLIENT_SECRET, ENDPOINTS: JSON.stringify({ ...ENDPOINTS, revocation: "token/revocation" }) },
])("after a logout, a copy of the file cannot be refreshed: %j", async (env) => {
  const { call, files, file, issuer, age } = await loggedIn(env);
  const copy = readFileSync(file);
  const { result, warnings } = await call("auth logout");
  expect([result.revoked, warnings, files()]).toEqual([[issuer], undefined, []]);
  writeFileSync(file, copy);
  age();
  expect((await call("me")).error.details.reason).toBe("invalid_grant");
});

test("without a refresh token, the access token is revoked", async () => {
  const { server, browse, start, call } = await shopper();
  server.hooks.after = ({ body }) => delete body.refresh_token;
  await browse();
  const SHOP_TOKEN = (await start("auth token").done).stdout;
  expect((await start("auth logout").done).stdout).toContain(`Revoked the login at ${server.url}`);
  expect([(await call("me", { SHOP_TOKEN })).error.details.status, server.revocations]).toEqual([
    401,
    ["access_token"],
  ]);
});

test("a dry run names the issuer and sends nothing", async () => {
  const { server, call, files, file, issuer, age } = await loggedIn();
  age();
  const before = server.requests;
  const { plan } = (await call("auth logout --dry-run")).result;
  expect([plan.revoke, server.requests, files()]).toEqual([[issuer], before, [file]]);
});

test("--all revokes each login once, from a store or behind a link, and sends no device code", async () => {
  const VAULT = join(scratch(), "vault");
  const { server, browse, call, file, HOME } = await loggedIn({ VAULT });
  renameSync(file, join(HOME, "linked"));
  symlinkSync(join(HOME, "linked"), file);
  await browse("--profile work", { user: "bob" });
  await call("auth login --device");
  await call("auth logout --all");
  expect([server.revocations, readdirSync(VAULT)]).toEqual([["refresh_token", "refresh_token"], []]);
});

test("a server without a revocation endpoint gives no warning", async () => {
  const { call, files } = await loggedIn({ ENDPOINTS: JSON.stringify(ENDPOINTS) });
  const { result, warnings } = await call("auth logout");
  expect([result.revoked, warnings, files()]).toEqual([undefined, undefined, []]);
});

test.each([
  ["fails", {}, (context) => Object.assign(context, { status: 503 })],
  ["never answers", {}, never],
  ["never answers plain fetch", { PLAIN: "1" }, never],
])("when the server %s, the credential is removed with a warning", async (_, env, act) => {
  const { server, call, files } = await loggedIn(env);
  atRevocation(server, act);
  expect([await call("auth logout"), files()]).toMatchObject([{ code: 0, warnings: [{ code: "not_revoked" }] }, []]);
});

test("a logout that is interrupted while it revokes has removed the credential", async () => {
  const { server, start, ended, files } = await loggedIn();
  const run = start("auth logout --json");
  atRevocation(server, () => run.child.kill("SIGINT") && run.done);
  expect([(await ended(run)).error.code, files()]).toEqual(["interrupted", []]);
});

test("a token is not sent to another issuer to be revoked", async () => {
  const [{ call, files }, other] = await Promise.all([loggedIn(), loginServer()]);
  const { warnings } = await call("auth logout", { ISSUER: other.url });
  expect([warnings, other.requests, files()]).toMatchObject([[{ code: "not_revoked" }], 0, []]);
});

test("a login in a store that the run does not use is removed with a warning", async () => {
  const { call, files } = await loggedIn({ VAULT: join(scratch(), "vault") });
  const { warnings } = await call("auth logout", { VAULT: "" });
  expect([warnings.map(({ code }) => code), files()]).toEqual([["not_revoked", "left_in_store"], []]);
});
