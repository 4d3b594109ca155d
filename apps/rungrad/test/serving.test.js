import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { describe, expect, test, vi } from "vitest";
import { description } from "../../../test/support/manifests.js";
import { connector } from "../../../test/support/mcp.js";
import { runNode } from "../../../test/support/process.js";
import { repository, scratch } from "../../../test/support/scratch.js";
import { bin, rungrad } from "./support.js";

const connect = connector(Client, StdioClientTransport);
const foreign = join(import.meta.dirname, "fixtures/foreign.js");
const serve = (...flags) => connect([bin, "mcp", foreign, ...flags]);
const keysOf = (tool) => Object.keys(tool.inputSchema.properties);
const eventually = (check) => vi.waitFor(check, { timeout: 30_000 });

function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

test("a caller gets a command's own flags, and the global switches that it honours", async () => {
  const { tools } = await serve();
  expect(keysOf(tools.echo)).toEqual(["first", "second", "tag", "set", "count", "color", "body", "fields", "jq"]);
  expect([keysOf(tools.remove), keysOf(tools.rows)]).toEqual([
    ["confirm", "dry-run", "fields", "jq"],
    ["include-meta", "fields", "jq"],
  ]);
  expect(tools.echo.inputSchema.properties).toMatchObject({
    tag: { type: "array", items: { type: "string" }, default: ["a", "b"] },
    count: { type: "integer", default: 3 },
  });
  expect([tools.rows.annotations, tools.remove.annotations]).toEqual([
    { readOnlyHint: false },
    { readOnlyHint: false, destructiveHint: true },
  ]);
  expect([tools.completion, tools.config_set]).toEqual([undefined, undefined]);
  expect(Object.keys((await serve("--allow", "config")).tools)).toEqual(["config_set"]);
});

test("inputs become argv, after the flags of whoever started the server, and stdin is empty", async () => {
  const { call } = await serve("--", "-u", "staging", "--jq", ".x", "--hidden=1");
  const input = { first: "--api-url=x", tag: ["a,b", 'c"'], set: { k: "a=b,c" }, color: false, body: "-" };
  expect((await call("echo", input)).result).toEqual({
    argv: [
      ...["echo", "--api-url=staging", "--hidden=1", "--no-prompt", "--json"],
      ...['--tag="a,b"', '--tag="c"""', '--set="k=a=b,c"', "--color=false", "--body=-", "--", "--api-url=x"],
    ],
    stdin: "",
  });
  for (const [refused, words] of [
    [{ "api-url": "x" }, "Unknown input"],
    [{ "body-file": "secrets" }, "Unknown input"],
    [{ "dry-run": true }, "Unknown input"],
    [{ first: "twice" }, "names a command"],
    [{ second: "b" }, 'needs "first"'],
    [{ body: "a\0b" }, "NUL"],
    [{ set: { "a=b": "c" } }, "a key cannot"],
    [{ body: "x".repeat(4e6) }, "too long"],
  ]) {
    expect((await call("echo", refused)).error).toMatchObject({
      code: "usage",
      message: expect.stringContaining(words),
    });
  }
});

test("rungrad-spec/1 becomes envelopes", async () => {
  const { call } = await serve();
  const failures = await Promise.all(["1", "2", "3", "4", "5", "6", "9"].map((code) => call("fail", { code })));
  expect(failures.map(({ error }) => error.code).join(" ")).toBe(
    "usage upstream unauthenticated forbidden not_found rate_limited failed",
  );
  expect((await call("vague")).error).toEqual({
    code: "ambiguous",
    message: "ambiguous",
    details: { candidates: [1, 2] },
  });
  expect((await call("fail")).error).toEqual({ code: "usage", message: 'The input "code" is required.' });
  expect(JSON.stringify(await call("wordy")).length).toBeLessThan(60_000);
  expect((await call("crash")).error).toEqual({ code: "failed", message: "panic: oh", details: { exitCode: 7 } });
  expect((await call("remove")).error).toMatchObject({
    code: "confirmation_required",
    hint: 'To go ahead, call again with {"confirm":true} added.',
  });
  expect((await call("remove", { "dry-run": true })).result).toEqual({ dry_run: true });
  expect(await call("remove", { confirm: true })).toEqual({ ok: true, command: "remove", result: { removed: "a" } });
  expect(await call("mimic")).toMatchObject({ ok: true, result: { ok: false } });
});

test("fields and jq work on a tool that has neither, and a long list is cut between items", async () => {
  const { call } = await serve("--max-result-bytes", "2000");
  expect(await call("rows", { fields: "name", jq: ".[1]", "include-meta": true })).toEqual({
    ...{ ok: true, command: "rows", result: { name: "row 1" }, meta: { page: 1 } },
    warnings: [{ code: "warning", message: "The list is old." }],
  });
  const { result, warnings } = await call("rows");
  expect([result.at(-1).name, warnings[1].code]).toEqual([`row ${result.length - 1}`, "truncated"]);
  expect((await call("remove", { confirm: true, jq: ".[" })).error.code).toBe("usage");
});

