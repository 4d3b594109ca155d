import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { readEnvelope } from "@rungrad/envelope";
import { startNode } from "../../../test/support/process.js";
import { project } from "../../../test/support/scratch.js";

export const TOKEN = "tok-0123456789abcdefghij";
export const PINO = JSON.stringify(pathToFileURL(createRequire(import.meta.url).resolve("pino")).href);

/** Writes a tool whose one command, `go`, has these fields. `head` stands at the top of its module, and `tail` at the end. */
export function tool(fields, { head = "", tail = "", cli = "", files, core = "@rungrad/core" } = {}) {
  const cwd = project({
    ...files,
    "t.js": `import { CliError, defineService, runMain } from ${JSON.stringify(core)};
      ${head}
      const [fs, children, threads, http] = ["fs", "child_process", "worker_threads", "http"].map(
        (name) => new Proxy({}, { get: (_, key) => process.getBuiltinModule(name)[key] }),
      );
      const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
      const commands = [{ name: "go", summary: "Go", ${fields} }];
      runMain({ name: "t", version: "1", about: "T", auth: { env: "TOKEN" }, commands, ${cli} });
      ${tail}`,
  });
  const start = (flags = [], options) => startNode(["t.js", "go", ...flags], { cwd, ...options });
  return {
    cwd,
    main: join(cwd, "t.js"),
    start,
    run: (flags, options) => start(flags, options).done,
    json: async (options) => withEnvelope(await start(["--json"], options).done),
    read: (name) => readFileSync(join(cwd, name), "utf8"),
    /** Sends a signal once the command has logged "ready". */
    async interrupt(flags, signal = "SIGTERM") {
      const { child, printed, done } = start(flags);
      await printed(/ready/);
      child.kill(signal);
      return flags.length > 0 ? withEnvelope(await done) : done;
    },
  };
}

/** Adds the fields of the envelope on the last line of stdout, which must agree with how the process ended. */
export function withEnvelope(ended) {
  return { ...ended, ...readEnvelope(ended.stdout.trimEnd().split("\n").at(-1), ended.code) };
}

/** On a busy machine a worker takes long enough for the run to say that it is waiting. */
export const withoutWaiting = (stderr) => stderr.replace(/^Waiting for .*\n/m, "");
