import { PassThrough } from "node:stream";
import { spec1Contract } from "@rungrad/envelope";
import { describe, expect, test, vi } from "vitest";
import { call, cliOf, command, run } from "./support.js";

const callGo = (fields, flags = [], options) => call(cliOf([command("go", fields)]), ["go", ...flags], options);

describe("what cannot be written as JSON", () => {
  test("in a result fails, and says that the command ran", async () => {
    expect((await callGo({ run: () => ({ size: Number.NaN }) })).error).toMatchObject({
      code: "internal",
      message: expect.stringMatching(/^The command ran, .*result\.size/),
    });
  });

  test("in a plan under review fails before anything is changed", async () => {
    const apply = vi.fn();
    const fields = { run: undefined, plan: () => ({ size: Number.NaN }), apply };
    const { error } = await callGo(fields, ["--expect-plan", "0123456789abcdef"]);
    expect([error.message, apply.mock.calls]).toEqual([
      expect.stringMatching(/^Nothing was changed, .*plan\.size/),
      [],
    ]);
  });
});

describe("a stream", () => {
  test("is closed and gives nothing when the run was stopped while it was being made", async () => {
    const controller = new AbortController();
    const source = new PassThrough().end("unread");
    const go = command("go", { output: "raw", run: () => (controller.abort(), source) });
    const { stdout, exitCode } = await run(cliOf([go]), ["go"], { signal: controller.signal });
    expect([stdout, exitCode, source.destroyed]).toEqual(["", 1, true]);
  });

  test("that waits for its next chunk is interrupted, and its closing is no error of its own", async () => {
    const controller = new AbortController();
    const source = new PassThrough({ objectMode: true });
    source.write("first");
    const go = command("go", { output: "items", run: () => (setImmediate(() => controller.abort()), source) });
    const { stdout } = await run(cliOf([go]), ["go", "--jsonl"], { signal: controller.signal });
    const lines = stdout.trimEnd().split("\n").map(JSON.parse);
    expect(lines).toMatchObject([{ item: "first" }, { error: { code: "interrupted" } }]);
    expect(stdout).not.toMatch(/premature/i);
  });

  test("of raw output that is too large for an envelope is stopped", async () => {
    const chunk = Buffer.alloc(2 ** 28 + 1);
    const closed = vi.fn();
    function* endless() {
      try {
        for (;;) yield chunk;
      } finally {
        closed();
      }
    }
    const { error } = await callGo({ output: "raw", run: endless });
    expect([error.code, closed.mock.calls.length]).toEqual(["too_large", 1]);
  });

  test.each([
    ["items", ["a", "b"], ["a", "b"]],
    ["items", undefined, []],
    ["raw", "cached", { encoding: "utf8", data: "cached" }],
  ])("of %s is %j when middleware answers with that in the handler's place", async (output, answer, result) => {
    expect((await callGo({ output, middleware: [() => answer] })).result).toEqual(result);
  });

  test("gives its plan under --dry-run --jsonl, where the contract has no last line", async () => {
    const go = command("go", { run: undefined, output: "items", plan: () => "steps", apply: () => ["done"] });
    const { stdout } = await run(cliOf([go], { contract: spec1Contract }), ["go", "--dry-run", "--jsonl"]);
    expect(JSON.parse(stdout)).toMatchObject({ dryRun: true, plan: "steps" });
  });
});

test("middleware cannot start a change twice at once", async () => {
  const change = vi.fn();
  const twice = async (_, next) => void (await Promise.allSettled([next(), (async () => next())()]));
  await callGo({ mutates: true, run: change, middleware: [twice] });
  expect(change).toHaveBeenCalledOnce();
});

describe("a loader", () => {
  const cli = cliOf([command("go")]);

  test.each([
    ["a CLI", cli],
    ["a default export", { default: cli }],
    ["an export named cli", { cli }],
  ])("may give %s", async (_, loaded) => {
    expect((await call(async () => loaded, ["go"])).result).toBe("go");
  });

  test.each([[{ other: cli }], [undefined]])("that gives none is told what to give (%#)", async (loaded) => {
    expect((await call(async () => loaded, ["go"])).error.message).toContain("The loader must give a CLI");
  });
});
