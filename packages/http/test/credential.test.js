import { runCli } from "@rungrad/testing";
import { expect, test } from "vitest";
import { api } from "../dist/index.js";
import { against, all, serve, TOKEN, tool } from "./support.js";

const get = (client) => client.get("x");
const echo = ({ request: { headers, url } }) => ({ body: { headers, url } });
const base64 = (text) => Buffer.from(text).toString("base64");
const signed = (token) => ({ headers: { authorization: `Signed ${base64(token)}` } });

test.each([
  [undefined, { headers: { authorization: `Bearer ${TOKEN}` } }],
  ["basic", { headers: { authorization: `Basic ${base64(`${TOKEN}:`)}` } }],
  [{ header: "Authorization", prefix: "token " }, { headers: { authorization: `token ${TOKEN}` } }],
  [{ query: "key" }, { url: `/v1/x?key=${TOKEN}` }],
  [{ cookie: "key" }, { headers: { cookie: `key=${TOKEN}` } }],
  [signed, { headers: signed(TOKEN).headers }],
])("%j sends the credential, and neither an echo nor the trace shows it", async (authorize, sent) => {
  const { seen, stdout, stderr } = await against(echo, get, { options: { authorize }, argv: ["--trace"] });
  expect(seen).toMatchObject([sent]);
  expect(stderr).toMatch(/^> GET http.*^< 200 after \d+ ms/ms);
  expect(stdout + stderr).not.toMatch(new RegExp(`${TOKEN}|${base64(TOKEN).slice(0, 20)}`));
});

test.each([
  ["ada:hunter-2000", "ada x hunter-2000", "ada x [redacted]"],
  [`${TOKEN}:x`, `ada x ${TOKEN}`, "ada x [redacted]"],
])("of the basic credential %s, the secret half is one", async (token, text, shown) => {
  const setup = { options: { authorize: "basic" }, env: { T_TOKEN: token } };
  expect((await against(() => ({ body: [text] }), get, setup)).result).toEqual([shown]);
});

test("the trace hides what a server hands out", async () => {
  const headers = { "set-cookie": "sid=private", location: "/y?X-Amz-Signature=private&size=2" };
  const { stderr } = await against(({ count }) => (count === 1 ? { status: 302, headers } : {}), get, {
    argv: ["--trace"],
  });
  expect(stderr).toContain("/y?X-Amz-Signature=[redacted]&size=2");
  expect(stderr).not.toContain("private");
});

test("a key in the query is sent once on each page", async () => {
  const answer = ({ count }) => ({ headers: count === 1 ? { link: "<?ids=1,2&key=old>; rel=next" } : {}, body: [] });
  const { seen } = await against(answer, (client) => all(client.items("x")), {
    options: { authorize: { query: "key" } },
  });
  expect(seen[1].url).toBe(`/v1/x?ids=1,2&key=${TOKEN}`);
});

test("another server gets the credential only if the call trusts it", async () => {
  const { url, seen } = await serve();
  await against(echo, async (client) => {
    await client.get(`${url}/x`);
    await client.get("x", { server: url });
    await client.get("x", { server: url, trustServer: true, authorize: false });
    await client.get("x", { server: url, trustServer: true });
  });
  expect(seen.map(({ headers }) => headers.authorization)).toEqual([
    undefined,
    undefined,
    undefined,
    `Bearer ${TOKEN}`,
  ]);
});

test("plain HTTP off loopback gets the credential only when the user's URL says so", async () => {
  // The test's own server plays the proxy, so the name is never looked up.
  const { url, seen } = await serve();
  const setup = { options: { baseUrl: "http://api.invalid" }, env: { HTTP_PROXY: url } };
  expect((await against(echo, get, setup)).error.message).toContain("not encrypted");
  await against(echo, get, { ...setup, argv: ["--api-url", "http://api.invalid"] });
  expect(seen).toMatchObject([{ url: "http://api.invalid/x", headers: { authorization: `Bearer ${TOKEN}` } }]);
});

test("a token that goes stale in the middle of a list is asked for again", async () => {
  const { url, seen } = await serve(({ count }) => ({
    headers: count === 1 ? { link: "<?p=2>; rel=next" } : {},
    body: [],
  }));
  const cli = tool({ output: "items", run: async ({ use }) => (await use(api)).items("x") }, { baseUrl: url });
  cli.plugins.push({
    name: "login",
    credential: () => ({ token: `token-${seen.length}`, source: "test", staleAt: 0 }),
  });
  await runCli(cli, ["go"]);
  expect(seen.map(({ headers }) => headers.authorization)).toEqual(["Bearer token-0", "Bearer token-1"]);
});
