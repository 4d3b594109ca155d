import { createReadStream } from "node:fs";
import { createServer } from "node:http";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { against, isBun, listen } from "./support.js";

const ok = () => ({});

test.each([
  ["things/{id}", { id: "a/b#c?d%2F é" }, "/v1/things/a%2Fb%23c%3Fd%252F%20%C3%A9"],
  ["/things/{id}.json", { id: 12345678901234567890n }, "/v1/things/12345678901234567890.json"],
  ["files/{+path}", { path: "a b/c?.txt" }, "/v1/files/a%20b/c%3F.txt"],
  ["{+path}", { path: "https://elsewhere.invalid/x" }, "/v1/https%3A//elsewhere.invalid/x"],
  ["things/{id}", { id: { encoded: ";id=a,b/c?d#e\\" } }, "/v1/things/;id=a,b%2Fc%3Fd%23e%5C"],
  ["things?of={id}", { id: "a&b" }, "/v1/things?of=a%26b"],
  ["things/{id}", { id: "$&{id}" }, "/v1/things/%24%26%7Bid%7D"],
  ["", {}, "/v1"],
])("%s with %o asks for %s", async (path, params, url) => {
  expect((await against(ok, (client) => client.get(path, { params }))).seen[0].url).toBe(url);
});

test.each([
  ["things/{id}", { id: ".." }],
  ["things/{id}", { id: "." }],
  ["things/{id}", { id: "" }],
  ["things/{a}{b}", { a: ".", b: "." }],
  ["things/{id}", { id: { encoded: "%2e%2E" } }],
  ["things/{+path}", { path: "a/../../b" }],
  ["things/{id}", { id: "\ud800" }],
])("%s with %o is a usage error", async (path, params) => {
  expect(await against(ok, (client) => client.delete(path, { params }))).toMatchObject({
    error: { code: "usage" },
    seen: [],
  });
});

test.each([[{}], [undefined]])("a placeholder is not sent when params is %o", async (params) => {
  const { error, seen } = await against(ok, (client) => client.delete("things/{id}", { params }));
  expect([error.code, seen]).toEqual(["usage", []]);
});

test.each([
  [{ tag: ["a b", "c"], none: undefined, nothing: null, no: false, empty: "" }, "tag=a%20b&tag=c&no=false&empty="],
  [{ since: new Date(0) }, "since=1970-01-01T00%3A00%3A00.000Z"],
  [new URLSearchParams("a=1&b=%2B&a=2"), "a=1&b=%2B&a=2"],
  [[["ids", { encoded: "1,2&x#y" }]], "ids=1,2%26x%23y"],
])("the query %o is %s", async (query, wanted) => {
  expect((await against(ok, (client) => client.get("x?own=1", { query }))).seen[0].url).toBe(`/v1/x?own=1&${wanted}`);
});

test.each([
  [{ body: { id: 9007199254740993n } }, "application/json", '{"id":9007199254740993}'],
  [{ body: "text" }, "application/json", '"text"'],
  [{ body: null }, "application/json", "null"],
  [{ body: [], contentType: "application/json-patch+json" }, "application/json-patch+json", "[]"],
  [{ body: "é\n", contentType: "text/plain" }, "text/plain", "é\n"],
  [{ body: "a,b", headers: { "Content-Type": "text/csv" } }, "text/csv", "a,b"],
  [{ form: { a: ["1", "2 &"] } }, "application/x-www-form-urlencoded", "a=1&a=2%20%26"],
  [{ body: new Uint8Array([0, 97, 98]).subarray(1) }, "application/octet-stream", "ab"],
  [{ body: new Blob(["ab"], { type: "image/png" }) }, "image/png", "ab"],
  [{ body: Readable.from(["a", Buffer.from("b")]) }, "application/octet-stream", "ab"],
])("the body of %o is sent, with DELETE too", async (options, type, body) => {
  const { seen } = await against(ok, (client) => client.delete("x", options));
  expect(seen).toMatchObject([{ headers: { "content-type": type }, text: body }]);
});

