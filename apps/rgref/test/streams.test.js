import { once } from "node:events";
import { createInterface } from "node:readline";
import { describe, expect, onTestFinished, test } from "vitest";
import { runNode, startNode } from "../../../test/support/process.js";
import { bin, startApi, user } from "./support.js";

const CREATED = "2027-01-01T00:00:00.000Z";
const SAMPLES = ["alpha", "dup", "dup"].map((name, index) => ({ id: `it_${index + 1}`, name, createdAt: CREATED }));
const SAMPLES_CSV = `id,name,createdAt\r\nit_1,alpha,${CREATED}\r\nit_2,dup,${CREATED}\r\nit_3,dup,${CREATED}\r\n`;
const hasSignals = process.platform !== "win32";

const jsonLines = (text) => text.trimEnd().split("\n").map(JSON.parse);
const apiUser = async (...flags) => user({}, { RGREF_API_URL: await startApi(...flags) });

/** Starts `item watch`, and waits until it has printed the samples. `nextLine` waits for one more line. */
async function watch(name, env, ...flags) {
  const started = startNode([bin(name), "item", "watch", "--interval", "0.02", ...flags], { env });
  onTestFinished(() => void started.child.kill("SIGKILL"));
  const lines = createInterface(started.child.stdout)[Symbol.asyncIterator]();
  const nextLine = async () => (await lines.next()).value;
  return { ...started, nextLine, present: [await nextLine(), await nextLine(), await nextLine()] };
}

describe.each([
  ["the local store", async () => user()],
  ["the API", apiUser],
])("with %s", (_, newUser) => {
  test("list gives a line for each item, and then their count", async () => {
    const { stdout, code } = await (await newUser()).run("item", "list", "--jsonl", "--limit", "2");
    expect([code, ...jsonLines(stdout)]).toEqual([
      0,
      { item: SAMPLES[0] },
      { item: SAMPLES[1] },
      { ok: true, command: "item list", result: { count: 2 } },
    ]);
  });

  test.runIf(hasSignals)("watch gives each change once, and ends on SIGTERM as interrupted", async () => {
    const { call, env } = await newUser();
    const { child, done, nextLine } = await watch("rgref", env, "--jsonl");
    const { result: created } = await call("item", "create", "beta");
    await nextLine();
    await call("item", "delete", "alpha", "--confirm");
    await nextLine();
    child.kill("SIGTERM");
    const { stdout, stderr, signal } = await done;
    expect([signal, stderr]).toEqual(["SIGTERM", ""]);
    expect(jsonLines(stdout)).toEqual([
      ...SAMPLES.map((item) => ({ item: { event: "present", item } })),
      { item: { event: "created", item: created } },
      { item: { event: "deleted", item: SAMPLES[0] } },
      { ok: false, command: "item watch", error: expect.objectContaining({ code: "interrupted" }) },
    ]);
  });

  test("watch prints one line of text for an event, and ends quietly when its reader has left", async () => {
    const { call, env } = await newUser();
    const { child, done, present, nextLine } = await watch("rgref", env);
    expect(present).toEqual(["present  it_1  alpha", "present  it_2  dup", "present  it_3  dup"]);
    await call("item", "create", "two\nlines");
    expect(await nextLine()).toBe("created  it_4  two lines");
    await once(child.stdout.destroy(), "close");
    await call("item", "create", "unseen");
    expect(await done).toMatchObject({ code: 0, stderr: "" });
  });

  test("export writes CSV, quoted where it must be, and --json holds the same text", async () => {
    const { call, run } = await newUser();
    const { createdAt } = (await call("item", "create", 'é, "b"\nc')).result;
    const csv = `${SAMPLES_CSV}it_4,"é, ""b""\nc",${createdAt}\r\n`;
    expect(await run("item", "export")).toMatchObject({ code: 0, stdout: csv, stderr: "" });
    expect((await call("item", "export")).result).toEqual({ encoding: "utf8", data: csv });
  });
});

test("watch refuses --json, and points to --jsonl", async () => {
  const { error } = await user().call("item", "watch");
  expect(error).toMatchObject({ code: "usage", hint: expect.stringContaining("--jsonl") });
});

test("list and export lose nothing between two pages or two chunks", async () => {
  const { env, run } = await apiUser();
  const names = Array.from({ length: 150 }, (_, index) => `${index}`.padEnd(200, "x"));
  for (const name of names) await fetch(`${env.RGREF_API_URL}/items`, { method: "POST", body: `{"name":"${name}"}` });
  const lines = jsonLines((await run("item", "list", "--jsonl")).stdout);
  expect([lines.slice(3, -1).map(({ item }) => item.name), lines.at(-1).result]).toEqual([names, { count: 153 }]);
  const records = (await run("item", "export")).stdout.split("\r\n");
  expect(records.slice(4, -1).map((record) => record.split(",")[1])).toEqual(names);
});

test("when the API fails, watch ends in that failure and export writes nothing", async () => {
  const { run } = await apiUser("--fail", "403");
  const watched = await run("item", "watch", "--jsonl");
  expect([watched.code, jsonLines(watched.stdout)]).toMatchObject([1, [{ ok: false, error: { code: "forbidden" } }]]);
  expect(await run("item", "export")).toMatchObject({ code: 1, stdout: "", stderr: expect.stringMatching(/^error:/) });
});

describe("under rungrad-spec/1", () => {
  const run = (...argv) => runNode([bin("rgref-spec1"), "item", ...argv], { env: user().env });

  test("list and export give their data with nothing around it", async () => {
    expect(jsonLines((await run("list", "--jsonl")).stdout)).toEqual(SAMPLES);
    expect((await run("export")).stdout).toBe(SAMPLES_CSV);
    expect(JSON.parse((await run("export", "--json")).stdout)).toEqual({ encoding: "utf8", data: SAMPLES_CSV });
  });

  test("watch refuses --json on stderr", async () => {
    const { code, stdout, stderr } = await run("watch", "--json");
    expect([code, stdout, JSON.parse(stderr)]).toMatchObject([1, "", { code: "usage", exit_code: 1 }]);
  });

  test.runIf(hasSignals)("an interrupted watch leaves only events on stdout", async () => {
    const { child, done } = await watch("rgref-spec1", user().env, "--jsonl");
    child.kill("SIGTERM");
    const { stdout, stderr, signal } = await done;
    expect(jsonLines(stdout)).toEqual(SAMPLES.map((item) => ({ event: "present", item })));
    expect([signal, JSON.parse(stderr).code]).toEqual(["SIGTERM", "interrupted"]);
  });
});
