import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { runNode, startNode } from "../../../test/support/process.js";
import { project } from "../../../test/support/scratch.js";

const main = join(
  project({
    "main.js": `import { runMain } from "@rungrad/core";
      import { output } from "@rungrad/output";
      const big = 12345678901234567890123n;
      const command = (name, run) => ({ name, summary: name, run });
      runMain({ name: "t", version: "1", about: "", plugins: [output()], commands: [
        command("small", () => ({ big })),
        command("medium", () => ({ big, padding: "x".repeat(3e6) })),
        command("announced", () => {
          process.on("worker", (worker) => worker.once("message", () => console.error("jq is at work")));
          return 1;
        }),
      ] });`,
  }),
  "main.js",
);
const jq = (command, expression) => runNode([main, command, "--jq", expression]);
const failure = (reason) => ({ code: 2, stdout: "", stderr: `error: The --jq expression failed: ${reason}.\n` });

// A small result is filtered on the main thread, and a larger one in a worker.
describe.each(["small", "medium"])("on a %s result", (command) => {
  test("jq keeps long integers, cannot reach the process, and leaves nothing open", async () => {
    const expression = '.big, (1 | debug | debug("x") | stderr), $ENV, env, [inputs], halt, 2 # comment';
    expect(await jq(command, expression)).toMatchObject({
      code: 0,
      stdout: "12345678901234567890123\n1\n{}\n{}\n[]\n",
      stderr: "",
    });
  });

  test.each([
    ["input", "No more inputs"],
    ['1, ("stop\\n" | debug | halt_error(7))', "stop"],
    ["error({ a: 1 })", '{"a":1}'],
  ])("%s is a usage error", async (expression, reason) => {
    expect(await jq(command, expression)).toMatchObject(failure(reason));
  });
});

test("brackets that do not pair are a syntax error", async () => {
  expect((await jq("small", "1), (2")).stderr).toContain("syntax error");
});

test("a result is filtered where no worker may start", async () => {
  const permission = process.allowedNodeEnvironmentFlags.has("--permission")
    ? "--permission"
    : "--experimental-permission";
  const ended = await runNode([
    permission,
    "--allow-fs-read=*",
    "--no-warnings",
    main,
    "medium",
    "--jq",
    "first(.big)",
  ]);
  expect(ended).toMatchObject({ code: 0, stdout: "12345678901234567890123\n", stderr: "" });
});

test.skipIf(process.platform === "win32").each([
  ["repeat(1)", "SIGTERM", ["--json"]],
  ["def f: f; f", "SIGINT", ["--json"]],
  ["range(1e12) | empty", "SIGTERM", []],
])("%s ends at %s under %j", async (expression, signal, flags) => {
  const { child, done, printed } = startNode([main, "announced", "--jq", expression, ...flags]);
  await printed(/jq is at work/);
  child.kill(signal);
  const ended = await done;
  expect([ended.signal, ended.stdout.includes('"interrupted"')]).toEqual([signal, flags.includes("--json")]);
});
