import { describe, expect, test, vi } from "vitest";
import { hasTerminal, runInTerminal, runtime } from "../../../test/support/process.js";
import { PINO, TOKEN, tool, withoutWaiting } from "./process-support.js";

const env = { TOKEN };
const LINE = '("noise " + process.env.TOKEN + "\\n")';

describe.concurrent("a write to a descriptor is diverted and redacted", () => {
  const writes = [
    ["writeSync", "writeSync(1, line)"],
    ["part of a buffer", 'fs.writeSync(2, Buffer.from("<" + line + ">"), 1, line.length)'],
    ["writevSync", "fs.writevSync(1, [Buffer.from(line.slice(0, 9)), Buffer.from(line.slice(9))])"],
    ["writeFileSync", "fs.writeFileSync(1, line)"],
    ["write", 'await process.getBuiltinModule("util").promisify(fs.write)(1, line)'],
    [
      "a stream that closes it",
      'await new Promise((done) => fs.createWriteStream("", { fd: 1 }).end(line).on("close", done))',
    ],
  ];
  const head = `import { writeSync } from "node:fs"; const line = ${LINE};`;

  test.each([
    ...writes.map(([name, write]) => [name, write, ""]),
    ...writes.map(([name, write]) => [`${name}, through the public functions`, write, "process.binding = undefined;"]),
  ])("by %s", async (_, write, setUp) => {
    const ended = await tool(`async run() { ${write}; }`, { head: head + setUp }).json({ env });
    expect(ended).toMatchObject({ ok: true, stdout: expect.stringMatching(/^{.*}\n$/), stderr: "noise [redacted]\n" });
  });

  const write = `process.getBuiltinModule("fs").writeSync(1, ${LINE})`;
  // Deno never runs such text in strict mode.
  const isStrict = runtime === "deno" || "!(function () { return this; })()";
  const files = {
    "job.cjs": `if (require.main === module && process.argv[1] === __filename) ${write};`,
    "job.js": `await 1; ${write};`,
    "outer.js": 'new (process.getBuiltinModule("worker_threads").Worker)("./job.js");',
  };
  test.each([
    ["a CommonJS file", '"./job.cjs"'],
    ["an ES module", 'new URL("job.js", import.meta.url), { execArgv: [] }'],
    ["source text", `${JSON.stringify(`"use strict"; if (${isStrict}) ${write}`)}, { eval: true }`],
    ["a data URL", `new URL("data:text/javascript," + encodeURIComponent(${JSON.stringify(write)}))`],
    ["a worker", '"./outer.js"'],
  ])("in a worker that runs %s", async (_, source) => {
    const ended = await tool(`run() { new threads.Worker(${source}); }`, { files }).json({ env });
    expect(ended).toMatchObject({ ok: true, stdout: expect.stringMatching(/^{.*}\n$/) });
    expect(withoutWaiting(ended.stderr)).toBe("noise [redacted]\n");
  });

  const transport = '{ transport: { target: "pino/file" } }';
  test.each([
    ["made in the handler", `import pino from ${PINO};`, "pino()"],
    ["made at the top", `import pino from ${PINO}; const logger = pino();`, "logger"],
    ["with a transport, made in the handler", `import pino from ${PINO};`, `pino(${transport})`],
    ["with a transport, loaded in the handler", "", `(await import(${PINO})).default(${transport})`],
    ["with a transport, made at the top", `import pino from ${PINO}; const logger = pino(${transport});`, "logger"],
  ])("by a pino logger %s", async (_, head, logger) => {
    const ended = await tool(`async run({ env }) { ${logger}.info(env.TOKEN); }`, { head }).json({ env });
    expect(ended.stdout).toBe('{"ok":true,"command":"go","result":null}\n');
    expect(withoutWaiting(ended.stderr)).toMatch(/^{.*"msg":"\[redacted\]"}\n$/);
  });
});

test("a worker's error still reaches its listener", async () => {
  const t = tool(
    'run: () => new Promise((done) => new threads.Worker("./bad.js").on("error", ({ message }) => done(message)))',
    {
      files: { "bad.js": 'throw new Error("broken");' },
    },
  );
  expect((await t.json()).result).toBe("broken");
});

describe.concurrent.skipIf(process.platform === "win32")("knowing a secret does not change a child", () => {
  // The job ends only once the run has, so a run that waited for it would never end.
  const job = JSON.stringify(
    "(while kill -0 $PPID 2>/dev/null; do sleep 0.1; done; echo late; echo ok > job) & echo $TOKEN",
  );

  test.each([
    ["execSync", `children.execSync(${job}, { stdio: "inherit" })`],
    [
      "spawn",
      `await new Promise((done) => children.spawn("sh", ["-c", ${job}], { stdio: "inherit" }).on("close", done))`,
    ],
  ])("a background job of %s neither holds the run nor is killed", async (_, call) => {
    const t = tool(`async run({ log }) { ${call}; log("after"); }`);
    expect(await t.json({ env, timeout: 15_000 })).toMatchObject({ ok: true, stderr: "[redacted]\nafter\n" });
    await vi.waitFor(() => expect(t.read("job")).toBe("ok\n"), 10_000);
  });

  test("its question is seen before it has been answered", async () => {
    const ask = JSON.stringify('printf "Name? "; read name; echo "Hello, $name"');
    const t = tool(
      `run: () => new Promise((done) => children.spawn("sh", ["-c", ${ask}], { stdio: "inherit" }).on("exit", done))`,
    );
    const { child, printed, done } = t.start([], { env });
    await printed(/Name\? /);
    child.stdin.end("Ada\n");
    expect((await done).stderr).toBe("Name? Hello, Ada\n");
  });

  test.skipIf(!hasTerminal)("on a terminal it gets the terminal", async () => {
    const t = tool(
      'run() { children.execSync("test -t 0 && test -t 1 && test -t 2 && echo yes", { stdio: "inherit" }); }',
    );
    expect((await runInTerminal([t.main, "go"], { env })).screen).toBe("yes\n");
  });
});

test.concurrent("CRLF and colour that was asked for survive a pipe", async () => {
  const t = tool('run: () => (console.log("\\u001b[1ma\\r"), "b\\r\\n"), render: (text) => "\\u001b[1m" + text');
  expect(await t.run()).toMatchObject({ stdout: "b\r\n", stderr: "a\r\n" });
  expect(await t.run([], { env: { FORCE_COLOR: "1" } })).toMatchObject({
    stdout: "\u001b[1mb\r\n",
    stderr: "\u001b[1ma\r\n",
  });
});

test.concurrent("the stack under T_DEBUG=1 points into the source", async () => {
  const { stderr } = await tool("run: () => null.x").run([], { env: { T_DEBUG: "1" } });
  expect(stderr).toMatch(/at .*t\.js:\d+:\d+.*\n +at .*src\/pipeline\/pipeline\.ts:\d+/);
  expect(stderr).not.toContain("dist/index.js");
});
