import { defineFlags } from "@rungrad/core";
import { output } from "@rungrad/output";
import { runCli } from "@rungrad/testing";
import { expect, test } from "vitest";

const countFlags = defineFlags({ count: { type: "boolean" } });
const count = {
  name: "count",
  globalFlags: countFlags,
  present: ({ globals }) => (globals(countFlags).count ? { select: (result) => [result].flat().length } : undefined),
};

const ROWS = [{ id: 1, name: "a" }, { name: "b", id: 2, extra: true }, { id: 3 }];

function run(argv, { items = ROWS, plugins = [output()], signal, ...fields } = {}) {
  const list = { name: "list", summary: "List", output: "items", run: () => items, ...fields };
  return runCli({ name: "t", version: "1", about: "", plugins, commands: [list] }, argv.split(" "), { signal });
}

test.each([
  ["list --plain", "1\ta\n2\tb\ttrue\n3\t\t\n"],
  ["list --plain --fields name,id", "a\t1\nb\t2\n\t3\n"],
  ["list --fields id", "ID\n 1\n 2\n 3\n"],
  ["list --jq length", "3\n"],
  ["list --jq .[].id", "1\n2\n3\n"],
])("%s prints %j", async (argv, stdout) => {
  expect(await run(argv)).toEqual({ stdout, stderr: "", exitCode: 0 });
});

test("--plain prints each row before the next is asked for, and keeps them after a failure", async () => {
  function* items() {
    yield { id: 1 };
    throw new Error("lost");
  }
  expect(await run("list --plain", { items: items() })).toMatchObject({ stdout: "1\n", exitCode: 1 });
});

test("under --jsonl each item gets its own outputs from jq, and the count is of those", async () => {
  const argv = "list --jsonl --jq if(.==3)then(halt)else(range(.),inputs)end";
  const { items, envelope } = await run(argv, { items: [2, 0, 3, 1] });
  expect([items, envelope.result]).toEqual([[0, 1, 0], { count: 3 }]);
});

test.each([".n", ".n+0"])(
  "%s keeps the order of thousands of items, even when the source reuses one object",
  async (jq) => {
    function* items(row = {}) {
      for (let n = 0; n < 3000; n++) yield Object.assign(row, { n });
    }
    const printed = (await run(`list --jsonl --fields n --jq ${jq}`, { items: items() })).items;
    expect(printed).toEqual(Array.from({ length: 3000 }, (_, n) => n));
  },
);

test("jq names the item that fails, across the move to a worker, and prints those before it", async () => {
  const items = [{ n: 1 }, { n: 2, padding: "x".repeat(3e6) }, { n: 3 }, { n: "a" }, { n: 5 }];
  const failed = await run("list --jsonl --jq .n+1", { items });
  expect([failed.items, failed.envelope.error.message]).toEqual([[2, 3, 4], expect.stringContaining("at item 4")]);
});

test("a stream keeps its order and its count when jq must take over half way", async () => {
  const failed = await run("list --jsonl --jq .n|length", { items: [{ n: [] }, { n: "a" }, { n: [1, 2] }, 4] });
  expect([failed.items, failed.envelope.error.message]).toEqual([[0, 1, 2], expect.stringContaining("at item 4")]);
});

test("an endless stream is filtered item by item as text too", async () => {
  const controller = new AbortController();
  async function* items() {
    yield { name: "a" };
    controller.abort();
    yield { name: "b" };
  }
  const ended = await run("list --jq .name", { items: items(), endless: true, signal: controller.signal });
  expect(ended).toMatchObject({ stdout: "a\nb\n", stderr: "error: Interrupted.\n" });
});

test("a field that no item had is a warning, once the stream has ended", async () => {
  const { envelope } = await run("list --jsonl --fields extra,nmae");
  expect(envelope.warnings).toEqual([{ code: "unknown_field", message: expect.stringMatching(/names "nmae", which/) }]);
});

test.each([
  [[output(), count], "list --jq .[:2] --count", "2\n"],
  [[count, output()], "list --jq .+1 --count", "4\n"],
  [[count, output()], "list --count --jsonl", '{"item":3}\n{"ok":true,"command":"list","result":{"count":1}}\n'],
])("selections compose in the order of the plugins: %#", async (plugins, argv, stdout) => {
  expect((await run(argv, { plugins })).stdout).toBe(stdout);
});

test("a selection that needs the whole list is refused for an endless stream", async () => {
  expect((await run("list --count --jsonl", { plugins: [count], endless: true })).exitCode).toBe(2);
});

test.each([
  ["describe --jq .name", "t\n"],
  ["describe --json --jq .name", '"t"\n'],
  ["describe --fields version", '{\n  "version": "1"\n}\n'],
  ["__rungrad_manifest --jq .tool_name", "t\n"],
  ["help list --jq .output", "items\n"],
  ["--version --jq .version", "1\n"],
  ["list --help --json --fields name", '{"ok":true,"command":"list","result":{"name":"list"}}\n'],
])("the listing %s is selected from too", async (argv, stdout) => {
  expect(await run(argv)).toEqual({ stdout, stderr: "", exitCode: 0 });
});

test("raw output refuses a selection as text, and takes one under --json", async () => {
  const raw = { output: "raw", run: () => "text" };
  expect((await run("list --jq .data", raw)).exitCode).toBe(2);
  expect((await run("list --jq .data --json", raw)).envelope.result).toBe("text");
});
