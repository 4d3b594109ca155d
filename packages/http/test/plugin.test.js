import { runCli } from "@rungrad/testing";
import { expect, test } from "vitest";
import { api } from "../dist/index.js";
import { against, serve, tool } from "./support.js";

const write = async ({ use }) => (await use(api)).post("x");

async function run(command, ...argv) {
  const { url, seen } = await serve();
  const { envelope } = await runCli(tool(command, { baseUrl: url }), ["go", "--json", ...argv]);
  return { ...envelope, seen };
}

test.each([
  ["a plan", { plan: write, apply() {} }],
  ["a command that only reads", { run: write }],
  ["a command that does not mutate this time", { mutates: () => false, run: write }],
  ["middleware before the gates", { mutates: true, middleware: [write], run() {} }],
])("%s cannot write", async (_, command) => {
  expect(await run(command)).toMatchObject({ error: { code: "internal" }, seen: [] });
});

test("a plan cannot write when middleware tries the command again", async () => {
  let tries = 0;
  const plan = (context) => (tries++ > 0 ? write(context) : {});
  const middleware = [(_, next) => next().catch(next)];
  const command = { plan, apply: () => Promise.reject(new Error("Once more")), middleware };
  expect(await run(command)).toMatchObject({ error: { message: expect.stringContaining("only read") }, seen: [] });
});

test("a completer cannot write", async () => {
  const { url, seen } = await serve();
  const complete = (context) => write(context).catch(({ code }) => [code]);
  const cli = tool({ mutates: true, args: [{ name: "a", complete }], run() {} }, { baseUrl: url });
  expect([(await runCli(cli, ["__complete", "bash", "t go "])).stdout, seen]).toEqual([
    expect.stringContaining("internal"),
    [],
  ]);
});

test("a plan may send a POST that reads, and apply may write", async () => {
  const plan = async ({ use }) => (await use(api)).post("search", { reads: true });
  const { seen } = await run({ plan, apply: (_, context) => write(context) });
  expect(seen.map(({ url }) => url)).toEqual(["/search", "/x"]);
});

test("a plan id covers the server, but not the timeout or the trace", async () => {
  const cli = tool({ plan: () => ({}), apply() {} }, { baseUrl: "https://a.invalid" });
  const idOf = async (...argv) => (await runCli(cli, ["go", "--dry-run", "--json", ...argv])).envelope.result.planId;
  expect(await idOf("--trace", "--timeout", "5", "--api-url", "https://a.invalid/")).toBe(await idOf());
  expect(await idOf("--api-url", "https://b.invalid")).not.toBe(await idOf());
});

test("--include-meta needs no code, and a command can decline it", async () => {
  const answer = ({ count }) => ({ status: count === 1 ? 200 : 404, headers: { "x-request-id": `r${count}` } });
  const work = async (client) => [await client.get("x"), await client.get("x")];
  const { meta } = await against(answer, work, { argv: ["--include-meta"] });
  expect(meta).toEqual({ requests: 2, requestIds: ["r1", "r2"], status: 404 });
  expect((await run({ supportsMeta: false, run() {} }, "--include-meta")).error.code).toBe("usage");
});

test.each([
  [[], "needs the API's URL"],
  [["--api-url", "localhost:1"], "http or https URL"],
  [["--api-url", "http://me:private@127.0.0.1"], "without a password"],
  [["--timeout", "0"], "more than 0"],
  [["--timeout", "1e10"], "at most"],
])("%j is a usage error", async (argv, words) => {
  const { exitCode, stderr } = await runCli(tool({ mutates: true, run: write }), ["go", ...argv]);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining(words)]);
  expect(stderr).not.toContain("private");
});

test("another plugin's fetch may post in a plan, gets any status, and is sent no credential", async () => {
  const { url, seen } = await serve(() => ({ status: 400, body: { error: "pending" } }));
  async function plan(context) {
    const init = { method: "POST", body: new URLSearchParams({ a: "1" }), redirect: "manual" };
    const response = await context.cli.plugins[0].fetch(context, `${url}/token`, init);
    return [response.status, await response.json()];
  }
  const cli = tool({ plan, apply: (planned) => planned }, { baseUrl: url });
  const { envelope, stderr } = await runCli(cli, ["go", "--json", "--trace"], { env: { T_TOKEN: "token-123" } });
  expect([envelope.result, stderr]).toEqual([[400, { error: "pending" }], expect.stringContaining("> POST")]);
  expect(seen).toMatchObject([{ text: "a=1", headers: { "content-type": expect.stringContaining("form") } }]);
  expect(seen[0].headers).not.toHaveProperty("authorization");
});
