import { defineService } from "@rungrad/core";
import { spec1Contract } from "@rungrad/envelope";
import { replace, runCli } from "@rungrad/testing";
import { describe, expect, test, vi } from "vitest";

const clock = defineService(() => "real");
const go = {
  name: "go",
  summary: "Go",
  async run({ env, log, use, secret }) {
    log(`from ${env.WHO}`);
    secret(env.HIDE ?? "");
    await new Promise((resolve) => setTimeout(resolve, 5));
    return { who: env.WHO, path: env.PATH, clock: use(clock) };
  },
  render: ({ who }, view) => `${who} ${view.columns}`,
};
const cli = { name: "t", version: "1", about: "T", commands: [go] };

test("gives both streams, the exit code and the envelope, and sees only the given environment", async () => {
  const run = await runCli(cli, ["go", "--json"], { env: { WHO: "a" } });
  expect(run).toEqual({ stdout: expect.stringMatching(/^\{.*\}\n$/), stderr: "from a\n", exitCode: 0 });
  expect(run.envelope).toEqual({ ok: true, command: "go", result: { who: "a", clock: "real" } });
});

test("a text run can have a terminal, and has no envelope", async () => {
  const run = await runCli(cli, ["go"], { env: { WHO: "a" }, terminal: { columns: 60, color: false } });
  expect(run.stdout).toBe("a 60\n");
  expect(() => run.envelope).toThrow("not an envelope");
});

test("parallel runs share no logs, secrets or services", async () => {
  const [first, second] = await Promise.all([
    runCli(cli, ["go", "--json"], { env: { WHO: "first", HIDE: "second" }, services: [replace(clock, "fake")] }),
    runCli(cli, ["go", "--json"], { env: { WHO: "second" } }),
  ]);
  expect([first.stderr, first.envelope.result]).toEqual(["from first\n", { who: "first", clock: "fake" }]);
  expect([second.stderr, second.envelope.result]).toEqual(["from second\n", { who: "second", clock: "real" }]);
});

test("an aborted signal keeps a plan from being applied", async () => {
  const apply = vi.fn();
  const changing = { ...cli, commands: [{ name: "change", summary: "Change", plan() {}, apply }] };
  const { envelope } = await runCli(changing, ["change", "--json"], { signal: AbortSignal.abort() });
  expect([envelope.error.code, apply.mock.calls]).toEqual(["interrupted", []]);
});

describe("with streams", () => {
  const copy = { name: "copy", summary: "Copy", stdin: true, output: "raw", run: ({ stdin }) => stdin };
  const list = { name: "list", summary: "List", output: "items", run: () => [{ item: 1 }, 2n ** 64n] };
  const streams = { ...cli, commands: [copy, list] };

  async function* slowly() {
    yield "a";
    yield Uint8Array.of(255);
  }

  test.each([
    ["nothing", undefined, []],
    ["text", "é", [195, 169]],
    ["bytes", Uint8Array.of(0, 255), [0, 255]],
    ["a list", ["a", Uint8Array.of(255)], [97, 255]],
    ["a generator", slowly(), [97, 255]],
  ])("stdin can be %s, and bytes has stdout as it was written", async (_, stdin, bytes) => {
    expect([...(await runCli(streams, ["copy"], { stdin })).bytes]).toEqual(bytes);
  });

  test("a terminal is only stdout, so stdin can still be read", async () => {
    const run = await runCli(streams, ["copy"], { stdin: "a", terminal: { columns: 60, color: false } });
    expect(run).toEqual({ stdout: "a", stderr: "", exitCode: 0 });
  });

  test("items has the items of --jsonl under either contract, and envelope the last line", async () => {
    const run = await runCli(streams, ["list", "--jsonl"]);
    const bare = await runCli({ ...streams, contract: spec1Contract }, ["list", "--jsonl"]);
    expect([run.items, bare.items, run.envelope.result]).toEqual([list.run(), list.run(), { count: 2 }]);
  });
});
