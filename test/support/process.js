import { spawn, spawnSync } from "node:child_process";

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

export const startNode = (args, options) => start(process.execPath, args, options);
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

/** Runs Node with a terminal of the given width on all three streams, and gives what the terminal received. */
export async function runInTerminal(args, { columns = 80, env } = {}) {
  const line = `stty cols ${columns} rows 50; exec ${[process.execPath, ...args].map(quote).join(" ")}`;
  const options = { env: { TERM: "xterm", SHELL: "/bin/sh", ...env } };
  const { stdout, code } = await start("script", ["-qec", line, "/dev/null"], options).done;
  return { screen: stdout.replaceAll("\r\n", "\n"), code };
}
