import { createHash } from "node:crypto";
import { expect, test, vi } from "vitest";
import { call, cliOf } from "./support.js";

const drop = {
  name: "drop",
  summary: "Drop",
  destructive: true,
  args: [{ name: "table", required: false }],
  flags: { key: { type: "string", secret: true, env: "KEY" }, force: { type: "boolean", env: "FORCE" } },
  plan: ({ env, secret }) => ({ drop: "users", as: secret(env.PASSWORD ?? "") }),
  apply: () => "dropped",
};
const cli = cliOf([drop], {
  globalFlags: { host: { type: "string", env: "HOST", default: "live" } },
  auth: { server: ({ env }) => env.SERVER },
  plugins: [
    { name: "own", globalFlags: { tenant: { type: "string" }, loud: { type: "boolean" } }, displayFlags: ["loud"] },
    { name: "scoped", globalFlags: { file: { type: "string" } }, planScope: ({ env }) => env.PROFILE },
  ],
});

const idOf = async (argv = [], env = {}) => (await call(cli, ["drop", "--dry-run", ...argv], { env })).result.planId;

test("each thing that decides where or how a plan applies changes its id", async () => {
  const ids = await Promise.all([
    idOf(),
    idOf(["--host", "staging"]),
    idOf(["--force"]),
    idOf(["--tenant", "a"]),
    idOf(["orders"]),
    ...["SERVER", "PROFILE", "KEY", "PASSWORD"].flatMap((name) =>
      ["one", "two"].map((value) => idOf([], { [name]: value })),
    ),
  ]);
  expect(new Set(ids).size).toBe(ids.length);
});

test("neither the source of a value nor the way of showing the result does", async () => {
  expect(await idOf([], { HOST: "staging", KEY: "k" })).toBe(await idOf(["--host=staging", "--key=k"]));
  expect(await idOf(["--host=live", "--loud", "--confirm", "--file=x"])).toBe(await idOf());
});

test("a secret does not go through a fast hash", async () => {
  const update = vi.spyOn(Object.getPrototypeOf(createHash("sha256")), "update");
  await idOf(["--host=visible"]);
  await idOf(["--key=hunter2"]);
  await idOf([], { PASSWORD: "hunter2" });
  expect(update.mock.calls.map(([text]) => /visible|hunter2/.exec(text)?.[0])).toEqual(["visible"]);
  update.mockRestore();
});

test("the hint carries what came from variables, so that it does the same when it is pasted", async () => {
  const { error } = await call(cli, ["drop"], { env: { HOST: "staging", FORCE: "yes" } });
  expect(error.hint).toBe(`my-cli drop --json --force --host staging --confirm --expect-plan ${error.details.planId}`);
  expect((await call(cli, error.hint.split(" ").slice(1))).result).toBe("dropped");
});

test("it leaves out secrets and passwords, and then is refused without them", async () => {
  const { error } = await call(cli, ["drop"], { env: { HOST: "db://ada:hunter2@staging", KEY: "k" } });
  expect([error.hint.includes("hunter2"), error.message]).toEqual([
    false,
    expect.stringContaining("Give KEY and HOST again"),
  ]);
  expect((await call(cli, error.hint.split(" ").slice(1))).error.code).toBe("plan_changed");
});

test.each([
  ["a flag", { flags: { path: { type: "string", complete: "file" } } }, ["--path", "a"]],
  ["a list of positionals", { args: [{ name: "paths", variadic: true, complete: "directory" }] }, ["a", "b"]],
])("a relative path in %s gives another id in another folder", async (_, inputs, argv) => {
  const idIn = async (folder) => {
    const cwd = vi.spyOn(process, "cwd").mockReturnValue(folder);
    const { result } = await call(cliOf([{ ...drop, ...inputs }]), ["drop", "--dry-run", ...argv]);
    cwd.mockRestore();
    return result.planId;
  };
  const [first, again, other] = [await idIn("/one"), await idIn("/one"), await idIn("/two")];
  expect([again === first, other === first]).toEqual([true, false]);
});
