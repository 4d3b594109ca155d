import { execFileSync } from "node:child_process";
import { truncateSync } from "node:fs";
import { join } from "node:path";
import { runInMemory } from "@rungrad/core/host";
import { expect, test } from "vitest";
import { shellWords, start } from "../../../test/support/process.js";
import { project, scratch } from "../../../test/support/scratch.js";
import { call, cliOf, command, echo } from "./support.js";

const flags = {
  body: { type: "string", fromFile: true },
  key: { type: "string", fromFile: true, secret: true },
  size: { type: "number", fromFile: true },
  tag: { type: "string", fromFile: true, multiple: true, separator: "," },
  set: { type: "map", fromFile: true },
  rules: { type: "json", fromFile: true },
};
const cli = cliOf([
  { ...echo(flags), run: ({ flags }) => ({ ...flags, key: flags.key?.length }) },
  command("read", { flags, stdin: true, run: async ({ stdin }) => [await stdin.text(), await stdin.text()] }),
]);
const fileOf = (content) => join(scratch({ file: content }), "file");

test.each([
  ["body", "\uFEFF a\r\nb\n", " a\r\nb\n"],
  ["body", Buffer.from("\uFEFFé日", "utf16le"), "é日"],
  ["key", "hunter2\r\n", 7],
  ["size", " 1.5\n", 1.5],
  ["tag", "a,b \r\n\r\n#c\n", ["a", "b", "#c"]],
  ["set", "# note\r\na=1=2\r\n\r\n  b = two words \n", { a: "1=2", b: "two words" }],
  ["set", `export a="x #1" # note\n__proto__=' y '\nc=#fff`, JSON.parse('{"a":"x #1","__proto__":" y ","c":"#fff"}')],
  ["rules", '\uFEFF{\r\n"on": [1]}\r\n', { on: [1] }],
])("--%s-file reads %j, from a file and from stdin", async (name, content, value) => {
  expect((await call(cli, ["echo", `--${name}-file`, fileOf(content)])).result[name]).toEqual(value);
  expect((await call(cli, ["echo", `--${name}-file`, "-"], { stdin: content })).result[name]).toEqual(value);
});

const large = fileOf("");
truncateSync(large, 64 * 2 ** 20 + 1);

test.each([
  ["body", join(scratch(), "absent"), "for --body-file does not exist."],
  ["body", scratch(), "for --body-file is a folder."],
  ["body", fileOf(Buffer.from("é", "latin1")), "for --body-file is not UTF-8 text."],
  ["body", fileOf("a\0b"), "for --body-file is not text"],
  ["body", large, "for --body-file is larger than 64 MiB."],
  ["set", fileOf("a=1\nunseen\n"), "line 2: expected key=value."],
  ["set", fileOf("a=unseen #1"), "line 1: the # may start a comment"],
  ["rules", fileOf("unseen"), "expected JSON"],
])("--%s-file refuses file %#, and does not quote it", async (name, path, words) => {
  const { error, exitCode } = await call(cli, ["echo", `--${name}-file`, path]);
  expect([exitCode, error.message]).toEqual([2, expect.stringContaining(words)]);
  expect(error.message).not.toContain("unseen");
});

test("a path may start at the home folder", async () => {
  const env = { HOME: scratch({ note: "hi" }) };
  expect((await call(cli, ["echo", "--body-file=~/note"], { env })).result.body).toBe("hi");
});

test("a handler may ask for the text of stdin twice", async () => {
  expect((await call(cli, ["read"], { stdin: "a" })).result).toEqual(["a", "a"]);
});

test.each([
  ["echo --body-file - --key-file -", "--body-file and --key-file both"],
  ["echo --body-file /dev/stdin --key-file -", "--body-file and --key-file both"],
  ["echo --tag-file - --tag-file -", "--tag-file asks for it twice"],
  ["read --body-file -", "--body-file and the command both"],
])("stdin feeds one input: %s", async (line, words) => {
  expect((await call(cli, line.split(" "), { stdin: "a" })).error).toMatchObject({
    code: "usage",
    message: expect.stringContaining(words),
  });
});

test.each(["read", "echo --body-file -"])("%s does not wait on a terminal", async (line) => {
  const reply = await runInMemory(cli, line.split(" "), { terminal: () => ({ columns: 80, color: false }) });
  expect(reply).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("Stdin is a terminal") });
});

test("a folder on stdin is refused, and not taken for empty input", async () => {
  const cwd = project({
    "cat.js": `import { runMain } from "@rungrad/core";
      const command = { name: "cat", summary: "", stdin: true, output: "raw", run: ({ stdin }) => stdin };
      runMain({ name: "cat", version: "1", about: "", command });`,
  });
  const line = (input) => ["-c", `${shellWords(["cat.js"])} < ${input}`];
  expect(execFileSync("sh", line("package.json"), { cwd, encoding: "utf8" })).toContain("module");
  expect(await start("sh", line("."), { cwd }).done).toMatchObject({
    code: 2,
    stderr: "error: Stdin, read for the command, is a folder.\n",
  });
});