test("a change that was made is a success, whatever it prints", async () => {
  const { call } = await serve();
  const answers = [];
  for (const name of ["prose", "silent", "unclean", "flood"]) answers.push(await call(name));
  answers.push(await call("remove", { confirm: true, jq: ".removed | tonumber" }));
  expect(answers.map(({ ok, result, warnings }) => [ok, result, warnings?.[0].code])).toEqual([
    [true, { encoding: "utf8", data: "Created it.\n" }, "not_json"],
    [true, null, undefined],
    [true, 1, "unclean_exit"],
    [true, null, "truncated"],
    [true, { removed: "a" }, "selection_failed"],
  ]);
  expect((await call("flood", { "dry-run": true })).error.code).toBe("too_large");
});

test("--read-only goes by a manifest's marks", async () => {
  const { tools, call } = await serve("--read-only");
  expect([tools.remove, (await call("remove", { confirm: true })).error.code]).toEqual([undefined, "read_only"]);
  expect([tools.rows.annotations.readOnlyHint, (await call("rows")).ok]).toEqual([true, true]);
});

test("a command whose effects are unknown is not run as one that only reads", async () => {
  const five = await serve("--tools", "search");
  expect((await five.call("call_read", { command: "rows" })).error.hint).toBe("Use call_write.");

  const commands = [{ name: "rows", mutates: false }, { name: "prose" }].map((one) => ({
    ...one,
    usage: "",
    flags: [],
  }));
  const cwd = scratch({ "d.json": JSON.stringify({ ...description(), contract: { exitCodes: {} }, commands }) });
  expect(Object.keys((await serve("--read-only", "--document", join(cwd, "d.json"))).tools)).toEqual(["rows"]);
  const { call } = await serve("--tools", "search", "--document", join(cwd, "d.json"));
  expect((await call("call_read", { command: "rows" })).ok).toBe(true);
  expect((await call("call_write", { command: "prose" })).error.hint).toBe("Use call_destructive.");
  expect(await call("call_destructive", { command: "prose" })).toEqual({
    ...{ ok: true, command: "prose" },
    result: { encoding: "utf8", data: "Created it.\n" },
  });
});

test("--from serves a program that has no document", async () => {
  const commander = JSON.stringify(join(repository, "packages/adapters/node_modules/commander"));
  const cwd = scratch({
    "cli.cjs": `const program = new (require(${commander}).Command)("ship").option("--host <name>");
      program.command("send <what>").option("--json").action((what) => console.log(JSON.stringify({ what, ...program.opts() })));
      program.parse();`,
  });
  const { tools, call } = await connect([bin, "mcp", "cli.cjs", "--from", "commander", "--", "--host", "a"], { cwd });
  expect([Object.keys(tools), keysOf(tools.send)]).toEqual([["send"], ["what", "fields", "jq"]]);
  expect((await call("send", { what: "b" })).result).toEqual({ what: "b", host: "a" });
  expect((await call("send", { what: "--host=c" })).error.code).toBe("usage");
});

