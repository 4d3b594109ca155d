import { spawnSync } from "node:child_process";
import { existsSync, openSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readEnvelope } from "@rungrad/envelope";
import { describe, expect, test } from "vitest";
import { hasTerminal, runInTerminal, runNode, shellWords, startNode } from "../../../test/support/process.js";
import { project, scratch } from "../../../test/support/scratch.js";
import { tool, withoutWaiting } from "./process-support.js";

const faults = join(import.meta.dirname, "fixtures/faults.js");
const json = (name, options) => runNode([faults, name, "--json"], options);
const children = ["spawn-sync", "exec-file-sync", "spawn", "spawn-stream"];

describe.concurrent("what others print goes to stderr", () => {
  test.each([
    ...[
      "console-log",
      "stdout-write",
      "stdout-end",
      "stdout-fd",
      "stdout-pipe",
      "worker",
      "on-exit",
      "exit-on-exit",
      "before-exit",
      ...children,
    ].map((name) => [name, {}]),
    ...["console-log", "early-stdout", "early-exec"].map((name) => [name, { EARLY: "1" }]),
    ...["spawn-sync", "exec-file-sync"].map((name) => [name, { NO_BINDING: "1" }]),
    ["spawn-sync", { NODE_OPTIONS: "--pending-deprecation --throw-deprecation" }],
  ])("%s %j", async (name, env) => {
    const [run, text] = await Promise.all([json(name, { env }), runNode([faults, name], { env })]);
    expect(readEnvelope(run.stdout, run.code)).toEqual({ ok: true, command: name, result: null });
    const logs = [run, text].map(({ stderr }) => withoutWaiting(stderr).trim());
    expect([...logs, text.stdout]).toEqual(["noise", "noise", ""]);
  });

  test("from a stream that was taken early, when stdout is a file", async () => {
    const file = join(scratch(), "out");
    const { stderr } = await json("early-stdout", {
      env: { EARLY: "stream" },
      stdio: ["ignore", openSync(file, "w"), "pipe"],
    });
    expect([readEnvelope(readFileSync(file, "utf8")).ok, stderr]).toEqual([true, "noise"]);
  });

  test.each(children)("without the credential, from %s", async (name) => {
    expect(await json(name, { env: { TOKEN: "secret-1" } })).toMatchObject({ code: 0, stderr: "noise [redacted]\n" });
  });

  test("without the credential, even byte by byte", async () => {
    expect((await json("split-secret", { env: { TOKEN: "secret-1" } })).stderr).toBe("[redacted] é sec");
  });

  test("without control characters", async () => {
    expect((await json("stray-escapes")).stderr).toBe("\\u001b]0;title\\u0007\\u001b[2Jred\n");
  });

  test("but output that a handler collects is still its own", async () => {
    expect(await json("collect-child")).toMatchObject({
      stdout: expect.stringContaining('"result":"noise \\n"'),
      stderr: "",
    });
  });

  test("from the first import on, given a loader", async () => {
    const cwd = project({
      "main.js": 'import { runMain } from "@rungrad/core"; runMain(() => import("./cli.js"));',
      "cli.js":
        'console.log("noise"); if (process.env.BREAK) throw new Error("broken"); export const cli = { name: "t", version: "1", about: "" };',
    });
    expect(await runNode(["main.js", "-v"], { cwd })).toMatchObject({ stdout: "t 1\n", stderr: "noise\n" });
    const broken = await runNode(["main.js", "--json"], { cwd, env: { BREAK: "1" } });
    expect(readEnvelope(broken.stdout, broken.code)).toMatchObject({
      command: null,
      error: { code: "internal", message: "broken" },
    });
  });

  test("unless the contract keeps stderr for the failure", async () => {
    const env = { CONTRACT: "spec1" };
    const { code, stdout, stderr } = await json("log-and-fail", { env });
    expect([code, stdout, JSON.parse(stderr).error]).toEqual([5, "", "No."]);
    expect(await json("spawn", { env })).toMatchObject({ stdout: "null\n", stderr: "noise \n" });
  });
});

describe.concurrent("a large result arrives whole", () => {
  const whole = (text) => expect(JSON.parse(text).result).toHaveLength(4_000_000);

  test("at a slow reader of a socket that does not block", async () => {
    const { child, done } = startNode([faults, "large", "--json"], { env: { EARLY: "1" } });
    child.stdout.pause();
    setTimeout(() => child.stdout.resume(), 400);
    whole((await done).stdout);
  });

  test("through a pipe", () => {
    const line = `${shellWords([faults])} large --json | (sleep 0.3; cat)`;
    whole(spawnSync("sh", ["-c", line], { maxBuffer: 2 ** 24 }).stdout);
  });

  test("in a file", async () => {
    const file = join(scratch(), "out");
    await json("large", { stdio: ["ignore", openSync(file, "w"), "pipe"] });
    whole(readFileSync(file));
  });

  test.each(["", "a"])("with no emoji cut in two, after the text %j", async (lead) => {
    const { result } = await tool(`run: () => "${lead}" + "😀".repeat(100_000)`).json();
    expect(result === lead + "😀".repeat(100_000)).toBe(true);
  });

  test.skipIf(!hasTerminal)("on a terminal", async () => {
    whole((await runInTerminal([faults, "large", "--json"])).screen);
  });
});

test("a reader that leaves ends the run quietly", async () => {
  const { child, done } = startNode([faults, "large", "--json"]);
  child.stdout.once("data", () => child.stdout.destroy());
  expect(await done).toMatchObject({ code: 0, stderr: "" });
});

test.skipIf(!existsSync("/dev/full"))("a full disk fails the run for stdout, and not for logs", async () => {
  const full = openSync("/dev/full", "w");
  expect(await json("large", { stdio: ["ignore", full, "pipe"] })).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^error: .*no space left/i),
  });
  expect((await json("console-log", { stdio: ["ignore", "pipe", full] })).code).toBe(0);
});

test.skipIf(!hasTerminal)("help wraps to a real terminal", async () => {
  const { screen } = await runInTerminal([faults, "--help"], { columns: 50 });
  expect(Math.max(...screen.split("\n").map((line) => line.length))).toBeLessThanOrEqual(50);
  expect(screen).toContain("Print every command");
});

test.skipIf(!hasTerminal)("control characters in data reach a real terminal spelled out", async () => {
  expect((await runInTerminal([faults, "escapes"])).screen).toBe("\\u001b[31m\\u0007\n");
});

test("a render that throws is a failure with nothing on stdout", async () => {
  expect(await runNode([faults, "bad-render"])).toMatchObject({
    code: 1,
    stdout: "",
    stderr: expect.stringContaining("no text"),
  });
});
