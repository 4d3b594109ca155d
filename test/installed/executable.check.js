import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { COMPANIONS, FILES, MODULES, sources, THREADS } from "../../apps/rungrad/test/build-samples.js";
import { toolbox } from "../support/api-tool.js";
import { has, runNode, start } from "../support/process.js";
import { project, repository, scratch } from "../support/scratch.js";

const hasBun = has("bun");

async function build(cwd, flags = [], env = {}) {
  const argv = [toolbox, "build", "main.js", "--executable", "--outfile", "bin/t", "--json", ...flags];
  const { stdout } = await runNode(argv, { cwd, env: { ...process.env, ...env }, timeout: 600_000 });
  return JSON.parse(stdout);
}

/** Builds main.js, deletes the sources, and gives a way to start the executable with no Node or Bun on the PATH. */
async function install(cwd, files = {}, flags = []) {
  expect((await build(cwd, flags)).error).toBeUndefined();
  const home = scratch(files);
  for (const name of ["bin", "work", "tmp"]) mkdirSync(join(home, name), { recursive: true });
  const file = join(home, "bin/t é");
  copyFileSync(join(cwd, "bin/t"), file);
  rmSync(cwd, { recursive: true });
  const begin = (argv = [], env = {}) =>
    start(file, argv, { cwd: join(home, "work"), env: { PATH: "", HOME: home, TMPDIR: join(home, "tmp"), ...env } });
  return { home, file, begin, run: (argv, env) => begin(argv, env).done };
}

/** Each of these prints a 7, as the samples do. */
const OWN_SAMPLES = {
  "an entry that is its own worker": {
    "main.js": `${THREADS} if (isMainThread) new Worker(new URL(import.meta.url)).on("message", console.log);
      else parentPort.postMessage(7);`,
  },
  "an entry that asks whether it is the main module, and then starts itself": {
    "main.js": `${FILES} import { spawnSync } from "node:child_process";
      if (process.argv[2] === "again") console.log(7);
      else if (url.fileURLToPath(import.meta.url) === fs.realpathSync(process.argv[1]))
        spawnSync(process.execPath, [process.argv[1], "again"], { stdio: "inherit" });`,
  },
  "a script that is spawned with process.execPath": {
    "main.js": `${FILES} import { spawnSync } from "node:child_process";
      spawnSync(process.execPath, [path.join(import.meta.dirname, "child.cjs"), "7"], { stdio: "inherit" });`,
    "child.cjs": "if (require.main === module) console.log(process.argv[2]);",
  },
  "an asset that another program reads, named in a worker that is terminated": {
    "main.js": `${THREADS} const worker = new Worker(new URL("./job.js", import.meta.url));
      worker.on("message", (text) => worker.terminate().then(() => console.log(text)));`,
    "job.js": `${THREADS} ${FILES} import * as children from "node:child_process"; const run = children.execFileSync;
      parentPort.postMessage(String(run("/bin/cat", [path.join(import.meta.dirname, "n.txt")]))); setInterval(() => {}, 99);`,
    "n.txt": "7",
  },
  "a class whose name is also that of another": {
    "main.js":
      'class Module {} class Map7 extends Map {} const run = () => 0; console.log(Module.name + run.name + Map7.name === "ModulerunMap7" ? 7 : 0);',
  },
};

describe.runIf(hasBun)("away from its sources, an executable", () => {
  const { "imports of the user's files": _, ...modules } = MODULES;

  test.for(Object.entries({ ...COMPANIONS, ...modules, ...OWN_SAMPLES }))("works with %s", async ([, files]) => {
    const { run, home } = await install(sources(files));
    const { code, stdout, stderr } = await run();
    const left = readdirSync(join(home, "tmp"));
    rmSync(home, { recursive: true });
    expect({ code, stdout: stdout.trim(), stderr, left }).toEqual({ code: 0, stdout: "7", stderr: "", left: [] });
  });

  test("takes nothing from the user's folder unless it is told to, and holds no path of the build", async () => {
    const cwd = sources({
      "main.js": `${THREADS} ${FILES} import { fork } from "node:child_process"; import dep from "dep"; import "./look.js";
        import(url.pathToFileURL("mine.mjs").href).then((mine) => console.log(mine.default, dep, import.meta.dirname));
        new Worker(new URL("./look.js", import.meta.url)); fork(path.join(import.meta.dirname, "look.js"));`,
      "look.js": `try { require("optional"); } catch {}
        (async () => { try { await import("optional"); } catch {} })();
        console.error(process.env.A, process.env.NODE_ENV, import.meta.filename === process.execPath);`,
    });
    const files = {
      "work/.env": "A=1",
      "work/bunfig.toml": 'preload = ["./node_modules/optional/index.js"]',
      "work/package.json": "{ not json",
      "work/node_modules/optional/index.js": 'console.log("the user\'s package ran");',
      "work/mine.mjs": 'export default "mine";',
      "bin/node_modules/dep/package.json": '{ "exports": "./lib.js" }',
      "bin/node_modules/dep/lib.js": 'module.exports = "external";',
    };
    const { run, home, file } = await install(cwd, files, ["--external", "dep"]);
    expect(await run([], { NODE_ENV: "mine" })).toMatchObject({
      stdout: `mine external ${join(home, "bin")}\n`,
      stderr: "undefined mine true\n".repeat(3),
    });
    const bytes = readFileSync(file);
    expect([cwd, repository, join(tmpdir(), "rungrad-")].filter((path) => bytes.includes(path))).toEqual([]);
  });
});

