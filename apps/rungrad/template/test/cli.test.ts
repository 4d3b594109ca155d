import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { auditCli, runCli } from "@rungrad/testing";
import { expect, onTestFinished, test } from "vitest";
import { cli } from "../src/cli.js";

function folderWithOneFile() {
  const folder = mkdtempSync(join(tmpdir(), "__NAME__-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "notes.txt");
  writeFileSync(file, "hello");
  return { folder, file };
}

test("definitions, examples and links are sound", async () => {
  await expect(auditCli(cli)).resolves.toBeUndefined();
});

test("list gives the names in a folder", async () => {
  const { envelope } = await runCli(cli, ["list", folderWithOneFile().folder, "--json"]);
  expect(envelope).toEqual({ ok: true, command: "list", result: ["notes.txt"] });
});

test("delete acts only when it is confirmed", async () => {
  const { file } = folderWithOneFile();
  expect((await runCli(cli, ["delete", file])).exitCode).toBe(2);
  expect(existsSync(file)).toBe(true);
  expect((await runCli(cli, ["delete", file, "--confirm"])).exitCode).toBe(0);
  expect(existsSync(file)).toBe(false);
});
