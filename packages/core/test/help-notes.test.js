import { expect, test } from "vitest";
import { call, cliOf, command, group, run } from "./support.js";

const helpOf = async (cli, path = [], options) => (await run(cli, [...path, "--help"], options)).stdout;
const helpWith = (fields) => helpOf(cliOf([command("go", fields)], { auth: { env: "TOKEN" } }), ["go"]);
const text = (fields) => ({ type: "string", ...fields });

test.each([
  [{ requiresAuth: true }, "needs a credential, such as one in TOKEN."],
  [{ stdin: true }, "read its input from stdin"],
  [{ output: "items", endless: true }, "use --jsonl in place of --json"],
  [{ output: "raw" }, "Its output is raw."],
  [{ flags: { a: text({ default: "" }) } }, '(default: "")'],
  [{ flags: { a: text({ needs: ["b"], excludes: ["--json"] }), b: text() } }, "(needs --b; not with --json)"],
  [{ flags: { a: text({ required: true, unless: "b" }), b: text() } }, "(required; unless there is --b)"],
  [{ usage: "FILE..." }, "\n  my-cli go FILE...\n"],
  [{ usage: "my-cli go FILE..." }, "\n  my-cli go FILE...\n"],
  [{ commands: [command("on")] }, "\n  my-cli go [flags]\n  my-cli go <command> [flags]\n"],
])("the help of a command with %j says so", async (fields, words) => {
  expect(await helpWith(fields)).toContain(words);
});

test("a deprecated group is marked in its parent's help, and its commands carry its advice", async () => {
  const cli = cliOf([group("old", [command("go")], { deprecated: "Use new." })]);
  expect(await helpOf(cli)).toContain("About old (deprecated)");
  expect(await helpOf(cli, ["old", "go"])).toContain("Deprecated. Use new.");
  expect((await call(cli, ["old", "go", "--help"])).result.deprecated).toBe("Use new.");
});

test("on a narrow terminal, a flag's text goes below it", async () => {
  const cli = cliOf([command("go", { flags: { "a-rather-long-name": text({ description: "What it is for" }) } })]);
  const help = await helpOf(cli, ["go"], { terminal: { columns: 44, color: false } });
  expect(help).toContain("--a-rather-long-name <string>\n        What it is for\n");
});

test("describe names the credential's variable, and never its value", async () => {
  const cli = cliOf([command("go")], { auth: { env: "TOKEN" } });
  const { stdout } = await run(cli, ["describe"], { env: { TOKEN: "hunter2" } });
  expect(JSON.parse(stdout).auth).toEqual({ env: "TOKEN" });
});
