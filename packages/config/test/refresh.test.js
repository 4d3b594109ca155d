import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { loginServer } from "./support/login-server.js";
import { shopper } from "./support/shopper.js";

async function expired(env) {
  const user = await shopper(env);
  await user.browse();
  user.age();
  return user;
}

/** Runs `act` at the next request to the token endpoint, and settles when that has been done. */
function atNextRequest({ hooks }, when, act) {
  return new Promise((resolve) => {
    hooks[when] = async (context) => {
      hooks[when] = undefined;
      const verdict = await act(context);
      resolve();
      return verdict;
    };
  });
}

/** The server has ended the login if it saw a refresh token twice. */
async function expectRefreshable({ age, call }) {
  age();
  expect((await call("me")).result).toBe("ada");
}

test("20 read-only runs that start at once share one refresh", async () => {
  const user = await expired();
  const runs = await Promise.all(Array.from({ length: 20 }, () => user.call("me", { SHOP_READ_ONLY: "1" })));
  expect([runs.map(({ result, error }) => result ?? error), user.server.refreshes()]).toEqual([
    Array(20).fill("ada"),
    1,
  ]);
  await expectRefreshable(user);
});

test("a run that is killed before the server acts is passed by the next", async () => {
  const user = await expired();
  const run = user.start("me");
  await atNextRequest(user.server, "before", () => (run.child.kill("SIGKILL"), false));
  expect((await user.call("me")).result).toBe("ada");
});

test("a run that is killed with the answer on its way leaves a clear error", async () => {
  const user = await expired();
  const run = user.start("me");
  await atNextRequest(user.server, "after", () => run.child.kill("SIGKILL") && run.done);
  expect((await user.call("me")).error).toMatchObject({ code: "unauthenticated", hint: "Log in again." });
});

test("a paused run is waited for, and its answer is kept though its timeout has passed", async () => {
  const user = await expired();
  const paused = user.start("me --json --timeout 2");
  await atNextRequest(user.server, "after", () => paused.child.kill("SIGSTOP"));
  const waiting = user.start("me --json");
  await waiting.printed(/Waiting for process/);
  paused.child.kill("SIGCONT");
  const runs = await Promise.all([paused, waiting].map(user.ended));
  expect([runs.map(({ result, error }) => result ?? error), user.server.refreshes()]).toEqual([["ada", "ada"], 1]);
  await expectRefreshable(user);
});

test.each([
  ["SIGINT", {}],
  ["SIGTERM", { PLAIN: "1" }],
])("%s between the server's answer and the write loses nothing", async (signal, env) => {
  const user = await expired(env);
  const run = user.start("me --json");
  await atNextRequest(user.server, "after", () => run.child.kill(signal) && sleep(200));
  expect((await user.ended(run)).error.code).toBe("interrupted");
  await expectRefreshable(user);
});

test("a run that outlasts its token goes on with a new one", async () => {
  const user = await shopper();
  await user.browse();
  expect([(await user.call("long")).result, user.server.refreshes()]).toEqual([{ user: "ada", isNew: true }, 1]);
});

test("a refresh that failed once is tried again by the same run's next call", async () => {
  const user = await expired();
  atNextRequest(user.server, "before", () => false);
  expect((await user.call("crowd")).result).toEqual([...Array(20).fill("upstream"), "ada"]);
});

test("a login during a refresh stands, though no token has an expiry", async () => {
  const user = await shopper();
  user.server.hooks.after = ({ body }) => delete body.expires_in;
  await user.browse();
  await user.server.endAccessTokens();
  const run = user.start("me --json");
  await atNextRequest(user.server, "before", () => user.browse("", { user: "bob" }));
  expect([(await user.ended(run)).result, (await user.call("me")).result]).toEqual(["bob", "bob"]);
});

test("a logout during a refresh stands", async () => {
  const user = await expired();
  const run = user.start("me --json");
  await atNextRequest(user.server, "after", () => user.call("auth logout"));
  expect([(await user.ended(run)).error.code, user.files()]).toEqual(["unauthenticated", []]);
});

test("a failed refresh spares a token that is still good, quotes no secret, and can be tried again", async () => {
  const user = await shopper();
  const { refreshToken } = JSON.parse(readFileSync((await user.browse()).result.file, "utf8"));
  user.server.hooks.before = (context) => {
    Object.assign(context, { status: 400, body: { error: "server_error", error_description: `at ${refreshToken}` } });
    return false;
  };
  user.age(["refreshAt"]);
  expect(await user.call("me")).toMatchObject({ result: "ada", warnings: [{ code: "not_refreshed" }] });
  user.age();
  expect((await user.call("me")).error).toMatchObject({
    code: "upstream",
    message: expect.stringContaining("at [redacted]"),
  });
  user.server.hooks.before = undefined;
  await expectRefreshable(user);
});

test.each([{}, { PLAIN: "1" }])("a refresh token follows neither a redirect nor a new issuer: %j", async (env) => {
  const [user, other] = await Promise.all([expired(env), loginServer()]);
  expect((await user.call("me", { ISSUER: other.url })).error.code).toBe("unauthenticated");
  user.server.hooks.before = (context) => {
    context.status = 307;
    context.redirect(`${other.url}/token`);
    return false;
  };
  expect([(await user.call("me")).error.code, other.requests]).toEqual(["upstream", 0]);
});

test("an MCP server refreshes as often as it must, through a cancelled call too, and offers no auth tool", async () => {
  const user = await expired();
  const { child, done } = user.start("mcp");
  const waiting = new Map();
  createInterface(child.stdout).on("line", (line) => waiting.get(JSON.parse(line).id)?.(JSON.parse(line).result));
  const send = (message) => child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  const ask = (method, params, id = waiting.size) =>
    new Promise((resolve) => waiting.set(id, resolve) && send({ id, method, params }));
  const me = async (id) => (await ask("tools/call", { name: "me", arguments: {} }, id)).structuredContent.result;

  await ask("initialize", { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "t", version: "1" } });
  expect((await ask("tools/list", {})).tools.map(({ name }) => name)).toEqual(["me"]);
  expect([await Promise.all([me(), me(), me()]), user.server.refreshes()]).toEqual([["ada", "ada", "ada"], 1]);

  user.age();
  me("cancelled");
  const cancel = () => send({ method: "notifications/cancelled", params: { requestId: "cancelled" } });
  await atNextRequest(user.server, "after", () => cancel() && sleep(200));
  expect([await me(), user.server.refreshes()]).toEqual(["ada", 2]);
  await expectRefreshable(user);
  child.stdin.end();
  expect((await done).code).toBe(0);
});
