import { execFileSync } from "node:child_process";
import { CliError, defineService } from "@rungrad/core";
import { describe, expect, test, vi } from "vitest";
import { call, cliOf, command, run } from "./support.js";

function deleter(fields) {
  const state = { revision: 1 };
  const apply = vi.fn(() => "gone");
  const remove = {
    name: "delete",
    summary: "Delete",
    destructive: true,
    args: [{ name: "id" }],
    flags: { why: { type: "string" }, key: { type: "string", secret: true } },
    plan: ({ args }) => ({ id: args.id, ...state }),
    apply,
    ...fields,
  };
  return { cli: cliOf([remove], { auth: { env: "TOKEN" } }), apply, state };
}

test("a dry run shows the plan and applies nothing, even with --confirm", async () => {
  const { cli, apply } = deleter();
  const { result } = await call(cli, ["delete", "x", "--dry-run", "--confirm"]);
  expect(result).toEqual({
    dryRun: true,
    plan: { id: "x", revision: 1 },
    planId: expect.stringMatching(/^[0-9a-f]{16}$/),
  });
  const { stdout } = await run(cli, ["delete", "x", "--dry-run"]);
  expect(stdout).toBe(`Dry run: nothing was changed.\nid: x\nrevision: 1\nPlan id: ${result.planId}\n`);
  expect(apply).not.toHaveBeenCalled();
});

test.each([
  [[]],
  [["--confirm", "false"]],
  [["--confirm=no"]],
  [["--confirm", "--dryrun"]],
  [["--confirm", "-dry-run"]],
  [["--why", "--confirm"]],
])("%j deletes nothing", async (argv) => {
  const { cli, apply } = deleter();
  expect((await run(cli, ["delete", "x", ...argv])).exitCode).toBe(2);
  expect(apply).not.toHaveBeenCalled();
});

test.each(["plain", "it's $(here) `now` *", "--dry-run", "", "two\nlines", "bell\u0007é"])(
  "the hint for confirming %j is a command line that does just that",
  async (id) => {
    const { cli, apply } = deleter();
    const { error } = await call(cli, ["delete", "--why=-x", "--key=hunter2", "--", id]);
    expect(error).toMatchObject({ code: "confirmation_required", details: { plan: { id } } });
    expect(error.hint).not.toMatch(/hunter2|--key/);
    const argv = execFileSync("bash", ["-c", `my-cli() { printf '%s\\0' "$@"; }; ${error.hint}`], { encoding: "utf8" });
    expect((await run(cli, argv.split("\0").slice(0, -1).toSpliced(1, 0, "--key=hunter2"))).exitCode).toBe(0);
    expect(apply).toHaveBeenCalledWith(
      { id, revision: 1 },
      expect.objectContaining({ flags: { why: "-x", key: "hunter2" } }),
    );
  },
);

test("--expect-plan refuses a plan that has changed, and an empty id", async () => {
  const { cli, apply, state } = deleter();
  const { planId } = (await call(cli, ["delete", "x", "--dry-run"])).result;
  state.revision = 2;
  for (const expected of [planId, ""]) {
    const refusal = await call(cli, ["delete", "x", "--confirm", "--expect-plan", expected]);
    expect(refusal).toMatchObject({ exitCode: 1, error: { code: "plan_changed", details: { plan: { revision: 2 } } } });
  }
  expect(apply).not.toHaveBeenCalled();
});

test("a plan's id depends on its command, and not on the order of its keys", async () => {
  const idOf = async (name, plan) =>
    (await call(deleter({ name, plan: () => plan }).cli, [name, "x", "--dry-run"])).result.planId;
  expect(await idOf("a", { x: 1, y: 2 })).toBe(await idOf("a", { y: 2, x: 1 }));
  expect(await idOf("a", { x: 1 })).not.toBe(await idOf("b", { x: 1 }));
});

test("a destructive run command needs --confirm and has no dry run", async () => {
  const cli = cliOf([command("wipe", { destructive: true })]);
  const codes = await Promise.all(
    [[], ["--dry-run"], ["--confirm"]].map(async (argv) => (await call(cli, ["wipe", ...argv])).error?.code),
  );
  expect(codes).toEqual(["confirmation_required", "usage", undefined]);
});