describe.runIf(hasBun)("a generated tool with every plugin", () => {
  const MAIN = `import { config, credentials } from "@rungrad/config";
    import { runMain } from "@rungrad/core";
    import { http } from "@rungrad/http";
    import { mcp } from "@rungrad/mcp";
    import { output } from "@rungrad/output";
    import { commands } from "./api/index.js";
    const endpoints = { authorization: "/authorize", device: "/device", token: "/token" };
    const oauth = ({ env }) => env.ISSUER && { issuer: env.ISSUER, clientId: "t", endpoints };
    const plugins = [http(), config(), credentials({ oauth }), output(), mcp()];
    const lazy = { name: "lazy", summary: "Lazy", commands: () => import("./lazy.js").then((lazy) => lazy.commands) };
    runMain({ name: "t", version: "1.0.0", about: "T", auth: { env: "T_TOKEN" }, plugins, commands: [...commands, lazy] });
    if (process.env.AFTERWARDS) Bun.write(Bun.stdout, process.env.T_TOKEN);`;
  const LAZY = `console.error("loaded");
    const run = () => (console.log("stray", process.env.T_TOKEN), 1);
    export const commands = [{ name: "go", summary: "Go", run }];`;
  const responses = { 200: { description: "OK" } };
  const get = { operationId: "notes/list", tags: ["notes"], responses };
  const post = { operationId: "notes/add", tags: ["notes"], responses };
  const DOCUMENT = { openapi: "3.0.3", info: { title: "T", version: "1" }, paths: { "/notes": { get, post } } };
  const TOKEN = "token-0123456789abcdef";

  const server = createServer(({ method, headers }, response) =>
    response
      .setHeader("content-type", "application/json")
      .end(JSON.stringify({ method, isKnown: headers.authorization === `Bearer ${TOKEN}` })),
  );
  let tool;
  let env;
  const json = async (...argv) => JSON.parse((await tool.run([...argv, "--json"], env)).stdout);

  beforeAll(async () => {
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    env = { T_API_URL: `http://127.0.0.1:${server.address().port}` };
    const cwd = project({ "main.js": MAIN, "lazy.js": LAZY, "api.json": JSON.stringify(DOCUMENT) });
    await runNode([toolbox, "openapi", "api.json", "--out", "api"], { cwd });
    tool = await install(cwd);
  });
  afterAll(() => void server.close());

  test("calls its API with the stored config and credential", async () => {
    expect((await json("config", "set", "api-url", env.T_API_URL)).ok).toBe(true);
    const login = tool.begin(["auth", "login", "--from-file", "-"]);
    login.child.stdin.end(TOKEN);
    expect(await login.done).toMatchObject({ code: 0 });
    const { stdout } = await tool.run(["notes", "add", "--json"]);
    expect(JSON.parse(stdout).result).toEqual({ method: "POST", isKnown: true });
  });

  test.for(["--browser", "--device"])("logs in with OAuth and %s", async (flow) => {
    const issuer = createServer(({ url }, response) => {
      const device = { device_code: "xq7z", user_code: "U", verification_uri: ISSUER, expires_in: 60, interval: 1 };
      const answer = url === "/device" ? device : { access_token: TOKEN, token_type: "bearer" };
      response.setHeader("content-type", "application/json").end(JSON.stringify(answer));
    });
    await new Promise((resolve) => issuer.listen(0, "127.0.0.1", resolve));
    onTestFinished(() => void issuer.close());
    const ISSUER = `http://127.0.0.1:${issuer.address().port}`;
    const own = { ...env, ISSUER, XDG_CONFIG_HOME: scratch(), BROWSER: "/bin/true" };

    const { done, printed } = tool.begin(["auth", "login", flow], own);
    if (flow === "--browser") {
      const { searchParams } = new URL((await printed(/open (\S+)\n/))[1]);
      await fetch(`${searchParams.get("redirect_uri")}?code=the-code&state=${searchParams.get("state")}`);
    }
    expect(await done).toMatchObject({ code: 0, stderr: expect.not.stringContaining("warning") });
    expect((await tool.run(["notes", "list", "--jq", ".isKnown"], own)).stdout).toBe("true\n");
  });

  test("loads a lazy group only when it is used, and keeps stray output off stdout and secrets out of it", async () => {
    expect(await tool.run(["--help"])).toMatchObject({ stdout: expect.stringContaining("lazy"), stderr: "" });
    const { stdout, stderr } = await tool.run(["lazy", "go", "--json"], { T_TOKEN: TOKEN });
    expect([JSON.parse(stdout).result, stderr]).toEqual([1, "loaded\nstray [redacted]\n"]);
  });

  test("has all its guards in place when runMain returns", async () => {
    const { stdout, stderr } = await tool.run(["--version"], { T_TOKEN: TOKEN, AFTERWARDS: "1" });
    expect([stdout, stderr]).toEqual([expect.stringMatching(/^[^\n]*1\.0\.0\n$/), "[redacted]"]);
  });

  test.for([
    [".method", "GET"],
    ['.method | gsub("E"; "O")', "GOT"],
    ["reduce range(3000000) as $n (0; . + 1)", "3000000"],
  ])("answers --jq %s", async ([expression, printed]) => {
    expect(await tool.run(["notes", "list", "--jq", expression], env)).toMatchObject({
      code: 0,
      stdout: `${printed}\n`,
    });
  });

  test("ends on SIGTERM during a jq program that never ends, which only a worker allows", async () => {
    const { child, done } = tool.begin(["notes", "list", "--jq", "def f: f; f", "--json"], env);
    server.once("request", () => setTimeout(() => child.kill("SIGTERM"), 3000));
    expect(JSON.parse((await done).stdout).error.code).toBe("interrupted");
  });

  test("serves MCP", async () => {
    const { child, done } = tool.begin(["mcp"], env);
    const clientInfo = { name: "check", version: "1" };
    const messages = [
      { id: 1, method: "initialize", params: { protocolVersion: "2025-06-18", capabilities: {}, clientInfo } },
      { id: 2, method: "tools/call", params: { name: "notes_list", arguments: {} } },
      { id: 3, method: "tools/call", params: { name: "lazy_go", arguments: {} } },
    ];
    child.stdin.end(messages.map((message) => `${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`).join(""));
    const answers = (await done).stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    const results = [2, 3].map((id) => answers.find((answer) => answer.id === id).result.structuredContent.result);
    expect(results).toMatchObject([{ method: "GET" }, 1]);
  });

  test("prints its licence notices", async () => {
    const { stdout } = await tool.run(["--third-party-notices"]);
    for (const words of ["Bun 1.", "JavaScriptCore", "@rungrad/core", "jq-wasm"]) expect(stdout).toContain(words);
  });
});

