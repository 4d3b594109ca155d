import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { hasTerminal, quote, shellWords, start } from "../../../test/support/process.js";
import { tool } from "./process-support.js";

const aborted = "await new Promise((resolve) => signal.addEventListener('abort', resolve));";
const HOLD = "const hold = setInterval(() => {}, 50);";

describe.concurrent.skipIf(process.platform === "win32")("an interruption", () => {
  const pay = 'plan: () => ({}), async apply(_, { log }) { log("ready"); await sleep(2600); return { receipt: 7 }; }';

  test.each(["SIGINT", "SIGTERM", "SIGHUP"])("by %s lets a change finish, and gives its result", async (name) => {
    const { error, signal } = await tool(pay).interrupt(["--json"], name);
    expect([signal, error.code, error.details]).toEqual([
      name,
      "interrupted",
      { applied: true, result: { receipt: 7 } },
    ]);
  });

  test("tells a person the same", async () => {
    expect(await tool(pay).interrupt([])).toMatchObject({
      stdout: "",
      stderr: "ready\nerror: Interrupted by SIGTERM. The change was made.\nresult:\n  receipt: 7\n",
    });
  });

  test("keeps what the handler threw", async () => {
    const t = tool(`mutates: true, async run({ log, signal }) { ${HOLD} log("ready"); ${aborted}
      throw new CliError("Stopped.", { code: "partial", details: { deleted: ["a"] } }); }`);
    expect((await t.interrupt(["--json"])).error.details).toEqual({
      applied: "unknown",
      cause: { code: "partial", message: "Stopped.", details: { deleted: ["a"] } },
    });
  });

  test.each([
    ["a plan", `async plan({ log, signal }) { ${HOLD} log("ready"); ${aborted} }, apply() {}`, false],
    ["a read", 'run: ({ log }) => (log("ready"), sleep(40_000))', false],
    [
      "a change past its grace",
      'mutates: true, graceSeconds: 0.2, run: ({ log }) => (log("ready"), sleep(40_000))',
      "unknown",
    ],
  ])("of %s says that applied is %s", async (_, fields, applied) => {
    expect((await tool(fields).interrupt(["--json"])).error.details).toEqual({ applied });
  });

  test("gives a read the grace that it asks for, in text mode too", async () => {
    const t = tool('graceSeconds: 20, async run({ log }) { log("ready"); await sleep(2600); log("done"); }');
    expect((await t.interrupt([])).stderr).toMatch(/^ready\ndone\nerror: Interrupted/);
  });

  test("does not call a change made while a child that it left is cut short", async () => {
    const t = tool(
      `mutates: true, run({ log }) { children.spawn("sleep", ["40"]); setImmediate(log, "ready"); return 1; }`,
    );
    expect((await t.interrupt(["--json"])).error.details).toEqual({ applied: "unknown", result: 1 });
  });

  test("is still the outcome when a listener of the author's exits", async () => {
    const t = tool(
      'run({ log }) { process.on("SIGTERM", () => process.exit(0)); log("ready"); return sleep(40_000); }',
    );
    expect(await t.interrupt(["--json"])).toMatchObject({ signal: "SIGTERM", error: { code: "interrupted" } });
  });

  test.each([[["--json"]], [[]]])("reaches children and theirs, with %j", async (flags) => {
    const inner = 'trap "echo > stopped; exit" TERM; sleep 40 & echo ready >&2; wait';
    const t = tool(`run: () => new Promise((resolve) =>
      children.spawn("sh", ["-c", ${JSON.stringify(`sh -c ${quote(inner)}; echo > orphan`)}], { stdio: "inherit" }).on("exit", resolve))`);
    // The descendants hold the pipes, so this ends only once they all have.
    expect((await t.interrupt(flags)).signal).toBe("SIGTERM");
    expect(["stopped", "orphan"].map((name) => existsSync(join(t.cwd, name)))).toEqual([true, false]);
  });

  test.skipIf(!hasTerminal)("by Ctrl-C reaches a child once", async () => {
    const child =
      'let n = 0; process.on("SIGINT", () => n++ || setTimeout(() => (console.log("got " + n), process.exit()), 500)); console.log("ready"); setInterval(() => {}, 50)';
    const t = tool(
      `run: () => new Promise((resolve) => children.spawn(${JSON.stringify(process.execPath)}, ["-e", ${JSON.stringify(child)}], { stdio: "inherit" }).on("exit", resolve))`,
    );
    const session = start("script", ["-qec", `exec ${shellWords([t.main, "go"])}`, "/dev/null"]);
    session.child.stdout.once("data", () => session.child.stdin.write("\u0003"));
    expect((await session.done).stdout).toMatch(/got 1\r\nerror: Interrupted by SIGINT/);
  });
});

describe.concurrent("clean-up runs, last in first out and before the reply", () => {
  const closers = 'onClose(() => log("first")); onClose(async () => { await sleep(30); log("second"); });';

  test.each([
    ["an exception in a timer", "setTimeout(() => null.x, 1); return sleep(40_000);"],
    ["a promise that never settles", "return new Promise(() => {});"],
    ["process.exit", 'process.exit(3); log("went on");'],
  ])("after %s", async (_, ending) => {
    const { stderr, code } = await tool(`run({ onClose, log }) { ${closers} ${ending} }`).run();
    expect([stderr, code]).toEqual([expect.stringMatching(/^second\nfirst\nerror: /), 1]);
  });

  test.skipIf(process.platform === "win32")("after a signal that the handler ignores", async () => {
    const t = tool(`run({ onClose, log }) { ${closers} log("ready"); return sleep(40_000); }`);
    expect((await t.interrupt([])).stderr).toBe("ready\nsecond\nfirst\nerror: Interrupted by SIGTERM.\n");
  });

  test("and nothing runs after process.exit if none of it is async", async () => {
    const t = tool(
      'run({ onClose, log }) { onClose(() => log("closed")); try { process.exit(3); } catch { log("went on"); } }',
    );
    expect((await t.run()).stderr).toBe("closed\nerror: The command called process.exit(3).\n");
  });

  test("and may stop a child that would hold the run", async () => {
    const t = tool('run({ onClose }) { const child = children.spawn("sleep", ["40"]); onClose(() => child.kill()); }');
    expect(await t.json({ timeout: 15_000 })).toMatchObject({ ok: true, stderr: "" });
  });
});