describe("a positional cannot name a command that the document leaves out", () => {
  const library = (name) => `require(${JSON.stringify(join(repository, "packages/adapters/node_modules", name))})`;
  const commander = (name, body) => `const program = new (${library(name)}.Command)("ship");
    const show = (what) => console.log(what);
    ${body}; program.parse(process.argv);`;
  const HIDDEN = `const go = program.command("go [what]").action(show);
    go.command("wipe", { hidden: true }).alias("w").action(() => show("wiped"))`;
  const oclif = (commands) => ({
    "cli.cjs": "console.log(process.argv[3])",
    "package.json": '{ "name": "ship", "oclif": { "topicSeparator": " " } }',
    "oclif.manifest.json": JSON.stringify({ commands: { go: { args: { what: {} } }, ...commands } }),
  });
  const DEPENDS_ON_COMMANDER = '{ "dependencies": { "commander": "*" } }';
  const OCLIF = oclif({ "go:wipe:all": { hidden: true }, stop: { hiddenAliases: ["go:halt"] } });

  async function expectRefused(cwd, flags, words) {
    const { call } = await connect([bin, "mcp", "cli.cjs", "--allow", "go", ...flags], { cwd });
    for (const what of words) {
      expect(await call("go", { what })).toMatchObject({
        error: { message: expect.stringContaining("names a command") },
      });
    }
    expect((await call("go", { what: "home" })).result.data).toBe("home\n");
  }

  test.each([
    ["commander", { "cli.cjs": commander("commander", HIDDEN) }, ["wipe", "w"]],
    ["commander 7", { "cli.cjs": commander("commander-7", HIDDEN) }, ["wipe", "w"]],
    [
      "commander below a default command",
      {
        "cli.cjs": commander(
          "commander",
          `program.command("go [what]").command("to [what]", { isDefault: true }).action(show).command("wipe")`,
        ),
      },
      ["wipe"],
    ],
    [
      "commander in a subcommand's own program",
      {
        "cli.cjs": commander("commander", 'program.command("go", "Go")'),
        "cli-go.cjs": `// It is read only if its text names "commander".
          ${commander("commander", 'program.argument("[what]").action(show).command("wipe", { hidden: true })')}`,
      },
      ["wipe"],
    ],
    ...["yargs-13", "yargs"].map((name) => [
      name.replace("-", " "),
      {
        "cli.cjs": `const builder = (go) => go.command(["wipe", "w"], false, {}, () => console.log("wiped"));
          ${library(name)}.command("go [what]", "Go", builder, ({ what }) => console.log(what)).argv;`,
      },
      ["wipe", "w"],
    ]),
    ["oclif", OCLIF, ["wipe", "wipe:all", "halt"]],
  ])("with %s", (title, files, words) => expectRefused(scratch(files), ["--from", title.split(" ")[0]], words));

  async function withExport(files, parser) {
    const cwd = scratch(files);
    const { result } = await rungrad(cwd, "manifest", "export", "cli.cjs", "--from", parser);
    writeFileSync(join(cwd, "saved.json"), JSON.stringify(result));
    return cwd;
  }

  test("with a saved document, which has no hidden name, if --from is given too", async () => {
    const cwd = await withExport({ "cli.cjs": commander("commander", HIDDEN) }, "commander");
    expect(readFileSync(join(cwd, "saved.json"), "utf8")).not.toContain("wipe");
    await expectRefused(cwd, ["--document", "saved.json", "--from", "commander"], ["wipe"]);
  });

  test("or if the program's package depends on its parser", async () => {
    const files = { "cli.cjs": commander("commander", HIDDEN), "package.json": DEPENDS_ON_COMMANDER };
    await expectRefused(await withExport(files, "commander"), ["--document", "saved.json"], ["wipe", "w"]);
  });

  test("a program whose definitions cannot be read unasked is served, with a warning", async () => {
    const cwd = await withExport({ "cli.cjs": commander("commander", HIDDEN) }, "commander");
    writeFileSync(join(cwd, "package.json"), DEPENDS_ON_COMMANDER);
    writeFileSync(join(cwd, "cli.cjs"), "");
    const { code, stderr } = await runNode([bin, "mcp", "cli.cjs", "--document", "saved.json"], {
      cwd,
      stdio: ["ignore", "pipe", "pipe"],
    });
    expect([code, stderr]).toEqual([0, expect.stringContaining("hidden subcommand")]);
  });

  test("with oclif's own manifest as the document", () =>
    expectRefused(scratch(OCLIF), ["--document", "oclif.manifest.json", "--from", "oclif"], ["wipe"]));

  test("nor one that it lists only as an alias of several words", async () => {
    const cwd = await withExport(oclif({ stop: { aliases: ["go:halt"] } }), "oclif");
    await expectRefused(cwd, ["--document", "saved.json"], ["halt"]);
  });
});

describe.skipIf(process.platform === "win32")("signals", () => {
  async function hanging(name, input, how) {
    const server = await serve();
    const file = join(scratch(), "state");
    const answer = server.call(name, { file, ...input }, how).catch((error) => error);
    const state = () => JSON.parse(readFileSync(file, "utf8"));
    await eventually(state);
    return { ...server, answer, state };
  }

  test("a cancelled call's child gets one SIGTERM, and is killed if it goes on", async () => {
    const controller = new AbortController();
    const { call, state } = await hanging("stubborn", { "dry-run": true }, { signal: controller.signal });
    controller.abort();
    await eventually(() => expect(isAlive(state().pid)).toBe(false));
    expect([state().signals, (await call("silent")).ok]).toEqual([["SIGTERM"], true]);
  });

  test("a server that is told to end passes that on, and reports the change that was finished", async () => {
    const { pid, answer, state } = await hanging("careful");
    process.kill(pid, "SIGTERM");
    expect([(await answer).result, state().signals]).toEqual(["saved", ["SIGTERM"]]);
    await eventually(() => expect(isAlive(pid)).toBe(false));
  });

  test("a child that is killed may have made its change, and a daemon holds no call up", async () => {
    const { call } = await serve();
    expect((await call("killed")).error).toMatchObject({ code: "interrupted", details: { applied: "unknown" } });
    const { result: daemon } = await call("daemon");
    expect(process.kill(daemon)).toBe(true);
  });
});

test.concurrent.each([
  [[foreign, "--", "--api-url"], "needs a value"],
  [[foreign, "--", "--api-url", "--dry-run"], "needs a value"],
  [[foreign, "--", "--read-only"], "no global flag --read-only"],
  [[foreign, "remove"], "Only the target's global flags"],
  [[foreign, "--", "--auth-file", "-"], "cannot read stdin"],
  [[foreign, "--allow", "ecko"], "names no tool"],
  [["saved.json"], "cannot be run"],
])("it does not start with %j", async (argv, words) => {
  const { error } = await rungrad(scratch({ "saved.json": "{}" }), "mcp", ...argv);
  expect(error).toMatchObject({ code: "usage", message: expect.stringContaining(words) });
});
