import { spawnSync } from "node:child_process";
import { existsSync, openSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { hasTerminal, runInTerminal, shellWords } from "../../../test/support/process.js";
import { TOKEN, tool, withEnvelope } from "./process-support.js";

const counting = (wait = "") =>
  `output: "items", endless: true, async *run() { try { for (let n = 0; ; n++) { yield n; ${wait} } } finally { fs.writeFileSync("closed", "yes"); } }`;

/** Runs a shell line in which `t` is the tool. */
const inShell = ({ cwd, main }, line) =>
  spawnSync("bash", ["-c", `set -o pipefail; t() { ${shellWords([main])} "$@"; }; ${line}`], {
    cwd,
    encoding: "utf8",
    timeout: 30_000,
  });

const firstData = (stream) => new Promise((resolve) => stream.once("data", resolve));

describe.concurrent.skipIf(process.platform === "win32")("items", () => {
  test.each([
    ["waits", 'while (!fs.existsSync("seen")) await sleep(5);'],
    ["blocks", 'while (!fs.existsSync("seen"));'],
  ])("reach their reader while the source %s", async (_, wait) => {
    const t = tool(`output: "items", async *run() { yield 1; yield 2; ${wait} yield 3; }`);
    const { stdout, status } = inShell(t, 't go --jsonl | { read a; read b; touch seen; echo "$b"; cat; }');
    expect([stdout, status]).toEqual(['{"item":2}\n{"item":3}\n{"ok":true,"command":"go","result":{"count":3}}\n', 0]);
  });

  test("arrive whole and in order at a slow reader, which slows their source", async () => {
    const t = tool('output: "items", *run() { for (let n = 0; n < 3e5; n++) yield n; fs.writeFileSync("done", ""); }');
    const { child, done } = t.start(["--jsonl"]);
    await firstData(child.stdout);
    child.stdout.pause();
    await new Promise((resolve) => setTimeout(resolve, 700));
    expect(existsSync(`${t.cwd}/done`)).toBe(false);
    child.stdout.resume();
    const lines = (await done).stdout.split("\n");
    expect([lines.length, lines.findIndex((line, n) => line !== `{"item":${n}}`)]).toEqual([3e5 + 2, 3e5]);
  });

  test.each([["--jsonl"], [""]])("end quietly when a pipe's reader leaves, with %j", (flag) => {
    const t = tool(counting());
    expect([inShell(t, `t go ${flag} | head -n 1`), t.read("closed")]).toMatchObject([
      { status: 0, stderr: "" },
      "yes",
    ]);
  });

  test("end quietly when the source complains of being cut off", () => {
    const t = tool(
      'output: "items", async *run() { try { for (;;) yield 1; } finally { throw new Error("killed"); } }',
    );
    expect(inShell(t, "t go --jsonl | head -n 1")).toMatchObject({ status: 0, stderr: "" });
  });

  test("end when a socket's reader leaves, even if none is coming", async () => {
    const t = tool(
      'output: "items", endless: true, async *run({ signal }) { yield 1; setInterval(() => {}, 50); await new Promise((done) => (signal.onabort = done)); }',
    );
    const { child, done } = t.start(["--jsonl"]);
    await firstData(child.stdout);
    child.stdout.destroy();
    expect(await done).toMatchObject({ code: 0, stderr: "" });
  });

  test("of a change that loses its reader do not end as a success", () => {
    const { status, stderr } = inShell(tool(`mutates: true, ${counting()}`), "t go --jsonl | head -n 1");
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(/^error: The reader of the output has left. The change may/),
    ]);
  });

  test("from a source that never waits still end in an envelope at a signal", async () => {
    const t = tool(counting());
    const { child, done } = t.start(["--jsonl"]);
    await firstData(child.stdout);
    child.kill("SIGINT");
    const { error, signal } = withEnvelope(await done);
    expect([error.code, signal, t.read("closed")]).toEqual(["interrupted", "SIGINT", "yes"]);
  });

  test("end at a signal while their reader has stalled", async () => {
    const { child } = tool(counting()).start(["--jsonl"]);
    child.stdout.pause();
    await new Promise((resolve) => child.stdout.once("readable", () => setTimeout(resolve, 500)));
    child.kill("SIGTERM");
    expect(await new Promise((resolve) => child.on("exit", (_, signal) => resolve(signal)))).toBe("SIGTERM");
    child.stdout.destroy();
  });

  test("that were collected are in the reply of an interrupted change", async () => {
    const t = tool(
      'mutates: true, output: "items", async *run({ log, signal }) { yield "a"; log("ready"); while (!signal.aborted) await sleep(5); yield "b"; yield "c"; }',
    );
    expect((await t.interrupt(["--json"])).error.details).toEqual({ applied: "unknown", result: ["a", "b"] });
  });

  test.skipIf(!existsSync("/dev/full"))("fail on a full disk", async () => {
    const ended = await tool(counting()).run(["--jsonl"], { stdio: ["ignore", openSync("/dev/full", "w"), "pipe"] });
    expect(ended).toMatchObject({ code: 1, stderr: expect.stringMatching(/no space left/i) });
  });
});

