import { describe, expect, test } from "vitest";
import { listen } from "../../../test/support/loopback.js";
import { TOKEN, tool, withoutWaiting } from "./process-support.js";

describe.concurrent("clean-up", () => {
  test("that work adds after the handler has returned still runs", async () => {
    const late = tool(`run({ onClose, log }) { setTimeout(() => onClose(() => log("closed")), 10); }`);
    expect(await late.json()).toMatchObject({ ok: true, stderr: "closed\n" });
  });

  const throwSoon = 'setTimeout(() => { throw new Error("first"); });';
  test.each([
    ["process.exit", "process.exit(0);", "The command called process.exit(0)."],
    ["an uncaught error", `${throwSoon} await sleep(40_000);`, "first"],
    [
      "an uncaught error that the handler outlives",
      `${throwSoon} await new Promise((done) => { context.signal.onabort = done; });`,
      "first",
    ],
  ])("that throws after %s is a warning, and the rest still runs", async (_, fault, message) => {
    const faulty = tool(`async run(context) {
      context.onClose(() => context.log("closed"));
      context.onClose(() => { throw new Error("stuck"); });
      ${fault}
    }`);
    expect(await faulty.json()).toMatchObject({
      error: { code: "internal", message },
      warnings: [{ code: "left_open", message: "Cleaning up failed: stuck" }],
      stderr: "closed\n",
    });
  });
});

describe.concurrent("work that is left", () => {
  test("is waited for, however many things were opened after it", async () => {
    const busy = tool(`mutates: true, run() {
      setTimeout(() => { throw new Error("failed late"); }, 1500);
      for (let count = 0; count < 3000; count++) setTimeout(() => {});
    }`);
    expect((await busy.json()).error.message).toContain("failed late");
  });

  test.skipIf(process.platform === "win32")("is named when the grace time cuts it off", async () => {
    const slow = tool(`mutates: true, graceSeconds: 0.1, run({ log }) {
      setTimeout(() => {}, 40_000);
      setTimeout(() => log("ready"));
    }`);
    expect(await slow.interrupt(["--json"])).toMatchObject({
      error: { code: "interrupted", details: { applied: "unknown" } },
      warnings: [{ code: "left_open", message: expect.stringContaining("a timer") }],
    });
  });

  test("as an HTTP/2 request is waited for", async ({ onTestFinished }) => {
    const server = process.getBuiltinModule("node:http2").createServer();
    server.on("stream", (stream) => setTimeout(() => stream.respond({ ":status": 500 }, { endStream: true }), 1500));
    const url = await listen(server);
    onTestFinished(() => void server.close());
    const asks = tool(`run() {
      const session = process.getBuiltinModule("http2").connect("${url}");
      session.request().on("response", (headers) => { throw new Error("got " + headers[":status"]); });
    }`);
    expect((await asks.json()).error.message).toBe("got 500");
  });
});

describe.concurrent.each([
  ["natively", ""],
  ["through the public functions", "process.binding = undefined;"],
])("a buffer that is written to stdout is diverted %s", (_, head) => {
  test.each([
    "fs.writeSync(1, Buffer.from(line))",
    'fs.writeSync(1, Buffer.from("<" + line), 1)',
    'fs.writeSync(1, Buffer.from("<" + line + ">"), { offset: 1, length: line.length })',
    "await new Promise((done) => fs.write(1, Buffer.from(line), done))",
  ])("by %s", async (write) => {
    const writes = tool(`async run({ env }) { const line = env.TOKEN + "\\n"; ${write}; }`, { head });
    const { ok, stderr } = await writes.json({ env: { TOKEN } });
    expect([ok, withoutWaiting(stderr)]).toEqual([true, "[redacted]\n"]);
  });
});
