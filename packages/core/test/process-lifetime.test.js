import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readEnvelope } from "@rungrad/envelope";
import { describe, expect, test } from "vitest";
import { runNode, startNode } from "../../../test/support/process.js";
import { scratch } from "../../../test/support/scratch.js";

const faults = join(import.meta.dirname, "fixtures/faults.js");
const json = (name, options) => runNode([faults, ...name.split(" "), "--json"], options);

test.concurrent.each([
  ["throw-undefined", "undefined"],
  ["throw-in-timer", "late"],
  ["throw-after-return", "late"],
  ["stray-rejection", "stray"],
  ["stray-usage", "stray"],
  ["exit-early", "process.exit(5)"],
  ["exit-0", "process.exit(0)"],
  ["exit-caught", "process.exit(3)"],
  ["exit-later", "process.exit(0)"],
  ["exit-code", "process.exitCode to 4"],
  ["never-settles", "never finished"],
  ["bad-details", "details.n is NaN"],
  ["broken-group x", "no-such-file"],
])("%s is one internal failure, in both modes", async (name, words) => {
  const [run, text] = await Promise.all([json(name), runNode([faults, ...name.split(" ")])]);
  expect([run.code, run.stderr, text.code, text.stdout]).toEqual([1, "", 1, ""]);
  expect(readEnvelope(run.stdout, 1).error).toMatchObject({
    code: "internal",
    message: expect.stringContaining(words),
  });
  expect(text.stderr).toMatch(/^error: /);
});

test.concurrent.each([
  ["interval", "a timer"],
  ["server", "a server"],
])("a leftover %s is named, and does not hold the process", async (name, handle) => {
  const { code, stdout } = await json(name);
  expect(readEnvelope(stdout, code).warnings).toEqual([
    { code: "left_open", message: expect.stringContaining(handle) },
  ]);
});

test.concurrent("file work that was not awaited finishes, even beside an idle handle", async () => {
  const FILE = join(scratch(), "file");
  expect((await json("slow-file-work", { env: { FILE } })).code).toBe(0);
  expect(readFileSync(FILE, "utf8")).toBe("done");
});

describe.concurrent.skipIf(process.platform === "win32")("signals", () => {
  async function interrupted(argv, signal = "SIGINT") {
    const run = startNode([faults, ...argv]);
    await run.printed(/ready/);
    run.child.kill(signal);
    return run;
  }

  test.each(["SIGINT", "SIGTERM"])("%s lets the handler clean up, is reported, and ends the process", async (name) => {
    const { stdout, stderr, signal } = await (await interrupted(["tidy", "--json"], name)).done;
    expect([readEnvelope(stdout).error.code, stderr, signal]).toEqual(["interrupted", "ready\ncleaned up\n", name]);
  });

  test("clean-up is bounded, in text mode too", async () => {
    expect(await (await interrupted(["stubborn"])).done).toMatchObject({
      signal: "SIGINT",
      stderr: "ready\naborted\nerror: Interrupted by SIGINT.\n",
    });
  });

  test("a second signal ends even a clean-up that is stuck", async () => {
    const run = await interrupted(["stuck-clean-up", "--json"]);
    await run.printed(/aborted/);
    run.child.kill("SIGTERM");
    expect(await run.done).toMatchObject({ signal: "SIGTERM", stdout: "" });
  });

  test("a busy loop in text mode dies by the first", async () => {
    expect((await (await interrupted(["busy"])).done).signal).toBe("SIGINT");
  });

  test("a signal during synchronous work is not lost", async () => {
    expect(await json("signal-self")).toMatchObject({
      signal: "SIGINT",
      stdout: expect.stringContaining("interrupted"),
    });
  });

  test("a plan that finishes after a signal is not applied", async () => {
    expect(await (await interrupted(["slow-plan", "--json"])).done).toMatchObject({
      signal: "SIGINT",
      stderr: "ready\n",
    });
  });
});