describe.concurrent.skipIf(process.platform === "win32")("raw output", () => {
  const everyWay = `output: "raw", async *run({ env, log }) {
    console.log("a\\r"); yield "b"; fs.writeSync(1, "\\u001b]"); children.execSync("printf c", { stdio: "inherit" });
    await new Promise((done) => children.spawn("printf", ["d"], { stdio: "inherit" }).on("close", done));
    yield Buffer.from(" " + env.TOKEN); console.error(env.TOKEN);
    children.spawn("sh", ["-c", "sleep 0.2; printf ' e'"], { stdio: "inherit" });
  }`;

  test("arrives exactly and in order, however it is printed, while stderr is still redacted", async () => {
    const ended = await tool(everyWay).run([], { env: { TOKEN } });
    expect(ended).toMatchObject({ code: 0, stdout: `a\r\nb\u001b]cd ${TOKEN} e`, stderr: "[redacted]\n" });
  });

  test("is the result under --json, and is redacted like any other", async () => {
    const { result, warnings } = await tool(everyWay).json({ env: { TOKEN } });
    expect([result, warnings[0].code]).toEqual([
      { encoding: "utf8", data: "a\r\nb\u001b]cd [redacted] e" },
      "redacted",
    ]);
  });

  test("does not include what a plan prints", async () => {
    const t = tool('output: "raw", plan: () => console.log("planning"), apply: () => "applied"');
    expect(await t.run()).toMatchObject({ stdout: "applied", stderr: "planning\n" });
  });

  test("of many megabytes passes a pipe unchanged", () => {
    const t = tool('output: "raw", run: () => fs.createReadStream(PROGRAM)', {
      head: `const PROGRAM = ${JSON.stringify(process.execPath)};`,
    });
    expect(inShell(t, `t go | cmp - "${process.execPath}"`)).toMatchObject({ status: 0, stderr: "" });
  });

  test.each([
    ["returned", '*run() { for (;;) yield "line\\n"; }'],
    ["printed", 'async run({ signal }) { while (!signal.aborted) { console.log("line"); await sleep(1); } }'],
  ])("that is %s ends quietly when its reader leaves", (_, run) => {
    expect(inShell(tool(`output: "raw", ${run}`), "t go | head -n 1")).toMatchObject({
      status: 0,
      stdout: "line\n",
      stderr: "",
    });
  });

  test.skipIf(!hasTerminal)(
    "is refused on a terminal if it is binary, and not if a character is only split",
    async () => {
      const shown = (chunks) =>
        runInTerminal([tool(`output: "raw", run: () => ${chunks}.map((bytes) => Uint8Array.from(bytes))`).main, "go"]);
      expect(await shown("[[195], [169]]")).toEqual({ screen: "é", code: 0 });
      expect(await shown("[[137, 80, 0]]")).toEqual({
        screen: expect.stringMatching(/^error: The output is binary/),
        code: 1,
      });
    },
  );
});
