// What needs a real Bun is in test/installed/executable.check.js.
import { chmodSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runNode } from "../../../test/support/process.js";
import { scratch } from "../../../test/support/scratch.js";
import { bin } from "./support.js";

/** A project with an earlier build, and a shell script in the place of Bun, or no Bun. */
function projectWith(script) {
  const cwd = scratch({
    "main.js": "1;",
    "bin/t": "the last build",
    ...(script && { "path/bun": `#!/bin/sh\n${script}` }),
  });
  if (script) chmodSync(join(cwd, "path/bun"), 0o755);
  return cwd;
}

const build = (cwd, flags, nodeFlags = []) =>
  runNode([...nodeFlags, bin, "build", "main.js", "--json", ...flags], { cwd, env: { PATH: join(cwd, "path") } });

async function failureWith(script, ...flags) {
  const cwd = projectWith(script);
  const { stdout } = await build(cwd, flags);
  expect([readdirSync(join(cwd, "bin")), readFileSync(join(cwd, "bin/t"), "utf8")]).toEqual([["t"], "the last build"]);
  return JSON.parse(stdout).error;
}

const EXECUTABLE = ["--executable", "--outfile", "bin/t"];

/** A Bun whose executable is the notices that it was given to embed. */
const COPIES_NOTICES = `[ $1 = --version ] && echo 1.10.0 && exit
  for word; do case $word in --outfile=*) out=\${word#*=};; --asset=*NOTICES*) notices=\${word#*=};; esac; done
  /bin/cp "$notices" "$out"`;

test.concurrent("the notice for Bun has each licence from its first words to its last", async () => {
  const cwd = projectWith(COPIES_NOTICES);
  await build(cwd, EXECUTABLE);
  const notices = readFileSync(join(cwd, "bin/t"), "utf8");
  expect(notices).toMatch(/^Bun 1\.10\.0 \(MIT\).*bun-v1\.10\.0\/LICENSE\.md/s);
  expect(notices.split(/^----- /m).slice(1)).toEqual(
    [
      /Permission is hereby granted.*DEALINGS IN THE\sSOFTWARE/s,
      /Version 2, June 1991.*END OF TERMS AND CONDITIONS/s,
      /Version 2\.1, February 1999.*END OF TERMS AND CONDITIONS/s,
      /Version 2\.0, January 2004.*END OF TERMS AND CONDITIONS/s,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});

test.concurrent("a build waits while Windows holds the last one, and leaves only a file that can be run", async () => {
  const cwd = projectWith(COPIES_NOTICES);
  const held = ["--require", join(import.meta.dirname, "held-file.cjs")];
  expect(await build(cwd, EXECUTABLE, held)).toMatchObject({ code: 0, stderr: "renamed after a hold\n" });
  expect([readdirSync(join(cwd, "bin")), statSync(join(cwd, "bin/t")).mode & 0o777]).toEqual([["t"], 0o755]);
  expect(readFileSync(join(cwd, "bin/t"), "utf8")).toMatch(/^Bun/);
});

test.concurrent.for([
  [undefined, "none is installed"],
  ["echo 1.4.9", "is version 1.4.9"],
  ["echo Illegal instruction >&2; exit 4", "does not run: Illegal instruction"],
])("with %j for Bun, the error says how to install it", async ([script, words]) => {
  expect(await failureWith(script, ...EXECUTABLE)).toMatchObject({
    code: "bun_missing",
    message: expect.stringContaining(words),
    hint: expect.stringContaining("npm install"),
  });
});

test.concurrent("a Bun that fails half way leaves the last build as it was", async () => {
  const script = `[ $1 = --version ] && echo 1.10.0 && exit
    for word; do case $word in --outfile=*) echo half > "\${word#*=}";; esac; done; echo Disk full >&2; exit 1`;
  const error = await failureWith(script, ...EXECUTABLE);
  expect(error).toMatchObject({ code: "build_failed", message: expect.stringContaining("Disk full") });
});

test.concurrent.for([
  [[...EXECUTABLE, "--target", "amiga"], '"amiga" is not a target'],
  [[...EXECUTABLE, "--single-file"], "--single-file"],
  [["--outfile", "bin/t.cjs", "--target", "linux-x64"], "--executable"],
  [["--executable", "--outfile", "main.js"], "names a script"],
  [["--executable", "--outfile", "bin"], "is a folder"],
])("%j is a usage error", async ([flags, words]) => {
  const error = await failureWith(undefined, ...flags);
  expect(error).toMatchObject({ code: "usage", message: expect.stringContaining(words) });
});
