import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { runInMemory } from "@rungrad/core/host";
import { expect, test } from "vitest";
import { AWKWARD_WORDS } from "../../../test/support/awkward-words.js";
import { scratch } from "../../../test/support/scratch.js";
import { call, cliOf, echo } from "./support.js";

const drop = {
  name: "drop",
  summary: "Drop",
  destructive: true,
  flags: { note: { type: "string" }, force: { type: "boolean", env: "FORCE", config: "force" } },
  args: [{ name: "id" }],
  plan: ({ flags, args }) => ({ ...flags, ...args }),
  apply: (plan) => plan,
};
const lists = echo({
  size: { type: "integer", multiple: true, separator: "," },
  state: { type: "string", multiple: true, separator: ",", choices: ["open", "closed", "on hold"] },
  label: { type: "string", multiple: true, separator: "," },
});
const settings = () => (key) => (key === "force" ? { texts: ["true"], source: "the config" } : undefined);
const cli = cliOf([drop, lists], { plugins: [{ name: "config", settings }] });
const onWindows = (argv, env = {}) => call(cli, argv, { isWindows: true, env });

const ECHO = "printf '%s\\0'";

/** Each gives the words that the tool gets for each line. The PowerShell script does what npm's shim does. */
const SHELLS = {
  bash: (_, lines) => ["bash", "-c", `set -H -o history\nmy-cli() { ${ECHO} "$@" END; }\n${lines}`],
  PowerShell: (folder, lines) => powerShell(folder, "Standard", lines),
  "PowerShell that passes arguments as version 5 does": (folder, lines) => powerShell(folder, "Legacy", lines),
};

function powerShell(folder, passing, lines) {
  const script = `$PSNativeCommandArgumentPassing = '${passing}'\nSet-Alias my-cli '${folder}/shim.ps1'\n${lines}`;
  return ["pwsh", "-NoProfile", "-File", join(scratch({ "lines.ps1": script }), "lines.ps1")];
}

test.for(Object.keys(SHELLS))("a hint for Windows, pasted into %s, gives the same input", async (shell, { skip }) => {
  const folder = scratch({ "shim.ps1": `& ${ECHO} $args END` });
  const refusals = await Promise.all([
    ...AWKWARD_WORDS.map((word) => onWindows(["drop", `--note=${word}`, "--", word])),
    onWindows(["drop", "x"], { FORCE: "0" }),
  ]);
  const [program, ...args] = SHELLS[shell](folder, refusals.map(({ error }) => error.hint).join("\n"));
  if (spawnSync(program, ["--version"]).error) skip(`${program} is not installed`);

  const printed = execFileSync(program, args, { cwd: folder, encoding: "utf8" }).split("\0END\0").slice(0, -1);
  const runs = await Promise.all(printed.map((line) => runInMemory(cli, line.split("\0"))));
  expect(runs.map(({ stdout }) => JSON.parse(stdout).result)).toEqual(refusals.map(({ error }) => error.details.plan));
});

test.each([
  ["plain", "my-cli drop plain"],
  ["it's R & D", `my-cli drop "it's R & D"`],
  ["C:\\My Files\\a.txt", 'my-cli drop "C:\\My Files\\a.txt"'],
  ["https://example.com/a", "my-cli drop https://example.com/a"],
  ["../a/b", 'my-cli drop "../a/b"'],
  ["50% off", 'my-cli --escaped-args drop "50\\u{25} off"'],
  ["/repos/x", 'my-cli --escaped-args drop "\\u{2f}repos\\u{2f}x"'],
])("the hint for %j has escapes only if it needs them", async (id, start) => {
  expect((await onWindows(["drop", id])).error.hint.split(" --json")[0]).toBe(start);
});

test("an escape is read only after the marker, and never as a letter or a dash", async () => {
  const idOf = async (...argv) =>
    JSON.parse((await runInMemory(cli, [...argv, "--json"])).stdout).error.details.plan.id;
  expect(await idOf("drop", "\\u{25}")).toBe("\\u{25}");
  for (const id of ["\\u{2d}-confirm", "\\u{61}", "\\u{}--confirm", "\\u{110000}"]) {
    expect(await idOf("--escaped-args", "drop", id)).toBe(id);
  }
  expect((await onWindows(["drop", "x", "--no-force"])).error.code).toBe("usage");
});

test("a list of numbers or choices that lost its commas is parted again, on Windows alone", async () => {
  const { result, warnings } = await onWindows([
    "echo",
    "--size",
    "1 2",
    "--state",
    "open closed",
    "--state",
    "on hold",
  ]);
  expect([result, warnings]).toEqual([{ size: [1, 2], state: ["open", "closed", "on hold"], label: [] }, undefined]);
  expect((await call(cli, ["echo", "--size", "1 2"])).error.code).toBe("usage");
});

test("free text with spaces stays one value, with a warning unless the shell is cmd or Git Bash", async () => {
  const argv = ["echo", "--label", "a b"];
  expect(await onWindows(argv)).toMatchObject({ result: { label: ["a b"] }, warnings: [{ code: "joined_list" }] });
  for (const env of [{ PROMPT: "$P$G" }, { MSYSTEM: "MINGW64" }]) {
    expect(await onWindows(argv, env)).not.toHaveProperty("warnings");
  }
});
