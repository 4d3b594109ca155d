import { join } from "node:path";
import { execute, findTarget } from "@rungrad/conformance";
import pnpmShim from "@zkochan/cmd-shim";
import npmShim from "cmd-shim";
import { expect, test } from "vitest";
import { scratch } from "../../../test/support/scratch.js";

const ECHO = `#!/usr/bin/env node
console.log(JSON.stringify({ argv: process.argv.slice(2), nodePath: process.env.NODE_PATH }));`;
const WORDS = ["a&b", "%PATH%", "^", 'say "hi"', "two\nlines", "", "C:\\a folder\\", "!x!", "x".repeat(9000)];

const folderWith = (files = {}) => scratch({ "my tool/echo.js": ECHO, ...files });
const run = (folder, argv, env) => execute(findTarget(join(folder, "tool.cmd")), argv, { env });
const echoed = async (...call) => JSON.parse((await run(...call)).stdout);

test("npm's shim is skipped, and its program gets every argument exactly", async () => {
  const folder = folderWith();
  await npmShim(join(folder, "my tool/echo.js"), join(folder, "tool"));
  expect((await echoed(folder, WORDS)).argv).toEqual(WORDS);
});

test("pnpm's shim is skipped, and its NODE_PATH is kept", async () => {
  const folder = folderWith();
  await pnpmShim(join(folder, "my tool/echo.js"), join(folder, "tool"), { createCmdFile: true, nodePath: ["store"] });
  expect(await echoed(folder, WORDS, { NODE_PATH: "own" })).toEqual({ argv: WORDS, nodePath: "store;own" });
});

test.each([
  ['@node "%~dp0my tool\\echo.js" %*', []],
  ['@echo off\r\nrem A wrapper\r\ncall node "%~dp0\\my tool\\echo.js" first %*\r\nexit /b %ERRORLEVEL%\r\n', ["first"]],
])("%j only starts a program, and is skipped", async (text, leading) => {
  expect((await echoed(folderWith({ "tool.cmd": text }), WORDS)).argv).toEqual([...leading, ...WORDS]);
});

test.each([
  '@set MODE=fast\r\n@node "%~dp0my tool\\echo.js" %*',
  '@node "%~dp0my tool\\echo.js" %MODE% %*',
  '@node "%~dp0my tool\\echo.js" %* > log.txt',
  '@node "%~dp0my tool\\echo.js" %1',
  "@echo %*",
  '@"%~dp0tool.cmd" %*',
])("%j does more, and is left to cmd.exe", (text) => {
  const file = join(folderWith({ "tool.cmd": text }), "tool.cmd");
  expect(findTarget(file).launcher).toEqual([file]);
});

test.each([
  [["list", "a&b"], "Argument 2 has the character &,"],
  [["--token=se%cr%et"], "The value of --token has the character %,"],
  [["--body", "two\nlines"], "The value of --body has a line break,"],
  [["x".repeat(9000)], "The arguments are over 7500 characters,"],
])("what cmd.exe could act on is refused by name: case %#", async (argv, start) => {
  const refusal = await run(folderWith({ "tool.cmd": "@echo %*" }), argv).catch((error) => error);
  expect(refusal).toMatchObject({ name: "TargetError", code: "usage", message: expect.stringContaining(start) });
  expect(refusal.message).not.toContain(argv.at(-1));
});
