import { spawn, spawnSync } from "node:child_process";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** How each runtime starts a script. None of them may reach for the network, or keep a cache in a test's home. */
const RUNTIMES = {
  node: { words: [process.execPath], env: {} },
  bun: { words: ["bun", "--no-install"], env: { DO_NOT_TRACK: "1", BUN_RUNTIME_TRANSPILER_CACHE_PATH: "0" } },
  deno: {
    words: ["deno", "run", "-A", "--quiet", "--no-lock"],
    env: { DENO_NO_UPDATE_CHECK: "1", DENO_DIR: join(tmpdir(), "rungrad-test-deno") },
  },
};

/** What runs the programs under test: `RUNTIME=bun`, `RUNTIME=deno`, or else the Node that runs the tests. */
export const runtime = process.env.RUNTIME || "node";
if (!Object.hasOwn(RUNTIMES, runtime)) throw new Error(`RUNTIME is "${runtime}". Set it to node, bun or deno.`);

/** The program, arguments and variables that run a script on that runtime, in the form that an MCP client takes. */
export function launch(args, env = {}) {
  const [command, ...words] = RUNTIMES[runtime].words;
  return { command, args: [...words, ...args], env: { ...RUNTIMES[runtime].env, ...env } };
}

/** The same, as words for a shell. */
export function shellWords(args) {
  const { command, args: words, env } = launch(args);
  const variables = Object.entries(env).map((entry) => entry.join("="));
  return [...(variables.length > 0 ? ["env", ...variables] : []), command, ...words].map(quote).join(" ");
}

/** Starts a program with stdin left open. `done` gives how it ended, and `printed` waits for text on stderr. */
export function start(program, args, { env = {}, ...options } = {}) {
  const child = spawn(program, args, {
    env: { PATH: process.env.PATH, ...env },
    timeout: 50_000,
    killSignal: "SIGKILL",
    ...options,
  });
  const chunks = { stdout: [], stderr: [] };
  const text = (name) => Buffer.concat(chunks[name]).toString();
  for (const name of ["stdout", "stderr"]) child[name]?.on("data", (chunk) => chunks[name].push(chunk));
  const done = new Promise((resolve, reject) => {
    child.on("error", reject);
    child.on("close", (code, signal) => resolve({ code, signal, stdout: text("stdout"), stderr: text("stderr") }));
  });
  const printed = (pattern) =>
    new Promise((resolve, reject) => {
      const look = () => {
        const match = pattern.exec(text("stderr"));
        if (match) resolve(match);
      };
      child.stderr.on("data", look);
      look();
      done.then(({ stderr }) => reject(new Error(`It ended without printing ${pattern}: ${stderr}`)));
    });
  return { child, done, printed };
}

/** Starts a script on Node, or on the runtime that stands in for it. */
export function startNode(script, options) {
  const { command, args, env } = launch(script, options?.env);
  return start(command, args, { ...options, env });
}

export const runNode = (args, options) => startNode(args, options).done;

export const quote = (word) => `'${word.replaceAll("'", "'\\''")}'`;

/** Whether a program is installed. Tests that need a missing one skip, and this says so. */
export function has(program) {
  const found = spawnSync("sh", ["-c", `command -v ${program}`]).status === 0;
  if (!found) console.warn(`${program} is not installed, so the tests that need it are skipped.`);
  return found;
}

/** Whether the `script` of util-linux is there to give a program a terminal. */
export const hasTerminal = process.platform === "linux" && has("script");

/** Runs a script with a terminal of the given width on all three streams, and gives what the terminal received. */
export async function runInTerminal(args, { columns = 80, env } = {}) {
  const line = `stty cols ${columns} rows 50; exec ${shellWords(args)}`;
  const options = { env: { TERM: "xterm", SHELL: "/bin/sh", ...env } };
  const { stdout, code } = await start("script", ["-qec", line, "/dev/null"], options).done;
  return { screen: stdout.replaceAll("\r\n", "\n"), code };
}
