// Windows Node under Wine, with the packages installed from their tarballs into a folder that has a space in its name.
import { execFile, execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, parse } from "node:path";
import { promisify, stripVTControlCharacters } from "node:util";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { pack } from "../../scripts/packing.js";
import { AWKWARD_WORDS } from "../support/awkward-words.js";
import { repository, scratch } from "../support/scratch.js";

const { WINDOWS_NODE, PATH } = process.env;
const canRun = Boolean(WINDOWS_NODE) && !spawnSync("wine", ["--version"]).error;
if (!canRun) console.warn("Windows is not checked. That needs wine on PATH, and the path of node.exe in WINDOWS_NODE.");

const ECHO = "#!/usr/bin/env node\nconsole.log(JSON.stringify(process.argv.slice(2)));";
const base = scratch({
  "my project/package.json": '{ "type": "module", "private": true }',
  "my project/echo.js": ECHO,
  "my project/busy.cmd": '@echo off\r\nset MODE=busy\r\nnode "%~dp0echo.js" %*\r\n',
  // Wine's cmd stops at the `goto` in npm's shims, so what is typed into it goes through a shim like Yarn's.
  "my project/tool.cmd": '@node "%~dp0\\tool.js" %*\r\n',
  "my project/hang.js": `#!/usr/bin/env node
    import { spawn } from "node:child_process";
    console.log(process.pid, spawn(process.execPath, ["-e", "setTimeout(() => {}, 60000)"]).pid);`,
});
const cwd = join(base, "my project");
const inWine = (path) => `Z:${path.replaceAll("/", "\\")}`;
const env = {
  PATH,
  HOME: base,
  LANG: "C.UTF-8",
  WINEPREFIX: join(base, "prefix"),
  WINEDEBUG: "-all",
  // Otherwise a new prefix offers to download Mono and Gecko.
  WINEDLLOVERRIDES: "mscoree,mshtml=",
  WINEPATH: [dirname(WINDOWS_NODE ?? ""), join(cwd, "npm")].map(inWine).join(";"),
};

/** Wine's own services would keep a pipe open. */
async function wine(...args) {
  const [exitCode] = await once(spawn("wine", args, { cwd, env, stdio: "ignore" }), "exit");
  expect(exitCode, `wine ${args.join(" ")}`).toBe(0);
}

async function run(...steps) {
  writeFileSync(join(cwd, "steps.json"), JSON.stringify(steps));
  await wine(WINDOWS_NODE, "driver.js");
  return JSON.parse(readFileSync(join(cwd, "results.json"), "utf8"));
}

const rgref = (args, more) => ({ node: ["rgref.cjs", ...args], ...more });
const rungrad = (args, more) => ({ node: ["node_modules/rungrad/bin/rungrad.cjs", ...args], ...more });
const tool = (args, more) => ({ node: ["tool.js", ...args], ...more });
const target = (args, lists) => ({ node: ["targets.js", ...args], input: JSON.stringify(lists) });
const parsed = ({ stdout }) => JSON.parse(stdout);
const printed = (stdout) => ({ exitCode: 0, stdout, stderr: "" });

/** Variables that give a test user folders of its own. */
function ownFolders(name) {
  const folder = join(cwd, name);
  return { folder, env: { APPDATA: inWine(folder), LOCALAPPDATA: inWine(folder) } };
}