// Bun's own reader of forms leaves the escapes in names.
test.skipIf(isBun)("a multipart body keeps its text and bytes, and goes out again after a 307", async () => {
  const bytes = Uint8Array.from({ length: 200_000 }, (_, index) => index);
  const multipart = [
    { name: 'say "hi"', value: "one\ntwo é" },
    { name: "meta", value: "{}", contentType: "application/json" },
    { name: "file", value: new File([bytes], 'a"\r\nb é.bin', { type: "image/png" }) },
    { name: "empty", value: new Uint8Array() },
  ];
  const answer = ({ count }) => (count === 1 ? { status: 307, headers: { location: "moved" } } : {});
  const [, sent] = (await against(answer, (client) => client.post("x", { multipart }))).seen;
  const form = await new Response(sent.bytes, { headers: sent.headers }).formData();
  expect([form.get('say "hi"'), form.get("meta"), form.get("empty").size]).toEqual(["one\ntwo é", "{}", 0]);
  expect(form.get("file")).toMatchObject({ name: 'a"\r\nb é.bin', type: "image/png" });
  expect(Buffer.from(await form.get("file").arrayBuffer()).equals(bytes)).toBe(true);
  expect(Number(sent.headers["content-length"])).toBe(sent.bytes.length);
});

test("FormData, and a stream among the parts, are multipart", async () => {
  const body = new FormData();
  body.set("a", "1");
  const multipart = [{ name: "a", value: Readable.from(["1"]) }];
  const { seen } = await against(ok, async (client) => [
    await client.post("x", { body }),
    await client.post("x", { multipart }),
  ]);
  const [first, second] = await Promise.all(
    seen.map(({ bytes, headers }) => new Response(bytes, { headers }).formData()),
  );
  expect([first.get("a"), await second.get("a").text()]).toEqual(["1", "1"]);
});

async function* failing() {
  yield "start";
  throw new Error("The disk broke.");
}

test.each([
  [() => ({ body: createReadStream("/no/such/file") }), "ENOENT"],
  [() => ({ multipart: [{ name: "a", value: createReadStream("/no/such/file") }] }), "ENOENT"],
  [() => ({ body: failing() }), "The disk broke"],
  [() => ({ multipart: [{ name: "a", value: failing() }] }), "The disk broke"],
])("source %# fails the call, and the server never sees a whole request", async (options, words) => {
  const { error, seen } = await against(ok, (client) => client.post("x", options()));
  expect([error.message, seen]).toEqual([expect.stringContaining(words), []]);
});

test("an upload goes on after an early success, and stops after an early refusal", async () => {
  const uploads = [];
  const server = createServer((request, response) => {
    uploads.push(text(request).catch(() => ""));
    response.writeHead(Number(request.url.slice(1)), { "content-length": 2 }).write("{}");
  });
  const url = `http://127.0.0.1:${await listen(server)}`;
  const body = Buffer.alloc(20_000_000);
  expect((await against(ok, (client) => client.put(`${url}/200`, { body }))).ok).toBe(true);
  expect((await uploads[0]).length).toBe(body.length);
  expect((await against(ok, (client) => client.put(`${url}/413`, { body }))).error.details.status).toBe(413);
});

test("headers merge whatever their case, and a line break in one is refused", async () => {
  const options = { headers: { "X-Version": 1, "X-Gone": "a" } };
  const headers = { "x-version": 2, "x-gone": undefined };
  const { seen } = await against(ok, (client) => client.get("x", { headers }), { options });
  expect(seen[0].headers).toMatchObject({ "x-version": "2", "user-agent": "t/1.0.0" });
  expect(seen[0].headers).not.toHaveProperty("x-gone");
  expect((await against(ok, (client) => client.get("x", { headers: { a: "1\r\nb: 2" } }))).error.code).toBe("usage");
});
