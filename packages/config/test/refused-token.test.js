import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../../../test/support/scratch.js";
import { loginServer } from "./support/login-server.js";
import { shopper } from "./support/shopper.js";

/** A user whose access token the server has ended early. */
async function refused({ givesExpiry = true, hasStore = false } = {}) {
  const user = await shopper(hasStore ? { VAULT: join(scratch(), "vault") } : {});
  if (!givesExpiry) user.server.hooks.after = ({ body }) => delete body.expires_in;
  await user.browse();
  await user.server.endAccessTokens();
  return user;
}

/** Has the API answer every request by `answer`, and gives the list of those requests. */
function answerApi({ hooks }, answer) {
  const asked = [];
  hooks.any = async (context) => {
    if (context.path !== "/me") return true;
    asked.push(context.method);
    context.status = 401;
    await answer?.(context);
    return false;
  };
  return asked;
}

test.each([{}, { givesExpiry: false }, { givesExpiry: false, hasStore: true }])(
  "20 runs that are refused at once share one refresh: %j",
  async (setup) => {
    const { server, call } = await refused(setup);
    const { promise: allHaveAsked, resolve } = deferred();
    const asked = answerApi(server, () => {
      if (asked.length < 20) return allHaveAsked;
      server.hooks.any = undefined;
      resolve();
    });
    const runs = await Promise.all(Array.from({ length: 20 }, () => call("me")));
    expect([runs.map(({ result, error }) => result ?? error), server.refreshes()]).toEqual([Array(20).fill("ada"), 1]);
    await server.endAccessTokens();
    expect([(await call("me")).result, server.refreshes()]).toEqual(["ada", 2]);
  },
);

function deferred() {
  let resolve;
  const promise = new Promise((given) => (resolve = given));
  return { promise, resolve };
}

test("20 calls of one run share one refresh, and a later call sends the new token at once", async () => {
  const { server, call } = await refused({ givesExpiry: false });
  const { result, meta } = await call("crowd --include-meta");
  expect([result, meta.requests, server.refreshes()]).toEqual([Array(21).fill("ada"), 41, 1]);
});

test("a write is sent again", async () => {
  const { server, call } = await refused();
  expect([(await call("post")).result, server.refreshes()]).toEqual(["ada", 1]);
});

test("a stream is not sent again, and the next run has a good token", async () => {
  const { server, call } = await refused();
  const { error, meta } = await call("post --stream --include-meta");
  expect([error.code, error.hint, meta.requests]).toEqual(["unauthenticated", expect.stringContaining("renewed"), 1]);
  expect([(await call("post --stream")).result, server.refreshes()]).toEqual(["ada", 1]);
});

test("a second 401 ends the call", async () => {
  const { server, call } = await refused();
  const asked = answerApi(server);
  const { error } = await call("me");
  expect([error.details.status, asked.length, server.refreshes()]).toEqual([401, 2, 1]);
});

test("a token from the variable is not renewed, even if it is the stored one", async () => {
  const { server, call, start } = await refused();
  const SHOP_TOKEN = (await start("auth token").done).stdout;
  expect([(await call("me", { SHOP_TOKEN })).error.details.status, server.refreshes()]).toEqual([401, 0]);
});

test("a 401 from another origin renews nothing", async () => {
  const [{ server, call }, other] = await Promise.all([refused(), loginServer()]);
  answerApi(server, (context) => context.redirect(`${other.url}/me`));
  const asked = answerApi(other);
  expect([(await call("me")).error.details.status, asked.length, server.refreshes()]).toEqual([401, 1, 0]);
});

test("after a logout the call is not sent again without a credential", async () => {
  const { server, call } = await refused();
  const asked = answerApi(server, () => call("auth logout"));
  expect([(await call("post")).error.details.status, asked]).toEqual([401, ["POST"]]);
});

test("a refresh that fails gives its own error, and says that a write before it was accepted", async () => {
  const { server, call } = await refused();
  answerApi(server, (context) => {
    if (context.method === "POST") Object.assign(context, { status: 303 }).redirect("/me");
  });
  server.hooks.before = (context) => {
    Object.assign(context, { status: 400, body: { error: "invalid_grant" } });
    return false;
  };
  expect((await call("post")).error).toMatchObject({ hint: "Log in again.", details: { applied: true } });
});