test.each([
  ["1", ["--confirm"], "read_only"],
  ["ture", ["--confirm"], "read_only"],
  ["1", ["--dry-run"], undefined],
  ["0", ["--confirm"], undefined],
])("MY_CLI_READ_ONLY=%s with %j gives %s", async (value, argv, code) => {
  expect((await call(deleter().cli, ["delete", "x", ...argv], { env: { MY_CLI_READ_ONLY: value } })).error?.code).toBe(
    code,
  );
});

describe("the credential", () => {
  const token = 'to"ken 1234567890';
  const env = { TOKEN: `${token}\n`, MY_CLI_DEBUG: "1" };

  test("is asked for after usage errors and before the plan", async () => {
    const plan = vi.fn();
    const { cli } = deleter({ requiresAuth: true, plan });
    expect((await call(cli, ["delete"])).error.code).toBe("usage");
    expect((await call(cli, ["delete", "x", "--dry-run"], { env: { TOKEN: " " } })).error).toMatchObject({
      code: "unauthenticated",
      hint: "To supply one, set TOKEN.",
    });
    expect(plan).not.toHaveBeenCalled();
  });

  test("comes from the variable, and else from the tool's resolver", async () => {
    const cli = cliOf(
      [command("me", { requiresAuth: true, run: (context) => [context.token.length, context.token] })],
      { auth: { env: "TOKEN", resolve: async () => "resolved" } },
    );
    expect((await call(cli, ["me"], { env })).result).toEqual([token.length, "[redacted]"]);
    expect((await call(cli, ["me"])).result).toEqual([8, "[redacted]"]);
  });

  const raise = (error) => Promise.reject(error);
  test.each([
    ["a result", { run: () => ({ [token]: new Set([encodeURIComponent(token)]) }) }],
    ["a render that cuts it short", { run: () => ({ token }), render: (result) => result.token.slice(0, 11) }],
    ["a log", { run: ({ log }) => log(JSON.stringify({ token })) }],
    ["a stack", { run: () => raise(new Error("no", { cause: { token } })) }],
    [
      "an error",
      { run: () => raise(new CliError(token, { code: "no", hint: token, details: token, explanation: token })) },
    ],
    ["a plan", { run: undefined, plan: () => token, apply() {}, destructive: true }],
  ])("is kept out of %s", async (_, fields) => {
    const cli = cliOf([command("go", fields)], { auth: { env: "TOKEN" } });
    for (const argv of [["go"], ["go", "--json"], ["go", token], [token]]) {
      const { stdout, stderr } = await run(cli, argv, { env });
      expect(stdout + stderr).toContain("[redacted]");
      expect(stdout + stderr).not.toContain("1234");
    }
  });
});

test("secret flags and registered values are redacted too, even in usage errors", async () => {
  const go = command("go", {
    flags: { pin: { type: "integer", secret: true } },
    run: ({ flags, secret }) => [`pin ${flags.pin}`, secret("made-here")],
  });
  expect((await call(cliOf([go]), ["go", "--pin=0098765"])).result).toEqual(["pin [redacted]", "[redacted]"]);
  for (const argv of [["--pin=98765x"], ["98765", "--pin=98765"], ["--pni=98765"], ["--pin", "-x98765"]]) {
    expect(JSON.stringify(await call(cliOf([go]), ["go", ...argv]))).not.toContain("98765");
  }
});

test("metadata shows only under --include-meta, on failures too", async () => {
  const go = command("go", {
    supportsMeta: true,
    args: [{ name: "fail", required: false }],
    run({ meta, args }) {
      meta({ a: 1 });
      meta({ b: 2 });
      if (args.fail) throw new Error("no");
    },
  });
  expect(await call(cliOf([go]), ["go"])).not.toHaveProperty("meta");
  expect((await call(cliOf([go]), ["go", "x", "--include-meta"])).meta).toEqual({ a: 1, b: 2 });
  expect(await run(cliOf([go]), ["go", "--include-meta"])).toMatchObject({
    stdout: "",
    stderr: "meta:\n  a: 1\n  b: 2\n",
  });
});

test("a service is made once in each run that uses it", async () => {
  let made = 0;
  const service = defineService(() => ++made);
  const cli = cliOf([command("go", { run: ({ use }) => [use(service), use(service)] })]);
  expect([(await call(cli, ["go"])).result, (await call(cli, ["go"])).result]).toEqual([
    [1, 1],
    [2, 2],
  ]);
});
