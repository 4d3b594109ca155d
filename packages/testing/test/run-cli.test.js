import { defineService } from "@rungrad/core";
import { replace, runCli } from "@rungrad/testing";
import { expect, test } from "vitest";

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
const change = { name: "change", summary: "Change", plan() {}, apply: () => "changed" };
const cli = { name: "t", version: "1", about: "T", commands: [go, change] };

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
  expect((await runCli(cli, ["change"], { signal: AbortSignal.abort() })).exitCode).toBe(1);
});
