import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { serve } from "../../../test/support/loopback.js";
import { runNode, runtime } from "../../../test/support/process.js";
import { bin, startApi, user, WRITTEN_NUMBERS } from "./support.js";

test("the same commands work over HTTP, page by page, and leave the local store alone", async () => {
  const url = await startApi();
  for (let index = 0; index < 220; index++)
    await fetch(`${url}/items`, { method: "POST", body: `{"name":"n${index}"}` });
  const { call, names, env } = user({}, { RGREF_API_URL: url, RGREF_TOKEN: "token-123" });
  await call("item", "create", "last");
  await call("item", "delete", "n150", "--confirm");
  const { result, meta } = await call("item", "list", "--include-meta");
  expect([result.length, result.at(-1).name]).toEqual([223, "last"]);
  expect(meta).toEqual({ requests: 3, requestIds: Array(3).fill(expect.stringMatching(/^req-/)), status: 200 });
  expect([await names("--limit", "2"), (await call("whoami")).result.user]).toEqual([["alpha", "dup"], "demo"]);
  expect(readdirSync(env.HOME)).toEqual([]);
});

test.each([
  [401, "unauthenticated", {}],
  [403, "forbidden", {}],
  [429, "rate_limited", { retryAfterSeconds: 30 }],
  [500, "upstream", {}],
])("HTTP %i is %s", async (status, code, details) => {
  const url = await startApi("--fail", `${status}`);
  expect((await user().call("item", "list", "--api-url", url)).error).toMatchObject({
    code,
    details: { status, ...details },
  });
});

test.each([
  [() => {}, "network", "did not answer within 0.5 s"],
  [(request) => request.socket.destroy(), "network", "gave no answer"],
  [(_, response) => response.end("<html>"), "upstream", 'no list at "items"'],
  [(_, response) => response.end('{"items":[{"id":1}]}'), "upstream", "not as the rgref API does"],
  [(_, response) => response.end('{"items":[],"total":1,"next":"again"}'), "upstream", "circle"],
])("misbehaving server %# is reported", async (listener, code, words) => {
  const timeout = words.includes("within") ? "0.5" : "30";
  const { error } = await user().call("item", "list", "--timeout", timeout, "--api-url", await serve(listener));
  expect(error).toMatchObject({ code, message: expect.stringContaining(words) });
});

test("a credential that the server echoes is not printed", async () => {
  const url = await serve((request, response) => response.end(JSON.stringify({ user: request.headers.authorization })));
  expect((await user({}, { RGREF_TOKEN: "token-123" }).call("whoami", "--api-url", url)).result.user).toBe(
    "Bearer [redacted]",
  );
});

test.each(["", "localhost:1", "http://me:pw@127.0.0.1"])("%j is no API URL", async (url) => {
  expect((await user().call("item", "list", "--api-url", url)).error.code).toBe("usage");
});

test.each([
  ["the headers", () => {}],
  ["the body", (_, response) => response.write('{"items":[')],
])("--timeout fires while waiting for %s, with garbage being collected", async (_, listener) => {
  const exposeGc = runtime === "deno" ? "--v8-flags=--expose-gc" : "--expose-gc";
  const collect = [exposeGc, "--import", "data:text/javascript,setInterval(gc, 50).unref()"];
  const argv = [...collect, bin("rgref"), "item", "list", "--timeout", "1", "--api-url", await serve(listener)];
  expect((await runNode(argv, { env: user().env })).stderr).toContain("answer within 1 s");
});

test("no number from the server is rounded, and __proto__ is a key like any other", async () => {
  const item = `{"id":"a","name":"a","createdAt":"","n":[${WRITTEN_NUMBERS}],"__proto__":{"x":1}}`;
  const url = await serve((_, response) => response.end(`{"items":[${item}],"total":1.0,"next":null}`));
  expect((await user().run("item", "list", "--api-url", url, "--json")).stdout).toContain(
    '"n":[9007199254740993,"0.1234567890123456789012","1e400",1,1000,0,6.02e+23,"1e-400",0,0.05,12345678901234567890],"__proto__":{"x":1}',
  );
});

test.each([301, 302, 303, 307, 308])(
  "the stored credential follows a %i only within its own origin",
  async (status) => {
    const seen = [];
    const server = (next) =>
      serve((request, response) => {
        seen.push(request.headers.authorization);
        const location = next(request.url);
        response.writeHead(location ? status : 200, location && { location }).end('{"user":"me"}');
      });
    const other = await server(() => undefined);
    const own = await server((path) => (path === "/me" ? "/moved" : `${other}/me`));
    const { call } = user({}, { SECRET: "token-123" });
    await call("auth", "login", "--from-env", "SECRET", "--api-url", own);
    seen.length = 0;
    await call("whoami", "--api-url", own);
    expect((await call("whoami", "--api-url", other)).error.code).toBe("unauthenticated");
    expect(seen).toEqual(["Bearer token-123", "Bearer token-123", undefined]);
  },
);

test("login stores only a token that the API accepts", async () => {
  const url = await serve(({ headers }, response) =>
    response.writeHead(headers.authorization === "Bearer good-token" ? 200 : 401).end('{"user":"ada"}'),
  );
  const { call } = user({}, { GOOD: "good-token", BAD: "bad-token" });
  const login = (variable) => call("auth", "login", "--from-env", variable, "--api-url", url);
  expect((await login("GOOD")).result.account).toBe("ada");
  expect((await login("BAD")).error.code).toBe("unauthenticated");
  expect((await call("whoami", "--api-url", url)).result.user).toBe("ada");
});
