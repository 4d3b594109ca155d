import { chmodSync, cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { runNode } from "../../../test/support/process.js";
import { bin } from "./support.js";

// Nothing is closed to root, so a copy of the tool runs as nobody.
const asUser = process.getuid() === 0 ? { uid: 65534, gid: 65534 } : {};

test.each([
  ["rgref/config.yaml", ["item", "list"]],
  ["rgref", ["item", "list"]],
  ["rgref/credentials.json", ["whoami"]],
  ["rgref/credentials.d", ["whoami"]],
  ["rgref/credentials.d", ["auth", "logout"]],
])("no permission on %s stops %j", async (closed, argv) => {
  const HOME = mkdtempSync(join(tmpdir(), "rungrad-test-"));
  chmodSync(HOME, 0o755);
  cpSync(dirname(bin("rgref")), join(HOME, "dist"), { recursive: true });
  mkdirSync(join(HOME, "rgref/credentials.d"), { recursive: true });
  writeFileSync(join(HOME, "rgref/config.yaml"), "limit: 1");
  writeFileSync(join(HOME, "rgref/credentials.json"), '{"version":1,"token":"token-123"}');
  chmodSync(join(HOME, closed), 0);
  onTestFinished(() => {
    chmodSync(join(HOME, closed), 0o700);
    rmSync(HOME, { recursive: true });
  });

  const options = { env: { HOME, XDG_CONFIG_HOME: HOME }, cwd: HOME, ...asUser };
  const { stdout, stderr } = await runNode(["dist/rgref.cjs", ...argv], options);
  expect([stdout, stderr]).toEqual(["", expect.stringContaining("is closed to this user")]);
});
