import { once } from "node:events";
import { chmodSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import Ajv from "ajv/dist/2020.js";
import { build } from "rolldown";
import { expect, test, vi } from "vitest";
import { runNode } from "../../../test/support/process.js";
import { repository, scratch } from "../../../test/support/scratch.js";
import { bin, rungrad } from "./support.js";

const schema = JSON.parse(readFileSync(join(repository, "packages/manifest/describe.schema.json"), "utf8"));
const fits = new Ajv({ allowUnionTypes: true }).compile(schema);

const ACT = 'process.getBuiltinModule("fs").writeFileSync("acted", "")';
const COMMANDER = `const program = new Command("ship");
  program.command("send").option("--to <host>", "Where", "home").action(() => ${ACT});
  process.on("exit", () => ${ACT});
  try { program.parse(["", "", "send"]); } finally { ${ACT}; }`;
const yargsWith = (builder) => `yargs(["send"]).scriptName("ship")
  .command("send", "", ${builder} y.option("to", { describe: "Where", default: "home" }), () => ${ACT}).argv; ${ACT};`;
const WITH_COMMANDER = 'const { Command } = require("commander");';

/** A folder in which `commander` and `yargs` are the given versions. */
function folder(files, { commander = "commander", yargs = "yargs" } = {}) {
  const cwd = scratch(files);
  mkdirSync(join(cwd, "node_modules/.bin"), { recursive: true });
  for (const [name, version] of Object.entries({ commander, yargs })) {
    symlinkSync(
      join(repository, "packages/adapters/node_modules", version),
      join(cwd, "node_modules", name),
      "junction",
    );
  }
  return cwd;
}

async function exported(cwd, target, parser, timeout = "40") {
  const { result, error } = await rungrad(cwd, "manifest", "export", target, "--from", parser, "--timeout", timeout);
  expect(existsSync(join(cwd, "acted"))).toBe(false);
  if (result) expect(fits(result) || fits.errors).toBe(true);
  return result ?? error;
}

const SHIP = { name: "ship", commands: [{ name: "" }, { name: "send", flags: [{ name: "--to", default: "home" }] }] };

test.concurrent.each([
  ["commander", "commander-2", "cli.cjs", WITH_COMMANDER + COMMANDER],
  ["commander", "commander-7", "cli.mjs", `import { Command } from "commander/esm.mjs"; ${COMMANDER}`],
  ["commander", "commander", "cli.mjs", `import { Command } from "commander"; await 0; ${COMMANDER}`],
  ["yargs", "yargs-15", "cli.cjs", `const yargs = require("yargs"); ${yargsWith("(y) =>")}`],
  ["yargs", "yargs", "cli.cjs", `const yargs = require("yargs"); ${yargsWith("async (y) => await 1 &&")}`],
  ["yargs", "yargs-18", "cli.mjs", `import yargs from "yargs"; ${yargsWith("async (y) => await 1 &&")}`],
])("--from %s reads a program on %s in %s, and runs no action", async (parser, version, file, code) => {
  expect(await exported(folder({ [file]: code }, { [parser]: version }), file, parser)).toMatchObject(SHIP);
});

test.concurrent.each([
  [
    "commander",
    `${WITH_COMMANDER} new Command().helpOption(false).allowUnknownOption().allowExcessArguments().parse(); ${COMMANDER}`,
  ],
  ["yargs", `const yargs = require("yargs"); yargs.help(false).argv; ${yargsWith("(y) =>")}`],
])("a first pass with %s is not taken for the real parser", async (parser, code) => {
  expect(await exported(folder({ "cli.js": code }), "cli.js", parser)).toMatchObject(SHIP);
});

test("a parser with no help is read if the program ends with no other", async () => {
  const cwd = folder({ "cli.js": 'require("yargs").help(false).option("to", { describe: "Where" }).argv;' });
  expect((await exported(cwd, "cli.js", "yargs")).commands[0].flags.at(-1).name).toBe("--to");
});

test("past a parser with no help, a program can neither write, start another nor connect", async () => {
  const server = createServer((socket) => socket.destroy());
  const connected = vi.fn();
  await once(server.on("connection", connected).listen(0, "127.0.0.1"), "listening");
  const cwd = folder({
    "cli.js": `require("yargs").help(false).option("to", { describe: "Where" }).argv;
      try { ${ACT}; } catch {}
      try { require("child_process").execSync("touch acted"); } catch {}
      fetch("http://127.0.0.1:${server.address().port}");`,
  });
  const { message } = await exported(cwd, "cli.js", "yargs");
  await once(server.close(), "close");
  expect([message, connected.mock.calls]).toEqual([expect.stringContaining("begun to act"), []]);
});

test.concurrent.each(["yargs-15", "yargs", "yargs-18"])("%s finds its folder of commands", async (yargs) => {
  const files = {
    "src/cli.js": 'require("yargs")(["send"]).scriptName("ship").commandDir("commands").argv;',
    "src/commands/send.js": `module.exports = { command: "send", describe: "Send", builder: { to: { default: "home" } }, handler: () => ${ACT} };`,
  };
  expect(await exported(folder(files, { yargs }), "src/cli.js", "yargs")).toMatchObject(SHIP);
});

test("a bundled and minified parser is read", async () => {
  const cwd = folder({ "cli.cjs": WITH_COMMANDER + COMMANDER });
  await build({ cwd, input: "cli.cjs", platform: "node", output: { file: "all.cjs", format: "cjs", minify: true } });
  expect(await exported(cwd, "all.cjs", "commander")).toMatchObject(SHIP);
});

test("a bin is found by its name, through a link or a wrapper, and its package fills in the rest", async () => {
  const cwd = folder({
    "node_modules/ship/package.json": '{ "name": "ship", "version": "2.0.0", "description": "Ships", "bin": "run" }',
    "node_modules/ship/run": '#!/usr/bin/env node\nrequire("commander").program.parse();',
    "node_modules/.bin/wrapped": '#!/bin/sh\nexec node  "$basedir/../ship/run" "$@"\n',
  });
  symlinkSync("../ship/run", join(cwd, "node_modules/.bin/linked"));
  for (const name of ["linked", "wrapped"]) {
    expect(await exported(cwd, name, "commander")).toMatchObject({ name: "ship", version: "2.0.0", about: "Ships" });
  }
});

test("the options on a script's first line reach Node whole, even where they hold the word node", async () => {
  const cwd = folder({
    "node_modules/ts-node/register.js": 'globalThis.toolName = "ship";',
    "cli.js": `#!/usr/bin/env -S node --require ts-node/register
      require("commander").program.name(toolName).parse();`,
  });
  expect(await exported(cwd, "cli.js", "commander")).toMatchObject({ name: "ship" });
});

test("a subcommand's own program is read if it uses commander, and otherwise is not started", async () => {
  const cwd = folder({
    "pm.js": `require("commander").program.command("add", "Add one").command("raw", "By hand").parse();`,
    "pm-add.js": `require("commander").program.argument("<name>").option("-D").action(() => ${ACT}).parse();`,
    "pm-raw.js": ACT,
  });
  expect((await exported(cwd, "pm.js", "commander")).commands.slice(1)).toEqual([
    {
      name: "add",
      summary: "Add one",
      usage: "pm add <name> [flags]",
      args: [{ name: "name", type: "string", required: true }],
      flags: [{ name: "-D", type: "boolean", required: false }],
    },
    { name: "raw", summary: "By hand", usage: "pm raw [flags]", passThrough: true, flags: [] },
  ]);
});

test.concurrent.each([
  ["", "80"],
  ["if (!process.env.SHIP_KEY) process.exit(1);", undefined],
])("the user's variables and folders stay out of the document: %s", async (check, port) => {
  const cwd = folder({
    "cli.js": `${check} require("commander").program.option("--port <n>", "", process.env.PORT ?? "80")
      .option("--header <h>", "", process.env.SHIP_KEY).option("--dir <d>", "", __dirname).parse();`,
  });
  const env = { PORT: "4000", SHIP_KEY: "hunter2hunter2" };
  const { stdout } = await runNode([bin, "manifest", "export", "cli.js", "--from", "commander"], { cwd, env });
  expect(JSON.parse(stdout).commands[0].flags.map((flag) => flag.default)).toEqual([port, undefined, undefined]);
});

test.concurrent.each([
  ["exits", "commander", "process.exit(3)", /failed before it parsed.*exit 3/],
  ["crashes", "commander", 'require("./gone")', /Cannot find module '.\/gone'/],
  ["never parses", "yargs", "console.log(process.argv[2])", /ended without parsing with yargs.*--help/],
  ["uses another parser", "yargs", WITH_COMMANDER + COMMANDER, /parses with commander/],
  [
    "acts after a parser with no help",
    "yargs",
    `require("yargs").help(false).string("config").argv; ${ACT}`,
    /no help and no commands/,
  ],
  ["has a failing builder", "yargs", 'require("yargs").command("a", "A", () => x).argv', /"a" failed: x is not/],
  ["is no oclif tool", "oclif", ACT, /belongs to no package/],
  ["hangs", "commander", "setInterval(() => {}, 1000)", /did not finish within 2 s/],
])("a program that %s is refused, with the cause and the function to call", async (name, parser, code, cause) => {
  const timeout = name === "hangs" ? "2" : undefined;
  expect(await exported(folder({ "cli.js": code }), "cli.js", parser, timeout)).toMatchObject({
    message: expect.stringMatching(cause),
    hint: expect.stringMatching(new RegExp(`from${parser}\\(.*@rungrad/adapters`, "i")),
  });
});

test("a program that is not for Node is not started", async () => {
  const cwd = folder({ tool: "#!/bin/sh\ntouch acted\n" });
  chmodSync(join(cwd, "tool"), 0o755);
  expect((await exported(cwd, "tool", "commander")).message).toContain("no program for Node");
});

test("a daemon that a program starts does not outlive the reading", async () => {
  const cwd = folder({
    "cli.js": `const { pid } = require("child_process").spawn("sleep", ["40"], { detached: true, stdio: "ignore" });
      require("commander").program.description(String(pid)).parse();`,
  });
  const { about: pid } = await exported(cwd, "cli.js", "commander");
  await vi.waitFor(() => expect(() => process.kill(Number(pid), 0)).toThrow("ESRCH"), { timeout: 20_000 });
});

test("an oclif tool is read by its bin or by its manifest", async () => {
  const send = { flags: { to: { type: "option", default: "home" } } };
  const cwd = folder({
    "package.json": '{ "name": "ship-cli", "oclif": { "bin": "ship" } }',
    "oclif.manifest.json": JSON.stringify({ version: "1.0.0", commands: { send } }),
    "bin/run.js": ACT,
  });
  for (const target of ["bin/run.js", "oclif.manifest.json"])
    expect(await exported(cwd, target, "oclif")).toMatchObject(SHIP);
});

test("an export, with or without --json, is the same as its program until that changes", async () => {
  const code = `${WITH_COMMANDER}${COMMANDER}`.replace("Where", "Where \\u202e\\u0085");
  const cwd = folder({ "cli.js": code, "next.js": code.replace("--to", "--at") });
  for (const more of [[], ["--json"]]) {
    const { stdout } = await runNode([bin, "manifest", "export", "cli.js", "--from", "commander", ...more], { cwd });
    writeFileSync(join(cwd, "saved.json"), stdout);
    expect((await rungrad(cwd, "manifest", "diff", "saved.json", "cli.js", "--from", "commander")).result.bump).toBe(
      "none",
    );
  }
  const { error } = await rungrad(cwd, "manifest", "diff", "saved.json", "next.js", "--from", "commander");
  expect(error.details.changes[0]).toEqual({ kind: "breaking", command: "send", message: "flag --to was removed" });
});

test("the export of a rungrad tool is its describe, which fits the JSON Schema", async () => {
  const [own, copy] = await Promise.all([runNode([bin, "describe"]), runNode([bin, "manifest", "export", bin])]);
  expect(JSON.parse(copy.stdout)).toEqual(JSON.parse(own.stdout));
  expect(fits(JSON.parse(own.stdout)) || fits.errors).toBe(true);
});

test("without --from, the failure names the parser to pass", async () => {
  const cwd = folder({
    "package.json": '{ "dependencies": { "yargs": "17" } }',
    "cli.js": 'require("yargs").strict().argv',
  });
  expect((await rungrad(cwd, "docs", "cli.js", "--out", "docs")).error.hint).toContain("--from yargs");
});
