import { chmodSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { execute, findTarget, score } from "@rungrad/conformance";
import { expect, test, vi } from "vitest";
import { scratch } from "../../../test/support/scratch.js";

function script(body, firstLine = "#!/bin/sh") {
  const file = join(scratch({ tool: `${firstLine}\n${body}\n` }), "tool");
  chmodSync(file, 0o755);
  return file;
}

function isRunning(pid) {
  try {
    return !/\) Z/.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

test.skipIf(process.platform !== "linux").each([
  ["ends", "", undefined],
  ["hangs", "wait", "did not finish within 1 s"],
  ["prints without end", "exec yes >&2", "printed more than 64 MiB"],
])("a target that %s leaves no process behind", async (_, tail, stopped) => {
  const timeoutMs = tail === "wait" ? 1000 : 30_000;
  const run = await execute(findTarget(script(`sleep 300 & echo $!\n${tail}`)), [], { timeoutMs });
  expect([run.stopped, run.stdout]).toEqual([stopped, expect.stringMatching(/^\d+\n$/)]);
  await vi.waitFor(() => expect(isRunning(run.stdout.trim())).toBe(false));
});

test.each([
  [() => "no-such-program-anywhere", {}, "not_found"],
  [() => scratch(), {}, "not_found"],
  [() => script("", "#!/no/such/interpreter"), {}, "target_failed"],
  [() => script("sleep 300"), { timeoutMs: 200 }, "target_failed"],
  [() => script(""), { commands: { read: "list 'open" } }, "usage"],
  [() => script(""), { commands: { destructive: "drop --confirm" } }, "usage"],
])("case %# cannot be scored", async (target, options, code) => {
  await expect(score(target(), options)).rejects.toMatchObject({ name: "TargetError", code });
});

test("a signal stops the scoring", async () => {
  await expect(score(script("sleep 300"), { signal: AbortSignal.timeout(100) })).rejects.toMatchObject({
    name: "TimeoutError",
  });
});

test("a target sees no shell and none of the caller's variables", async () => {
  vi.stubEnv("PRIVATE", "leak");
  const { rules } = await score(script('echo "$1|$PRIVATE|$(ls -A "$HOME")"; exit 1'), {
    commands: { read: '"$(id); x"' },
  });
  expect(rules[0].got).toContain("$(id); x||.config");
});

test("a plain commander program scores low, and is told why", async () => {
  const { overall, rules } = await score(join(import.meta.dirname, "fixtures/plain-commander.js"), {
    commands: { read: "list" },
  });
  expect(overall).toBeLessThan(0.4);
  expect(rules[0]).toMatchObject({
    id: "envelope.success",
    result: "fail",
    got: expect.stringContaining("[]"),
    fix: expect.stringContaining('"ok": true'),
  });
});
