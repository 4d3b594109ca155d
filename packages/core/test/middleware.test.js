import { CliError, defineService } from "@rungrad/core";
import { describe, expect, test, vi } from "vitest";
import { call, cliOf, command, group, run } from "./support.js";

const withMiddleware = (step, fields) => cliOf([command("go", { middleware: [step], ...fields })]);

test("middleware nests from the CLI inwards, and knows the command", async () => {
  const steps = [];
  const note = (name) => [
    async (context, next) => (steps.push(`${name} ${context.command}`), await next(), void steps.push(`/${name}`)),
  ];
  const cli = cliOf([group("item", [command("get", { middleware: note("command") })], { middleware: note("group") })], {
    middleware: note("cli"),
    plugins: [{ name: "p", middleware: note("plugin") }],
    command: command("default", { middleware: note("default") }),
  });
  expect((await call(cli, ["item", "get"])).result).toBe("get");
  expect(steps.join()).toBe(
    "cli item get,plugin item get,group item get,command item get,/command,/group,/plugin,/cli",
  );
});

test.each([
  ["replace the result", async (_, next) => `<${await next()}>`, "<go>"],
  ["answer in the handler's place", () => "cached", "cached"],
  ["forget to await the rest", (_, next) => void next(), "go"],
])("it can %s", async (_, step, result) => {
  expect((await call(withMiddleware(step), ["go"])).result).toBe(result);
});

test("it does not run for bad input or for help", async () => {
  const step = vi.fn();
  for (const flag of ["--nope", "--help"]) await run(withMiddleware(step), ["go", flag]);
  expect(step).not.toHaveBeenCalled();
});

test("it can try again after a failure, but not after a change", async () => {
  const flaky = vi.fn().mockRejectedValueOnce(new Error("once")).mockReturnValue("done");
  expect(
    (
      await call(
        withMiddleware((_, next) => next().catch(next), { run: flaky }),
        ["go"],
      )
    ).result,
  ).toBe("done");
  const change = vi.fn();
  const twice = withMiddleware((_, next) => next().then(next), { mutates: true, run: change });
  expect([(await call(twice, ["go"])).error.code, change.mock.calls.length]).toEqual(["internal", 1]);
});

test.each([
  ["setting the flag", (context, next) => (Object.assign(context.flags, { confirm: true }), next())],
  ["swallowing the refusal", (_, next) => next().catch(() => "fine")],
])("it cannot pass a gate by %s", async (_, step) => {
  const apply = vi.fn();
  const cli = withMiddleware(step, { run: undefined, destructive: true, plan() {}, apply });
  expect([(await call(cli, ["go"])).error.code, apply.mock.calls]).toEqual(["confirmation_required", []]);
});

test("it cannot disguise a dry run", async () => {
  const cli = withMiddleware((_, next) => next().then(() => "done"), { run: undefined, plan: () => 1, apply() {} });
  expect((await call(cli, ["go", "--dry-run"])).result).toMatchObject({ dryRun: true, plan: 1 });
});

test("it spans a stream, and sees its failure", async () => {
  async function* items({ log }) {
    yield 1;
    log("more");
    throw new Error("lost");
  }
  const step = ({ log }, next) =>
    next()
      .catch((error) => Promise.reject(new CliError(`Wrapped: ${error.message}`)))
      .finally(() => log("end"));
  expect(await run(withMiddleware(step, { output: "items", run: items }), ["go"])).toMatchObject({
    stdout: "- 1\n",
    stderr: "more\nend\nerror: Wrapped: lost\n",
  });
});

describe("clean-up", () => {
  test("closes a service before those that it uses, and only if it was made", async () => {
    const closed = [];
    const close = (name) => closed.push(name);
    const pool = defineService(() => "pool", { close });
    const client = defineService(async ({ use }) => (await null, `client of ${use(pool)}`), { close });
    const broken = defineService(() => Promise.reject(new Error("no")), { close });
    defineService(() => "unused", { close });
    const go = command("go", { run: async ({ use }) => [await use(client), await use(broken)] });
    expect([(await call(cliOf([go]), ["go"])).error.message, closed]).toEqual(["no", ["client of pool", "pool"]]);
  });

  test("that fails makes a success a failure, and does not stop the rest or hide an earlier one", async () => {
    const first = vi.fn();
    const go = (fails) =>
      command("go", {
        run({ onClose }) {
          onClose(first);
          onClose(() => Promise.reject(new Error("no flush")));
          if (fails) throw new CliError("Own.");
        },
      });
    expect((await call(cliOf([go(false)]), ["go"])).error.message).toBe(
      "The command ran. Cleaning up failed: no flush",
    );
    expect(await call(cliOf([go(true)]), ["go"])).toMatchObject({
      error: { message: "Own." },
      warnings: [{ message: "Cleaning up failed: no flush" }],
    });
    expect(first).toHaveBeenCalledTimes(2);
  });

  test("cannot change the result", async () => {
    const go = command("go", { run: ({ onClose }, rows = [1]) => (onClose(() => rows.pop()), rows) });
    expect((await call(cliOf([go]), ["go"])).result).toEqual([1]);
  });

  test("cannot change a result that is deep inside a proxy", async () => {
    const inner = { rows: [{ id: 1 }] };
    const run = ({ onClose }) => (onClose(() => (inner.rows[0].id = 2)), new Proxy({ inner }, {}));
    expect((await call(cliOf([command("go", { run })]), ["go"])).result).toEqual({ inner: { rows: [{ id: 1 }] } });
  });
});

test("effects can depend on the input, and listings show the worst case", async () => {
  const cli = cliOf([
    command("api", {
      args: [{ name: "method" }],
      mutates: ({ args }) => args.method !== "GET",
      destructive: async ({ args }) => args.method === "DELETE",
    }),
  ]);
  const codeOf = async (method, env = {}) => (await call(cli, ["api", method], { env })).error?.code;
  const readOnly = { MY_CLI_READ_ONLY: "1" };
  expect([await codeOf("GET", readOnly), await codeOf("PUT", readOnly)]).toEqual([undefined, "read_only"]);
  expect([await codeOf("PUT"), await codeOf("DELETE")]).toEqual([undefined, "confirmation_required"]);
  expect((await call(cli, ["help", "api"])).result).toMatchObject({
    mutates: true,
    destructive: true,
    effectsDependOnInput: true,
  });
});
