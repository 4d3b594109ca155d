import { randomBytes } from "node:crypto";
import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { against, all, TOKEN } from "./support.js";

const get = (client) => client.get("x");
const download = async (client) => String(Buffer.concat(await all(client.bytes("x"))));
const typed = (type, body) => () => ({ headers: { "content-type": type }, body });
const encoded = (encoding, body) => () => ({ headers: { "content-encoding": encoding }, body });
const once = { options: { retries: 0 } };

test.each([
  ["application/problem+json", "1", 1],
  ["application/json", '\ufeff{"a":1}', { a: 1 }],
  ["application/json", "", null],
  ["application/json; charset=utf-16le", Buffer.from('"é"', "utf16le"), "é"],
  ["text/html", '{"a":1}', { a: 1 }],
  ["text/plain", "007", "007"],
  ["text/plain", "[info] ready", "[info] ready"],
])("%s %j is parsed", async (type, body, result) => {
  expect((await against(typed(type, body), get)).result).toEqual(result);
});

test.each([
  ["application/json", '{"a":', "not valid JSON"],
  ["application/json", Buffer.from([34, 0xff, 34]), "utf-8"],
  ["text/html", "<html>Sign in</html>", "web page"],
])("%s %j is no result", async (type, body, words) => {
  const { error } = await against(typed(type, body), get);
  expect(error).toMatchObject({ code: "upstream", message: expect.stringContaining(words) });
});

test("request gives the status and headers, and HEAD, 204 and 304 have no body", async () => {
  const answer = ({ count }) => ({
    status: [200, 204, 304][count - 1],
    headers: { etag: "a", "content-encoding": "gzip" },
  });
  const { result, seen } = await against(answer, async (client) => [
    await client.request("head", "x"),
    await client.request("DELETE", "x"),
    await client.request("GET", "x"),
  ]);
  expect(result).toMatchObject([200, 204, 304].map((status) => ({ status, headers: { etag: "a" }, body: null })));
  expect(seen[0].method).toBe("HEAD");
});

const JSON_TEXT = '{"id":9007199254740993}';

test.each([
  ["gzip", gzipSync],
  ["br", brotliCompressSync],
  ["deflate", deflateSync],
  ["deflate", deflateRawSync],
  ["gzip, br", (text) => brotliCompressSync(gzipSync(text))],
  ["UTF-8", String],
])("%s is undone, and long integers stay whole", async (encoding, compress) => {
  expect((await against(encoded(encoding, compress(JSON_TEXT)), get)).stdout).toContain(JSON_TEXT);
  expect((await against(encoded(encoding, compress(JSON_TEXT)), download)).result).toBe(JSON_TEXT);
});

test("an answer past the limit is refused, also when it is small on the wire", async () => {
  const bomb = Buffer.concat(Array(100).fill(gzipSync(Buffer.alloc(10_000_000, " "))));
  expect((await against(encoded("gzip", bomb), get)).error.message).toContain("larger than 67108864 bytes");
  const long = () => ({ body: JSON.stringify("a".repeat(99)) });
  expect((await against(long, get, { options: { maxBytes: 101 } })).ok).toBe(true);
  expect((await against(long, get, { options: { maxBytes: 100 } })).error.message).toContain("larger than 100");
  expect((await against(long, (client) => all(client.bytes("x", { maxBytes: 100 })))).error.code).toBe("upstream");
});

test.each([1, 100_000])("gzip in two members of %i random bytes each is undone", async (size) => {
  const text = randomBytes(size).toString("hex");
  const members = [`"${text}`, `${text}"`].map((part) => gzipSync(part));
  expect((await against(encoded("gzip", Buffer.concat(members)), get)).result).toBe(text + text);
});

test("an answer that is not HTTP is an error that does not quote the query", async () => {
  const junk = ({ request }) => void request.socket.end("junk\r\n\r\n");
  const { error } = await against(junk, (client) => client.get("x", { query: { key: "private" } }), once);
  expect([error.code, error.message.includes("private")]).toEqual(["network", false]);
});

test("a path keeps two slashes at its start, a header that is left out stays out, and all cookies arrive", async () => {
  const { result, seen } = await against(
    () => ({ headers: { "set-cookie": ["a=1", "b=2"] } }),
    async (client) => {
      await client.get(`${new URL(client.baseUrl).origin}//x`);
      await client.get("x", { headers: { accept: undefined } });
      return (await client.request("GET", "x")).headers["set-cookie"];
    },
  );
  expect([seen[0].url, seen[1].headers.accept, result]).toEqual(["//x", undefined, "a=1, b=2"]);
});

const cut =
  (headers) =>
  ({ response }) =>
    void response.writeHead(200, headers).write("[1]", () => response.socket.end());

test.each([
  ["of a stated length", cut({ "content-length": 10 })],
  ["in chunks", cut({})],
  ["that is compressed", encoded("gzip", gzipSync("[1]").subarray(0, -4))],
  ["in an encoding that was not asked for", encoded("zstd", "[1]")],
])("a damaged body %s is an error, parsed or downloaded", async (_, answer) => {
  for (const work of [get, download]) expect((await against(answer, work, once)).error.code).toBe("network");
});

test.each([
  [{ title: "Bad", detail: "No credit left" }, "No credit left."],
  [{ message: "Failed", errors: [{ field: "title", code: "missing" }] }, "Failed: title: missing."],
  [{ error: { message: "No such plan.", code: "x" } }, "No such plan."],
  [{ error: "invalid_grant", error_description: "Expired" }, "Expired."],
  [{ errors: [{ detail: "One" }, { message: "Two" }] }, "One; Two."],
  [{ message: { name: ["is taken"] } }, "name: is taken."],
  [{ name: ["is required"] }, "name: is required."],
  [{ detail: [{ loc: ["body", "n"], msg: "not a number" }] }, "body.n: not a number."],
  [{ errorMessages: ["No project"] }, "No project."],
  [{ Message: "Denied\n\u001b[2Jagain" }, "Denied \\"],
  [{ message: `Bad token ${TOKEN}` }, "Bad token [redacted]."],
  ["Just text", "Just text."],
  ["<html><title>Blocked</title><p>Long</p>", "Blocked."],
])("the reason in %j is told", async (body, reason) => {
  const { error } = await against(() => ({ status: 422, headers: { "x-github-request-id": "r1" }, body }), get);
  expect(error).toMatchObject({ code: "invalid", details: { status: 422, requestId: "r1" } });
  expect(error.message).toContain(`(HTTP 422, request r1): ${reason}`);
});

test("a failure keeps its status when its body stalls, and a long reason is cut", async () => {
  const stall = ({ response }) => void response.writeHead(404).write("{");
  expect((await against(stall, get, { argv: ["--timeout", "0.3"] })).error.code).toBe("not_found");
  const { error } = await against(() => ({ status: 400, body: { message: "word ".repeat(9999) } }), download);
  expect([error.message.length < 1100, error.details]).toEqual([true, { status: 400 }]);
});
