import {
  chmodSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { startNode } from "../../../test/support/process.js";
import { scratch } from "../../../test/support/scratch.js";
import { bin, STORE, user, WRITTEN_NUMBERS } from "./support.js";

const item = (number) => ({ id: `it_${number}`, name: `n${number}`, createdAt: "2027-01-01T00:00:00.000Z" });
const storeOf = (items, fields) => JSON.stringify({ version: 1, nextId: 1, items, ...fields }, undefined, 2);

test("version 1 opens as an editor may save it, and keeps what rgref does not know", async () => {
  const text = storeOf([{ ...item(1), colour: "red" }], { note: "mine" });
  const { call, store } = user({ [STORE]: `\uFEFF${text.replaceAll("\n", "\r\n")}` });
  await call("item", "create", "x");
  expect(JSON.parse(readFileSync(store, "utf8"))).toMatchObject({
    version: 1,
    note: "mine",
    items: [{ colour: "red" }, { id: "it_2" }],
  });
});

test("the id of an item that was added by hand is not given out after its deletion", async () => {
  const { call } = user({ [STORE]: storeOf([item(1)]) });
  await call("item", "delete", "it_1", "--confirm");
  expect((await call("item", "create", "x")).result.id).toBe("it_2");
});

test("no change takes the counter past what the store can hold", async () => {
  const last = Number.MAX_SAFE_INTEGER;
  const { call, names } = user({ [STORE]: storeOf([item(1), item(last)], { nextId: last }) });
  expect((await call("item", "create", "x")).error.message).toBe("The store has no id left.");
  await call("item", "delete", `it_${last}`, "--confirm");
  expect(await names()).toEqual(["n1"]);
});

test("honours XDG_DATA_HOME", async () => {
  const XDG_DATA_HOME = scratch();
  await user({}, { XDG_DATA_HOME }).call("item", "create", "x");
  expect(readdirSync(join(XDG_DATA_HOME, "rgref"))).toEqual(["items.json"]);
});

test.each([
  ["", "not JSON"],
  [storeOf([item(1)]).slice(0, 50), "not JSON"],
  [Buffer.from(`\uFEFF${storeOf([])}`, "utf16le"), "not UTF-8"],
  ["null", "wrong value"],
  [storeOf([{ id: 1 }]), "items.0.id"],
  [storeOf([item(1), item(1)]), "one id"],
  [storeOf([], { version: 2 }), "version 2"],
  [storeOf([], { version: { valueOf: 1, toString: 1 } }), 'wrong value at "version"'],
])("damaged store %# is reported and left as it is", async (text, words) => {
  const { call, store } = user({ [STORE]: text });
  for (const argv of [["list"], ["create", "x"]]) {
    expect((await call("item", ...argv)).error).toMatchObject({
      code: "store_damaged",
      message: expect.stringContaining(words),
    });
  }
  expect(readFileSync(store)).toEqual(Buffer.from(text));
});

test("40 writers at once all land with distinct ids, even behind a dead writer's lock", async () => {
  const { call, names, store } = user();
  mkdirSync(`${store}.lock`, { recursive: true });
  const answers = await Promise.all(Array.from({ length: 40 }, (_, index) => call("item", "create", `n${index}`)));
  expect(new Set(answers.map(({ result }) => result.id)).size).toBe(40);
  expect(await names()).toHaveLength(43);
});

test("numbers and keys that rgref does not know stay as they were written", async () => {
  const kept = `"n":[${WRITTEN_NUMBERS}],"__proto__":{"polluted":1.50},"odd":{"isLosslessNumber":true,"toJSON":1}`;
  const items = `"items":[{"id":"it_1","name":"a","createdAt":"",${kept}}`;
  const { call, run, store } = user({ [STORE]: `{"version":1,${kept},"nextId":2.0,${items}]}` });
  expect((await call("item", "create", "x")).result.id).toBe("it_2");
  expect(readFileSync(store, "utf8").replace(/\s/g, "")).toContain(`{"version":1,${kept},"nextId":3,${items},`);
  expect((await run("item", "get", "a", "--json")).stdout).toMatch(/\[9007199254740993,.*"__proto__":\{"polluted"/);
});

test("such numbers also stay in a store that is laid out as rgref writes it", async () => {
  const { call, store } = user();
  await call("item", "create", "x");
  writeFileSync(store, readFileSync(store, "utf8").replace('"nextId"', '"price": 1.50,\n  "nextId"'));
  await call("item", "create", "y");
  expect(readFileSync(store, "utf8")).toContain('"price": 1.50,');
});

test("a write keeps the file's mode", async () => {
  const { call, store } = user({ [STORE]: storeOf([]) });
  chmodSync(store, 0o600);
  await call("item", "create", "x");
  expect([statSync(store).mode & 0o777, readFileSync(store, "utf8")]).toEqual([0o600, expect.stringContaining('"x"')]);
});

test("writers by the file, a link to it and a link to its folder all land, though the links lead nowhere at first", async () => {
  const root = scratch();
  for (const folder of ["by-file/rgref", "by-folder"]) mkdirSync(join(root, folder), { recursive: true });
  const links = { "by-file/rgref/items.json": "../../real/rgref/items.json", "by-folder/rgref": "../real/rgref" };
  for (const [link, target] of Object.entries(links)) symlinkSync(target, join(root, link));
  const users = ["by-file", "by-folder", "real"].map((folder) => user({}, { XDG_DATA_HOME: join(root, folder) }));

  const create = (index, ways) => users[index % ways].call("item", "create", `n${index}`);
  await Promise.all([0, 1].map((index) => create(index, 2)));
  await Promise.all(Array.from({ length: 18 }, (_, index) => create(index, 3)));
  for (const { names } of users) expect(await names()).toHaveLength(23);
  for (const link in links) expect(lstatSync(join(root, link)).isSymbolicLink()).toBe(true);
});

const STEPS = ["mkdir", "open", "readdir", "readFile", "writeFile", "fsync", "rename", "rmdir"];

/** Starts a writer that sends itself a signal just before a step of its write, and waits until it has come that far. */
async function interruptedWriter(env, step, signal) {
  const preload = join(import.meta.dirname, "signal-at-step.cjs");
  const argv = ["--require", preload, bin("rgref"), "item", "create", "first", "--json"];
  const writer = startNode(argv, { env: { ...env, STEP: `${step}Sync`, SIGNAL: signal } });
  await writer.printed(/reached/);
  return writer;
}

test.concurrent.each(STEPS)(
  "a writer paused before %s loses nothing, and neither does the one that passes it",
  async (step) => {
    const { call, names, env, store } = user({ [STORE]: storeOf([]) });
    const { child, done } = await interruptedWriter(env, step, "SIGSTOP");
    const second = await call("item", "create", "second");
    // The signal could arrive before the writer has stopped.
    const waking = setInterval(() => child.kill("SIGCONT"), 20);
    const first = JSON.parse((await done.finally(() => clearInterval(waking))).stdout);
    expect([first.result.id, second.result.id].sort()).toEqual(["it_1", "it_2"]);
    expect([(await names()).sort(), readdirSync(dirname(store))]).toEqual([["first", "second"], ["items.json"]]);
  },
);

test.concurrent.each(["open", "writeFile", "rename"])("a writer killed before %s leaves no trace", async (step) => {
  const { call, names, env, store } = user({ [STORE]: storeOf([item(1)]) });
  await (await interruptedWriter(env, step, "SIGKILL")).done;
  await call("item", "create", "second");
  expect([await names(), readdirSync(dirname(store))]).toEqual([["n1", "second"], ["items.json"]]);
});