describe.runIf(hasBun)("for another system", () => {
  const MAIN = { "main.js": "console.log(7);" };

  test.for([
    ["windows-x64", "bin/t.exe", /^4d5a/],
    ["darwin-arm64", "bin/t", /^cffaedfe0c000001/],
    ["linux-arm64", "bin/t", /^7f454c46.{28}b700/],
  ])("%s gives %s in that system's format", async ([target, name, start]) => {
    const cwd = scratch(MAIN);
    expect(await build(cwd, ["--target", target])).toMatchObject({ result: { outfile: name } });
    expect(readFileSync(join(cwd, name)).toString("hex", 0, 20)).toMatch(start);
    rmSync(cwd, { recursive: true });
  });

  test("a runtime that cannot be fetched is an error that leaves the last build as it was", async () => {
    const server = createServer((_, response) => response.writeHead(404).end());
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    const cwd = scratch({ ...MAIN, "bin/t": "the last build" });
    const url = `http://127.0.0.1:${server.address().port}/bun.tgz`;
    const env = { BUN_COMPILE_TARGET_TARBALL_URL: url, BUN_INSTALL_CACHE_DIR: scratch() };
    const { error } = await build(cwd, ["--target", "darwin-x64"], env).finally(() => server.close());
    expect(error).toMatchObject({ code: "target_unavailable", hint: expect.stringContaining("@oven/bun-darwin-x64") });
    expect([readdirSync(join(cwd, "bin")), readFileSync(join(cwd, "bin/t"), "utf8")]).toEqual([
      ["t"],
      "the last build",
    ]);
  });
});

test.runIf(hasBun)("the tests of the HTTP client pass on Bun", async () => {
  const vitest = [
    "--bun",
    join(repository, "node_modules/vitest/vitest.mjs"),
    "run",
    "--config",
    "../../vitest.config.js",
  ];
  const { code, stderr } = await start("bun", vitest, { cwd: join(repository, "packages/http"), timeout: 600_000 })
    .done;
  expect(code, stderr).toBe(0);
});
