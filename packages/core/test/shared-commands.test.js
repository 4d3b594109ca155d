import { expect, test } from "vitest";
import { call, cliOf, command, run } from "./support.js";

test.each([
  [["--dry-run"], true],
  [[], true],
  [["--confirm", "--expect-plan", "0"], true],
  [["--confirm"], false],
])("with %j a plan is told that reviewed is %s", async (argv, expected) => {
  const seen = [];
  const plan = ({ reviewed }) => seen.push(reviewed);
  await call(cliOf([{ name: "drop", summary: "Drop", destructive: true, plan, apply: () => 1 }]), ["drop", ...argv]);
  expect(seen).toEqual([expected]);
});

test("<tool> in an example is the tool's name in every listing and hint", async () => {
  const cli = cliOf([command("a", { flags: { n: { type: "integer" } }, examples: ["<tool> a --json"] })]);
  for (const argv of [["a", "--help"], ["describe"], ["__rungrad_manifest"], ["a", "--n", "x"]]) {
    const { stdout, stderr } = await run(cli, argv);
    expect(stdout + stderr).toContain(`${cli.name} a --json`);
  }
});

test("a required flag may be left out when the flag that stands in for it is given", async () => {
  const flags = { title: { type: "string", required: true, unless: "input" }, input: { type: "string" } };
  const cli = cliOf([command("a", { flags })]);
  expect((await call(cli, ["a"])).error.message).toContain("--title");
  expect((await call(cli, ["a", "--input", "x"])).ok).toBe(true);
});

test("an integer with bigint keeps every digit, and stays a number while it fits", async () => {
  const args = [{ name: "ids", type: "integer", bigint: true, variadic: true }];
  const cli = cliOf([command("a", { args, run: ({ args }) => args.ids.map((id) => `${typeof id} ${id}`) })]);
  expect((await call(cli, ["a", "1", "9007199254740993"])).result).toEqual(["number 1", "bigint 9007199254740993"]);
  expect((await call(cli, ["a", "1.5"])).error.code).toBe("usage");
});

test("a command behind a stand-in loads only when it is reached or described, and its gates hold", async () => {
  const loaded = [];
  const standIn = (name, whole) => ({ name, summary: "Later", load: async () => (loaded.push(name), whole) });
  const cli = cliOf([standIn("a", command("a", { destructive: true })), standIn("b", command("b"))]);
  expect((await run(cli, ["--help"])).stdout).toContain("Later");
  expect([(await call(cli, ["a"])).error.code, loaded]).toEqual(["confirmation_required", ["a"]]);
  expect((await run(cli, ["describe"])).stdout).toContain("Do b");
  expect((await call(cliOf([standIn("c", command("d"))]), ["c"])).error.code).toBe("internal");
});
