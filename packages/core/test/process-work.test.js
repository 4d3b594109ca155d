import { describe, expect, test } from "vitest";
import { serve } from "../../../test/support/loopback.js";
import { tool } from "./process-support.js";

/** It keeps the event loop alive, so that only the framework can decide when the run is over. */
const IDLE = "setInterval(() => {}, 50);";
const SLOW_LINES = 'children.spawn("sh", ["-c", "echo 1; sleep 1.6; echo 2"])';

describe.concurrent.each([
  ["alone", ""],
  ["beside an idle timer", IDLE],
])("work that was not awaited, %s", (_, idle) => {
  test.for([
    ["fetch", "fetch(url).then(({ status }) => check(status))"],
    ["node:http", "http.get(url, (answer) => check(answer.resume().statusCode))"],
  ])("a slow request through %s can still fail the run", async ([, request], context) => {
    const url = await serve((_, response) => setTimeout(() => response.writeHead(500).end(), 1600), context);
    const head = `const url = "${url}"; const check = (status) => { throw new Error("got " + status); };`;
    const { error, stderr } = await tool(`run() { ${idle} ${request}; }`, { head }).json();
    expect([error.message, stderr]).toEqual(["got 500", "Waiting for an HTTP request.\n"]);
  });

  test("a slow answer is read to its end", async (context) => {
    const url = await serve((_, response) => (response.write("a"), setTimeout(() => response.end("b"), 1600)), context);
    const t = tool(
      `run() { ${idle} fetch("${url}").then((r) => r.text()).then((text) => fs.writeFileSync("out", text)); }`,
    );
    expect([(await t.json()).ok, t.read("out")]).toEqual([true, "ab"]);
  });

  test.each([
    ["a child that is piped into a file", `${SLOW_LINES}.stdout.pipe(fs.createWriteStream("out"))`],
    ["a child", 'children.spawn("sh", ["-c", "echo 1 > out; sleep 1.6; echo 2 >> out"], { stdio: "ignore" })'],
    [
      "a worker",
      `new threads.Worker('setTimeout(() => require("fs").writeFileSync("out", "1\\\\n2\\\\n"), 1600)', { eval: true })`,
    ],
    [
      "a generator that is piped into a file",
      'process.getBuiltinModule("stream").pipeline(async function* () { yield "1\\n"; await sleep(1600); yield "2\\n"; }, fs.createWriteStream("out"), () => {})',
    ],
  ])("%s finishes", async (_, work) => {
    const t = tool(`run() { ${idle} ${work}; }`);
    const { ok, warnings } = await t.json();
    expect([ok, t.read("out"), warnings?.[0].code]).toEqual([true, "1\n2\n", idle ? "left_open" : undefined]);
  });

  test("a timer is waited for in a command that mutates, and only there", async () => {
    const run = `run() { ${idle} setTimeout(() => { throw new Error("late"); }, 2500); }`;
    const [change, read] = await Promise.all([tool(`mutates: true, ${run}`).json(), tool(run).json()]);
    expect([change.error.message, read.ok, read.warnings[0].code]).toEqual(["late", true, "left_open"]);
  });
});

test.concurrent("bytes that a slow peer has not taken yet are all sent", async (context) => {
  let received;
  const url = await serve((request, response) => {
    received = new Promise((resolve) => setTimeout(resolve, 1600)).then(async () => {
      const size = (await request.toArray()).reduce((sum, chunk) => sum + chunk.length, 0);
      response.end();
      return size;
    });
  }, context);
  const head = "POST / HTTP/1.1\\r\\nhost: x\\r\\ncontent-length: 30000000\\r\\n\\r\\n";
  const connect = `process.getBuiltinModule("net").connect(${new URL(url).port}, "127.0.0.1")`;
  const { ok } = await tool(`run() { ${IDLE} ${connect}.write("${head}" + "x".repeat(3e7)); }`).json();
  expect([ok, await received]).toEqual([true, 3e7]);
});

test.concurrent.for([
  ["an answer that nobody reads", "await fetch(url)"],
  ["a log file that is only open", 'fs.createWriteStream("log").write("a")'],
  ["a child that was let go", 'children.spawn("sleep", ["20"], { stdio: "ignore" }).unref()'],
  ["a poll that never ends", "setInterval(() => fs.promises.stat('.'), 400)"],
])("%s does not hold a run", async ([, work], context) => {
  const url = await serve((_, response) => response.write(Buffer.alloc(2e7)), context);
  const { ok, warnings } = await tool(`async run() { const url = "${url}"; ${IDLE} ${work}; }`).json({
    timeout: 15_000,
  });
  expect([ok, warnings[0].code]).toEqual([true, "left_open"]);
});

test.concurrent("a command that has failed does not wait for its child", async () => {
  const t = tool('run() { children.spawn("sleep", ["20"], { stdio: "ignore" }); throw new CliError("No."); }');
  const { error, warnings } = await t.json({ timeout: 15_000 });
  expect([error.message, warnings[0].message]).toEqual(["No.", expect.stringContaining("a child process")]);
});

test.concurrent("the reply has the result as it was returned", async () => {
  const t = tool("run() { const rows = [1]; setTimeout(() => rows.push(2), 5); return rows; }");
  expect((await t.json()).result).toEqual([1]);
});
