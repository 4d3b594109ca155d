import { auditCli } from "@rungrad/testing";
import { expect, test, vi } from "vitest";

const run = vi.fn();
const get = {
  name: "get",
  summary: "Get",
  args: [{ name: "id" }],
  flags: { size: { type: "integer" }, key: { type: "string", required: true, env: "KEY" } },
  run,
};
const cliWith = (fields, ...more) => ({
  name: "t",
  version: "1",
  about: "T",
  commands: [{ name: "item", summary: "Items", commands: async () => [{ ...get, ...fields }, ...more] }],
});

test("passes examples as people write them, and runs none", async () => {
  const examples = [
    "t item get 'a b' --size 2 # why",
    'KEY="x y" t item get *.txt --json | jq .result > out.json 2>&1',
    'cat ids | sort && t item get "$ID" --size $(wc -l < ids)',
    "t item get a \\\n  --size=1",
    "t item get <id> --size <size>",
    "t item --help",
    "t completion zsh",
  ];
  await expect(auditCli(cliWith({ examples, related: ["item", "describe"] }))).resolves.toBeUndefined();
  expect(run).not.toHaveBeenCalled();
});

test("leaves unchecked what only the reader can fill in, and finds every spelling in the listings", async () => {
  const flags = {
    set: { type: "map", fromFile: true, negatable: true },
    mode: { type: "string", choices: ["fast"], aliases: ["speed"], implicit: "fast" },
  };
  const fields = { flags, passThrough: true, args: [{ name: "kind", choices: ["a"] }] };
  const examples = ['t item get <kind> --set "$PAIR" --speed <mode>', "t item get a --set-file absent.env ls --any"];
  await expect(auditCli(cliWith({ ...fields, examples }))).resolves.toBeUndefined();
  await expect(auditCli(cliWith({ ...fields, examples: ["t item get a --set a"] }))).rejects.toThrow("key=value");
});

test.each([
  [{ examples: ["t item get a --sise 1"] }, "Unknown flag: --sise"],
  [{ examples: ["t item get a --size big"] }, "whole number"],
  [{ examples: ["t item get a && t item get < id"] }, "Missing required positional"],
  [{ examples: ["t item"] }, "needs a command"],
  [{ examples: ["old-name item get a"] }, "does not call t"],
  [{ output: "items", endless: true, examples: ["t item get a --json"] }, "takes --jsonl"],
  [{ result: () => Promise.reject(new Error("no such module")) }, "result schema cannot be made (no such module)"],
  [{ related: ["item gte"] }, '"item gte" does not exist'],
  [{ related: ["t item get"] }, "does not exist"],
  [{ hidden: true, related: ["item get"] }, "is hidden"],
  [{ extensions: { bad: {} } }, "namespace"],
  [{ examples: ["t item get '\u001b'"] }, "Help does not show"],
])("finds the fault in %j", async (fields, words) => {
  await expect(auditCli(cliWith(fields))).rejects.toThrow(words);
});

test("reports every finding at once", async () => {
  const cli = cliWith({ related: ["gone"] }, { name: "a", summary: "A" }, { name: "get", summary: "Again", run });
  const { findings } = await auditCli(cli).catch((error) => error);
  expect(findings.map(({ message }) => message)).toEqual([
    expect.stringContaining("no run"),
    expect.stringContaining("more than one"),
    expect.stringContaining('"gone"'),
  ]);
});
