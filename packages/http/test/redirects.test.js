import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { against, serve, TOKEN } from "./support.js";

const redirect =
  (status, location) =>
  ({ count }) =>
    count === 1 ? { status, headers: { location } } : {};
const post = (client) => client.post("a/x", { body: { a: 1 } });

test.each([
  [307, "POST", '{"a":1}'],
  [308, "POST", '{"a":1}'],
  [303, "GET", ""],
])("a POST goes on after a %i as %s", async (status, method, text) => {
  const { seen } = await against(redirect(status, "../y"), post);
  expect(seen[1]).toMatchObject({ method, text, url: "/v1/y", headers: { authorization: `Bearer ${TOKEN}` } });
});

test.each([301, 302])("a write is not turned into a GET by a %i", async (status) => {
  const { error, seen } = await against(redirect(status, "/y"), post);
  expect([error.code, seen.length]).toEqual(["upstream", 1]);
});

test("a write stays made when the place that a 303 names is missing", async () => {
  const { error } = await against(
    ({ count }) => ({ status: count === 1 ? 303 : 404, headers: { location: "y" } }),
    post,
  );
  expect(error.details).toMatchObject({ status: 404, applied: true });
});

test("a stream is not sent empty after a 307", async () => {
  const { error, seen } = await against(redirect(307, "y"), (client) => client.put("x", { body: Readable.from("a") }));
  expect([error.message, seen.length]).toEqual([expect.stringContaining("cannot be sent twice"), 1]);
});

test.each(["bearer", { header: "X-Key" }, { query: "key" }, { cookie: "key" }])(
  "another origin gets nothing of %j, nor a header that may be a key",
  async (authorize) => {
    const other = await serve();
    const options = { authorize, headers: { "x-tenant": "private" } };
    const work = (client) => client.get("x", { headers: { cookie: "private", range: "bytes=0-" } });
    await against(redirect(302, `${other.url}/y`), work, { options });
    expect(other.seen[0].headers.range).toBe("bytes=0-");
    expect(JSON.stringify(other.seen)).not.toMatch(/tok-|private/);
  },
);

test("a location in raw UTF-8 is followed as it was meant", async () => {
  const { seen } = await against(redirect(301, Buffer.from("/é").toString("latin1")), (client) => client.get("x"));
  expect(seen[1].url).toBe("/%C3%A9");
});

test.each([
  ["again", "more than 10 times"],
  ["ftp://127.0.0.1/x", "not a plain HTTP URL"],
  ["http://[", "not a plain HTTP URL"],
])("redirects to %s are an error", async (location, words) => {
  const { error } = await against(
    () => ({ status: 302, headers: { location } }),
    (client) => client.get("x"),
  );
  expect(error).toMatchObject({ code: "upstream", message: expect.stringContaining(words) });
});
