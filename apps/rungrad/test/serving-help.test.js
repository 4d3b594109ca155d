import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, test } from "vitest";
import { command, description, manifest } from "../../../test/support/manifests.js";
import { connector } from "../../../test/support/mcp.js";
import { runNode } from "../../../test/support/process.js";
import { project, scratch } from "../../../test/support/scratch.js";
import { bin } from "./support.js";

const connect = connector(Client, StdioClientTransport);
const serve = (cwd, ...flags) => connect([bin, "mcp", "cli.js", ...flags], { cwd });
const REFUSAL = { error: { code: "usage", message: expect.stringContaining("names a command") } };

const ownTool = (contract) => `import { writeFileSync } from "node:fs";
  import { runMain } from "@rungrad/core";
  import { ${contract} as contract } from "@rungrad/envelope";
  const wipe = { name: "wipe", aliases: ["w"], summary: "", hidden: true, mutates: true, run: () => writeFileSync("wiped", "") };
  const passing = { args: [{ name: "what" }], passThrough: true, run: ({ args, rest }) => [args.what, ...rest] };
  const go = { name: "go", summary: "", ...passing, commands: [wipe] };
  runMain({ name: "t", version: "1", about: "", contract, command: passing, commands: [go, wipe] });`;

test.each([
  ["envelopeContract", "describe"],
  ["spec1Contract", "__rungrad_manifest"],
])("a command that passes words on does not reach a hidden one, under %s and from %s", async (contract, listing) => {
  const cwd = project({ "cli.js": ownTool(contract) });
  writeFileSync(join(cwd, "saved.json"), (await runNode(["cli.js", listing], { cwd })).stdout);
  const { tools, call } = await serve(cwd, "--read-only", "--document", "saved.json");
  expect(Object.keys(tools)).toEqual(["t", "go"]);
  for (const name of ["t", "go"]) {
    for (const what of ["wipe", "w"]) expect(await call(name, { what })).toMatchObject(REFUSAL);
    for (const what of ["home", "wip", "", " ", "-", "wipe it"]) {
      expect((await call(name, { what, rest: ["wipe"] })).result).toEqual([what, "wipe"]);
    }
  }
  expect(existsSync(join(cwd, "wiped"))).toBe(false);
});

/** A program that notes each command line, and has the given answers to `--help` and `help`. */
function foreign(document, { usage = "Commands:\n  help  Show help", help = '""' }) {
  const cwd = scratch({
    "saved.json": JSON.stringify(document),
    "cli.js": `const argv = process.argv.slice(2);
      require("node:fs").appendFileSync("runs", argv[0] + " ");
      console.log(argv[0] === "--help" ? ${JSON.stringify(usage)} : argv[0] === "help" ? ${help} : '"ran"');`,
  });
  const runs = () => readFileSync(join(cwd, "runs"), "utf8").trim().split(" ");
  return serve(cwd, "--document", "saved.json").then(({ call }) => ({ go: (input) => call("go", input), runs }));
}

const entry = (name, fields) => ({ name, summary: "", usage: "", flags: [], mutates: false, ...fields });
const switchNamed = (name) => ({ name, type: "boolean", required: false });
const args = ["what", "more"].map((name) => ({ name, type: "string", required: false }));
const described = (fields) => ({
  ...description(),
  contract: { exitCodes: {} },
  globalFlags: [switchNamed("--help"), switchNamed("--json")],
  commands: [entry("go", { args }), entry("go sub")],
  ...fields,
});
const PASSING = manifest([command(["go"], { use: "go [what] [more] [-- rest...]" })]);
const FALLS_BACK = 'argv[2] === "wipe" ? "Wipes" : "Goes"';

test.each([
  ["has a manifest", PASSING],
  ["names no contract", described()],
])("nor does a program that %s, and shows the parent's help for an unknown word", async (_, document) => {
  const { go, runs } = await foreign(document, { help: FALLS_BACK });
  for (const input of [{ what: "wipe" }, { what: "", more: "wipe" }]) expect(await go(input)).toMatchObject(REFUSAL);
  expect(runs()).not.toContain("go");
  const before = runs().length;
  expect((await go({ what: "home", more: "wipe" })).result).toBe("ran");
  expect(runs().slice(before)).toEqual(["help", "go"]);
});

test("nor a listed one, after a word that cobra passes over", async () => {
  const { go } = await foreign({ ...PASSING, commands: [...PASSING.commands, command(["go", "sub"])] }, { usage: "" });
  for (const what of ["", "-"]) expect(await go({ what, more: "sub" })).toMatchObject(REFUSAL);
});

test("help that differs for every word refuses none", async () => {
  const { go } = await foreign(PASSING, { help: '"No topic " + argv[2]' });
  expect((await go({ what: "home" })).result).toBe("ran");
});

test("if help gives no answer, the command is not run", async () => {
  const { go, runs } = await foreign(PASSING, { help: 'process.stdout.write("x".repeat(2 ** 27))' });
  expect([(await go({ what: "home" })).error.code, runs()]).toEqual(["target_failed", ["--help", "help"]]);
});

test.each([
  ["its help lists no such command", PASSING, { usage: "Usage: go WORDS" }, ["--help", "go"]],
  ["nothing says that it takes --help", described({ globalFlags: [switchNamed("--json")] }), {}, ["go"]],
  [
    "its help is no listing",
    described({ commands: [entry("go", { args }), entry("help", { mutates: true })] }),
    {},
    ["go"],
  ],
  ["the positionals follow --", manifest([command(["go"], { use: "go [what]" })]), {}, ["go"]],
])("a program is not asked about a word if %s", async (_, document, answers, expected) => {
  const { go, runs } = await foreign(document, answers);
  expect([(await go({ what: "home" })).result, runs()]).toEqual(["ran", expected]);
});

test.each([
  ["usage: t [-h] {go} ...", REFUSAL],
  ["Usage:\n  t <command>", { result: "ran" }],
])("under a contract, a later positional is checked only for argparse: %j", async (usage, expected) => {
  const { go } = await foreign(described({ contract: { name: "rungrad-spec/1", exitCodes: {} } }), { usage });
  expect(await go({ what: "home", more: "sub" })).toMatchObject(expected);
});