describe.skipIf(!canRun)("on Windows", () => {
  beforeAll(async () => {
    const tarballs = scratch();
    pack(["@rungrad/*", "rungrad"], tarballs);
    execFileSync("npm", ["install", ...readdirSync(tarballs).map((file) => join(tarballs, file))], { cwd });
    cpSync(join(import.meta.dirname, "windows"), cwd, { recursive: true });
    cpSync(join(repository, "apps/rgref/dist"), cwd, { recursive: true });
    const writeShim = createRequire(join(repository, "packages/conformance/"))("cmd-shim");
    for (const file of ["echo.js", "hang.js", "rgref.cjs"])
      await writeShim(join(cwd, file), join(cwd, "npm", parse(file).name));

    await wine("wineboot", "-i");
    await wine("reg", "add", "HKCU\\Software\\Wine", "/v", "Version", "/d", "win10", "/f");
  });
  afterAll(() => wine("wineboot", "--kill", "--shutdown"));

  test("a shim's program gets every argument exactly, and another batch file gets none that cmd.exe would act on", async () => {
    const plain = ["two words", "C:\\a folder\\", "", "a,b=c;(d)", "日本"];
    const [shim, twin, batch] = await run(
      target(["echo"], [AWKWARD_WORDS]),
      target(["npm\\echo"], [["a&b"]]),
      target(["busy.cmd"], [plain, ["a&echo ran"]]),
    );
    expect([shim, twin, batch].map((step) => parsed(parsed(step)[0]))).toEqual([AWKWARD_WORDS, ["a&b"], plain]);
    expect(parsed(batch)[1]).toMatchObject({ code: "usage", message: expect.stringContaining("the character &") });
  });

  test("a time-out ends a target and its child", async () => {
    const [{ stopped, stdout }] = parsed((await run(target(["hang", "5000"], [[]])))[0]);
    expect([stopped, stdout]).toEqual(["did not finish within 5 s", expect.stringMatching(/^\d+ \d+\n$/)]);
    const probes = await run(stdout.split(" ").map((pid) => ({ node: ["-e", `process.kill(${pid}, 0)`] })));
    for (const { stderr } of probes[0]) expect(stderr).toContain("ESRCH");
  });

  test("rungrad docs writes the pages that it writes elsewhere, and rungrad score passes rgref", async () => {
    const [docs, score] = await run(
      rungrad(["docs", "rgref", "--out", inWine(join(repository, "apps/rgref/docs")), "--check", "--json"]),
      rungrad(["score", "rgref", "--not-found", "item get C:\\no\\such", "--json"]),
    );
    expect(parsed(docs)).toMatchObject({ ok: true });
    expect(parsed(score).result.overall).toBe(1);
  });

  test("a hint that is pasted into cmd runs with the same values", async () => {
    const { env } = ownFolders("hints");
    const [, refusal] = await run(
      tool(["config", "set", "force", "true"], { env }),
      tool(["drop", "--json", "--", ...AWKWARD_WORDS], { env: { ...env, tool_force: "0" } }),
    );
    const [pasted] = await run({ cmd: parsed(refusal).error.hint, env });
    expect(parsed(pasted).result).toEqual({ ids: AWKWARD_WORDS, force: false });
  });

  test("writers wait for a reader and for one another", async () => {
    const { folder, env } = ownFolders("store");
    const hold = inWine(join(folder, "rgref/items.json"));
    const create = (name, more) => rgref(["item", "create", name], { env, ...more });
    const [, writes, list] = await run(
      create("first"),
      [create("a", { hold, holdMs: 5000 }), create("b"), create("c")],
      rgref(["item", "list", "--fields", "id name", "--jq", 'map(.name) | sort | join(" ")'], { env }),
    );
    expect(writes).toMatchObject(Array(3).fill({ exitCode: 0, stderr: "" }));
    expect(list).toEqual(printed("a alpha b c dup dup first\n"));
    expect(readdirSync(join(folder, "rgref"))).toEqual(["items.json"]);
  });

  test("config and a credential live in APPDATA, and reach a server", async () => {
    const server = spawn(process.execPath, ["rgref-api.cjs"], { cwd });
    onTestFinished(() => server.kill());
    const [url] = /http:\S+/.exec(await once(server.stderr, "data"));
    const { folder, env } = ownFolders("settings");
    writeFileSync(join(cwd, "my token.txt"), "\ufeffa-token-for-windows\r\n");
    writeFileSync(join(cwd, "my config.yaml"), `\ufeff# Mine\r\nlimit: 1\r\napi-url: ${url}\r\n`);
    const [set, login, whoami, limited, logout, after] = await run(
      rgref(["config", "set", "api-url", url], { env }),
      rgref(["auth", "login", "--from-file", ".\\my token.txt"], { env }),
      rgref(["whoami", "--json"], { env }),
      rgref(["item", "list", "--jq", "length"], { env: { ...env, rgref_config: inWine(join(cwd, "my config.yaml")) } }),
      rgref(["auth", "logout"], { env }),
      rgref(["whoami", "--json"], { env }),
    );
    expect([set, login, whoami, logout]).toMatchObject(Array(4).fill({ exitCode: 0, stderr: "" }));
    expect(limited).toEqual(printed("1\n"));
    expect(parsed(after).error.code).toBe("unauthenticated");
    expect(existsSync(join(folder, "rgref/config.yaml"))).toBe(true);
  });

  test("MCP takes CRLF, in a tool's own server and in rungrad's for a shim", async () => {
    const hello = { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "t", version: "1" } };
    const request = (id, method, params) => `${JSON.stringify({ jsonrpc: "2.0", id, method, params })}\r\n`;
    const calling = (name, input) => ({
      input: request(1, "initialize", hello) + request(2, "tools/call", { name, arguments: input }),
    });
    const name = '"&echo ran\n%PATH%';
    const answers = await run(
      rgref(["mcp"], calling("item_list", { jq: ".[0].name | ascii_upcase" })),
      rungrad(["mcp", "rgref"], calling("hello", { name })),
    );
    const [own, served] = answers.map(({ stdout }) => JSON.parse(stdout.split("\n")[1]).result.structuredContent);
    expect(own.result).toBe("ALPHA");
    expect(served.result).toMatchObject({ greeting: expect.stringContaining(name) });
  });

  test("bytes pass unchanged, a stream ends when its reader leaves, and stray output is redacted", async () => {
    const input = "one\r\ntwo\n\u001a日本\0".repeat(20_000);
    const [copy, count, chat] = await run(
      tool(["copy"], { input }),
      tool(["count", "--jsonl"], { leave: true }),
      tool(["chat", "--json"], { env: { Tool_Token: "a-secret-for-windows" } }),
    );
    expect(copy).toEqual(printed(input));
    expect(count).toEqual({ exitCode: 0, stderr: "" });
    expect(parsed(chat)).toEqual({ ok: true, command: "chat", result: "done" });
    expect(chat.stderr).toBe("own [redacted]\nsync [redacted]\nasync [redacted]\n");
  });

  test("a console gets Unicode, and is not counted as left open", async () => {
    const line = `wine '${WINDOWS_NODE}' tool.js linger`;
    const { stdout } = await promisify(execFile)("script", ["-qec", line, "/dev/null"], { cwd, env });
    const shown = stripVTControlCharacters(stdout);
    expect(shown).toMatch(/één.*日.?本.*left open: a timer\..*done/s);
  });
});
