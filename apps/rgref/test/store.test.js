import { existsSync, mkdirSync, readdirSync, readFileSync, utimesSync, watch } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { startNode } from "../../../test/support/process.js";
import { scratch } from "../../../test/support/scratch.js";
import { bin, STORE, user } from "./support.js";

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

test("honours XDG_DATA_HOME", async () => {
  const XDG_DATA_HOME = scratch();
  await user({}, { XDG_DATA_HOME }).call("item", "create", "x");
  expect(readdirSync(join(XDG_DATA_HOME, "rgref"))).toEqual(["items.json"]);
});

test.each([
  ["", "not JSON"],
  [storeOf([item(1)]).slice(0, 50), "not JSON"],
  ["null", "wrong value"],
  [storeOf([{ id: 1 }]), "items.0.id"],
  [storeOf([item(1), item(1)]), "one id"],
  [storeOf([], { version: 2 }), "version 2"],
])("damaged store %# is reported and left as it is", async (text, words) => {
  const { call, store } = user({ [STORE]: text });
  for (const argv of [["list"], ["create", "x"]]) {
    expect((await call("item", ...argv)).error).toMatchObject({
      code: "store_damaged",
      message: expect.stringContaining(words),
    });
  }
  expect(readFileSync(store, "utf8")).toBe(text);
});

test("40 writers at once all land with distinct ids, even behind a dead writer's lock", async () => {
  const { call, names, store } = user();
  mkdirSync(`${store}.lock`, { recursive: true });
  const almostStale = new Date(Date.now() - 2000);
  utimesSync(`${store}.lock`, almostStale, almostStale);
  const answers = await Promise.all(Array.from({ length: 40 }, (_, index) => call("item", "create", `n${index}`)));
  expect(new Set(answers.map(({ result }) => result.id)).size).toBe(40);
  expect(await names()).toHaveLength(43);
});

test("a kill in the middle of a write leaves the store whole and usable", async () => {
  const items = Array.from({ length: 50_000 }, (_, index) => item(index));
  const { call, env, store } = user({ [STORE]: storeOf(items) });
  const { child, done } = startNode([bin("rgref"), "item", "create", "killed"], { env });
  const watcher = watch(dirname(store), (_, name) => /^items\.json\.\d+$/.test(name) && child.kill("SIGKILL"));
  await done;
  watcher.close();
  expect((await call("item", "create", "after")).ok).toBe(true);
  expect(JSON.parse(readFileSync(store, "utf8")).items.slice(0, 50_000)).toEqual(items);
  expect(existsSync(`${store}.lock`)).toBe(false);
});
