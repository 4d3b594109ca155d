import { readEnvelope } from "@rungrad/envelope";
import { expect, test } from "vitest";
import { startNode } from "../../../test/support/process.js";
import { project } from "../../../test/support/scratch.js";
import { rungrad } from "./support.js";

const MAIN = `import { runMain } from "@rungrad/core";
  import { output } from "@rungrad/output";
  function run() {
    process.on("worker", (worker) => worker.once("message", () => console.error("jq is at work")));
    return 1;
  }
  runMain({ name: "t", version: "1", about: "T", plugins: [output()], commands: [{ name: "go", summary: "Go", run }] });`;

test.skipIf(process.platform === "win32").each([[[]], [["--single-file"]]])(
  "built with %j, a CLI ends on SIGTERM during a jq program that never ends",
  async (flags) => {
    const cwd = project({ "main.js": MAIN });
    await rungrad(cwd, "build", "main.js", "--outfile", "dist/cli.cjs", ...flags);
    const { child, done, printed } = startNode(["dist/cli.cjs", "go", "--jq", "def f: f; f", "--json"], { cwd });
    await printed(/jq is at work/);
    child.kill("SIGTERM");
    const { stdout, code, signal } = await done;
    expect([signal, readEnvelope(stdout, code).error.code]).toEqual(["SIGTERM", "interrupted"]);
  },
);
