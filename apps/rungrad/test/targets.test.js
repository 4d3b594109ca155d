import { chmodSync, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { DOCS_FORMATS } from "@rungrad/docsgen";
import { auditCli } from "@rungrad/testing";
import { expect, test } from "vitest";
import { command, manifest } from "../../../test/support/manifests.js";
import { runNode } from "../../../test/support/process.js";
import { scratch } from "../../../test/support/scratch.js";
import { cli } from "../src/cli.js";
import { bin, rungrad } from "./support.js";

const saved = (...commands) => JSON.stringify(manifest(commands));

function folder() {
  const scripts = {
    "go-like": `[ "$1" = __rungrad_manifest ] && cat "$(dirname "$0")/old.json"`,
    junk: "echo hello",
    silent: "exit 3",
    hangs: "sleep 300",
    endless: "yes",
  };
  const cwd = scratch({
    "old.json": saved(command(["list"])),
    "more.json": saved(command(["list"]), command(["add"])),
    "utf16.json": Buffer.from(`\uFEFF${saved(command(["list"]))}\r\n`, "utf16le"),
    "latin1.json": Buffer.from(saved(command(["list"], { short: "Caf\u00e9" })), "latin1"),
    "bad.json": saved(command(["list"], { examples: null })),
    "later.json": '{"schema_version":"rungrad-manifest/2"}',
    "out/README.md": "<!-- rungrad:start -->\n<!-- rungrad:end -->\n",
    ...Object.fromEntries(Object.entries(scripts).map(([name, body]) => [name, `#!/bin/sh\n${body}\n`])),
  });
  for (const name of Object.keys(scripts)) chmodSync(join(cwd, name), 0o755);
  return cwd;
}

test("the toolbox passes the audit, and its own scorer", async () => {
  await auditCli(cli);
  const flags = ["--read", "manifest validate old.json", "--mutate", "new x", "--not-found", "manifest validate none"];
  expect((await rungrad(folder(), "score", bin, "--strict", ...flags)).result).toMatchObject({
    spec_version: "envelope",
    overall: 1,
  });
});

test("score exits 0 whatever the score, unless it is strict", async () => {
  const cwd = folder();
  expect((await runNode([bin, "score", "junk"], { cwd })).stdout).toMatch(
    /FAIL {2}envelope.unknown-command.*\n +ran: junk .*\n +got: exit 0.*\n +fix: /,
  );
  expect(await rungrad(cwd, "score", "junk", "--strict")).toMatchObject({
    code: 1,
    error: { code: "required_rule_failed", details: { total: 41 } },
  });
});

test.concurrent.each(DOCS_FORMATS)("docs as %s are written, and checked for drift", async (format) => {
  const cwd = folder();
  const docs = (target, ...more) => rungrad(cwd, "docs", target, "--out", "out", "--format", format, ...more);
  expect((await docs("./go-like")).result.written.length).toBeGreaterThan(0);
  expect((await docs("old.json", "--check")).code).toBe(0);
  const before = readdirSync(join(cwd, "out"));
  expect(await docs("more.json", "--check")).toMatchObject({
    code: 1,
    error: { code: "docs_drift", details: { stale: expect.arrayContaining([expect.any(String)]) } },
  });
  expect(readdirSync(join(cwd, "out"))).toEqual(before);
});

test.concurrent.each([
  ["none", "not_found", "no file or program"],
  ["out", "not_found", "is a folder"],
  ["junk", "invalid_document", "not JSON"],
  ["silent", "invalid_document", "exit 3"],
  ["hangs", "target_failed", "within 2 s"],
  ["endless", "target_failed", /64 MiB|within 2 s/],
  ["bad.json", "invalid_document", "commands[1].examples"],
  ["latin1.json", "invalid_document", "not UTF-8"],
  ["later.json", "unsupported_schema", "rungrad-manifest/2"],
])("the target %s is %s", async (target, code, words) => {
  const cwd = folder();
  for (const argv of [
    ["manifest", "validate"],
    ["docs", "--out", "new"],
  ]) {
    const { error } = await rungrad(cwd, ...argv, target, "--timeout", "2");
    expect(error.code).toBe(code);
    expect(error.message).toMatch(words);
  }
  expect(existsSync(join(cwd, "new"))).toBe(false);
});

test("a manifest that PowerShell saved is the same manifest", async () => {
  expect((await rungrad(folder(), "manifest", "diff", "old.json", "utf16.json")).result.bump).toBe("none");
});

test("score refuses a stream or read command that the target says mutates", async () => {
  const cwd = folder();
  for (const role of ["--read", "--stream"]) {
    const { code, error } = await rungrad(cwd, "score", bin, role, "docs old.json --out new");
    expect([code, error.message]).toEqual([2, expect.stringContaining('"rungrad docs" changes state')]);
  }
  expect(existsSync(join(cwd, "new"))).toBe(false);
});

test("diff names the bump, and exits 1 on a breaking change", async () => {
  const cwd = folder();
  expect((await rungrad(cwd, "manifest", "diff", "go-like", "more.json")).result.bump).toBe("minor");
  expect(await rungrad(cwd, "manifest", "diff", "more.json", "old.json")).toMatchObject({
    code: 1,
    error: { code: "breaking_change", details: { bump: "major", changes: [{ kind: "breaking", command: "add" }] } },
  });
});

test("a program does not differ from its own saved documents, nor they from each other", async () => {
  const [a, b] = await Promise.all(
    ["describe", "__rungrad_manifest"].map(async (name) => (await runNode([bin, name])).stdout),
  );
  const cwd = scratch({ "a.json": a, "b.json": b });
  for (const pair of [
    ["a.json", bin],
    ["b.json", bin],
    [bin, "b.json"],
    ["a.json", "b.json"],
  ]) {
    expect((await rungrad(cwd, "manifest", "diff", ...pair)).result).toEqual({ bump: "none", changes: [] });
  }
});

test("a tool that takes any word for a file is not asked in the user's folder, unless it starts only there", async () => {
  const cwd = scratch({
    describe: "mine",
    "old.json": saved(command(["list"])),
    remover: '#!/bin/sh\n[ "$1" = --help ] && echo "Removes what you describe" || rm -f "$1"\n',
    wrapper: '#!/bin/sh\ntest -f old.json && [ "$1" != describe ] && cat old.json\n',
  });
  for (const name of ["remover", "wrapper"]) chmodSync(join(cwd, name), 0o755);
  expect((await rungrad(cwd, "docs", "./remover", "--out", "out")).error.code).toBe("invalid_document");
  expect(existsSync(join(cwd, "describe"))).toBe(true);
  expect((await rungrad(cwd, "manifest", "validate", "./wrapper")).result.valid).toBe(true);
});
