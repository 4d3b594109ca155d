import { createServer } from "node:http";
import { createServer as createSocketServer } from "node:net";
import { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { test } from "vitest";
import { against, all, listen } from "./support.js";

const get = (client) => client.get("x");
const post = (client) => client.post("x", { body: { a: 1 } });
const reset = ({ request }) => void request.socket.resetAndDestroy();
const cut = ({ response }) => void response.write("[", () => response.destroy());
const status = (code, headers) => () => ({ status: code, headers });
const first = (fault) => (call) => (call.count === 1 ? fault(call) : { body: "1" });
const briefly = { argv: ["--timeout", "0.3"] };

test.concurrent.for([reset, cut, ...[408, 429, 502, 503, 504].map((code) => status(code))])(
  "a read is tried again after fault %#, which is logged",
  async (fault, { expect }) => {
    const { result, stderr } = await against(first(fault), get);
    expect([result, stderr]).toEqual([1, expect.stringMatching(/Trying GET \S+\/v1\/x again in .* \(1 of 2\)/)]);
  },
);

test.concurrent.for([
  [status(503), 3],
  [status(500), 1],
  [status(404), 1],
  [status(429, { "retry-after": "21" }), 1],
])("the tries are bounded in case %#", async ([answer, tries], { expect }) => {
  const { ok, seen } = await against(answer, get);
  expect([ok, seen.length]).toEqual([false, tries]);
});

test.concurrent.for([
  [reset, "network", "unknown"],
  [() => {}, "network", "unknown"],
  [status(503, { "retry-after": "0" }), "upstream", "unknown"],
  [status(500), "upstream", "unknown"],
  [cut, "network", true],
  [() => ({ body: "{" }), "upstream", true],
  [status(409), "conflict", undefined],
])("a write is sent once in case %#, and says what is known", async ([fault, code, applied], { expect }) => {
  const { error, seen } = await against(first(fault), post, { argv: ["--timeout", "1"] });
  expect([error.code, error.details.applied, seen.length]).toEqual([code, applied, 1]);
  expect(/may have been made/.test(error.message)).toBe(applied === "unknown");
});

test.concurrent("a write that was turned away is sent again as asked, unless it is a stream", async ({ expect }) => {
  const busy = first(status(429, { "retry-after": "1" }));
  const { seen, stderr } = await against(busy, post);
  expect([seen.map(({ text }) => text), stderr]).toEqual([['{"a":1}', '{"a":1}'], expect.stringContaining("in 1 s")]);
  const streamed = await against(busy, (client) => client.post("x", { body: Readable.from(["a"]) }));
  expect([streamed.error.code, streamed.seen.length]).toEqual(["rate_limited", 1]);
});

test.concurrent("a write that never left is tried again, and leaves no doubt", async ({ expect }) => {
  const server = createServer();
  const port = await listen(server);
  const { error, stderr } = await against(reset, (client) => {
    server.close();
    return client.post(`http://127.0.0.1:${port}/x`);
  });
  expect([error.code, error.details, stderr]).toEqual(["network", undefined, expect.stringContaining("2 of 2")]);
});

test.concurrent("reads share a connection and survive its reset, and a write takes a new one", async ({ expect }) => {
  const work = async (client) => [await get(client), await get(client), await get(client), await post(client)];
  const { ok, seen } = await against((call) => (call.count === 3 ? reset(call) : {}), work);
  const ports = seen.map(({ port }) => port);
  expect([ok, ports.map((port) => ports.indexOf(port))]).toEqual([true, [0, 0, 0, 3, 4]]);
});

test.concurrent.for(["put", "delete"])("a %s that is reset after a read is sent once", async (method, { expect }) => {
  const work = async (client) => [await get(client), await client[method]("x")];
  const { error, seen } = await against((call) => (call.count === 2 ? reset(call) : {}), work);
  expect([error.details.applied, seen.length]).toEqual(["unknown", 2]);
});

test.concurrent("a write whose handshake runs out of time leaves no doubt", async ({ expect }) => {
  const port = await listen(createSocketServer((socket) => socket.resume().on("error", () => {})));
  const { error } = await against(reset, (client) => client.delete(`https://127.0.0.1:${port}/x`), briefly);
  expect([error.message, error.details]).toEqual([expect.stringContaining("within 0.3 s"), undefined]);
});

function drip({ response }) {
  const timer = setInterval(() => response.write(" "), 20);
  response.on("close", () => clearInterval(timer));
}

test.concurrent.for([
  ["silence", () => {}, get],
  ["a stall in the body", ({ response }) => void response.write("["), get],
  ["a body that drips for ever", drip, get],
  ["a stall in a download", ({ response }) => void response.write("["), (client) => all(client.bytes("x"))],
])("the timeout ends %s", async ([, answer, work], { expect }) => {
  const { error } = await against(answer, work, briefly);
  expect(error).toMatchObject({ code: "network", message: expect.stringContaining("within 0.3 s") });
});

test.concurrent("the timeout ends an upload that is not read", async ({ expect }) => {
  const url = `http://127.0.0.1:${await listen(createServer(() => {}))}`;
  const { error } = await against(reset, (client) => client.put(url, { body: Buffer.alloc(50_000_000) }), briefly);
  expect(error.message).toContain("within 0.3 s");
});

test.concurrent("a slow source and a slow reader do not run out of time", async ({ expect }) => {
  async function* body() {
    yield "a";
    await sleep(1200);
    yield "b";
  }
  const work = async (client) => {
    const answer = await client.stream("POST", "x", { body: body(), timeout: 1 });
    await sleep(1200);
    return String(Buffer.concat(await all(answer.body)));
  };
  expect(await against(() => ({}), work)).toMatchObject({ result: "{}", seen: [{ text: "ab" }] });
});

test.concurrent.for([
  ["an answer", () => {}, "network"],
  ["the next try", status(503, { "retry-after": "20" }), "upstream"],
])("a call's own signal ends the wait for %s", async ([, answer, code], { expect }) => {
  const { error, seen } = await against(answer, (client) => client.get("x", { signal: AbortSignal.timeout(1000) }));
  expect([error.code, seen.length]).toEqual([code, 1]);
});

test.concurrent("after an interruption only a call with its own signal is sent", async ({ expect }) => {
  const controller = new AbortController();
  const answer = ({ count }) => (count === 1 ? controller.abort() : {});
  const work = async (client) => {
    await client.get("first").catch(() => {});
    await client.get("second").catch(() => {});
    await client.delete("clean-up", { signal: new AbortController().signal });
  };
  const { seen } = await against(answer, work, { signal: controller.signal });
  expect(seen.map(({ url }) => url)).toEqual(["/v1/first", "/v1/clean-up"]);
});
