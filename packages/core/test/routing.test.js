import { describe, expect, test, vi } from "vitest";
import { call, cliOf, command, echo, group, run } from "./support.js";

const cli = cliOf([
  group("item", [command("list", { aliases: ["ls"] }), command("purge", { hidden: true })], { aliases: ["i"] }),
  { ...echo({}, [{ name: "text" }]), commands: [command("twice")] },
  command("nothing", { run() {} }),
]);

test.each([
  [["i", "ls"], "item list", "list"],
  [["item", "purge"], "item purge", "purge"],
  [["nothing"], "nothing", null],
  [["echo", "twice"], "echo twice", "twice"],
  [["echo", "once"], "echo", { text: "once" }],
  [["echo", "--", "twice"], "echo", { text: "twice" }],
])("%j runs %s", async (argv, name, result) => {
  expect(await call(cli, argv)).toEqual({ ok: true, command: name, result, exitCode: 0 });
});

test.each([
  [["itme"], 'Did you mean "my-cli item"?'],
  [["item", "lst", "--help"], 'Did you mean "my-cli item list"?'],
  [["item", "purg"], 'Run "my-cli item --help" to list the commands.'],
  [["toString"], 'Run "my-cli --help" to list the commands.'],
  [["item"], 'Run "my-cli item --help" to list the commands.'],
  [[], 'Run "my-cli --help" to list the commands.'],
])("%j fails before a command is chosen", async (argv, hint) => {
  expect(await call(cli, argv)).toMatchObject({ command: null, error: { code: "usage", hint }, exitCode: 2 });
});

test("a lazy group loads only on the way to its commands", async () => {
  const load = vi.fn(async () => [command("list")]);
  const tool = cliOf([group("item", load), command("other")]);
  for (const argv of [
    ["other"],
    ["--help"],
    ["describe", "other"],
    ["othr"],
    ["__complete", "--", "bash", "my-cli other -"],
  ])
    await run(tool, argv);
  expect(load).not.toHaveBeenCalled();
  await run(tool, ["item", "list"]);
  expect(load).toHaveBeenCalledOnce();
});

test("the version is for the first argument alone", async () => {
  expect((await run(cli, ["-v"])).stdout).toBe("my-cli 1.2.3\n");
  expect((await call(cli, ["--version"])).result).toEqual({ name: "my-cli", version: "1.2.3" });
  expect((await run(cli, ["-v", "item", "list"])).exitCode).toBe(2);
});

describe("a tool that is a single command", () => {
  const tool = cliOf(undefined, { command: echo({ loud: { type: "boolean" } }, [{ name: "file" }]) });

  test("runs without a command's name", async () => {
    expect(await call(tool, ["a.txt", "--loud"])).toMatchObject({ command: "", result: { file: "a.txt", loud: true } });
    expect((await call(tool, ["--", "describe"])).result.file).toBe("describe");
    expect((await run(tool, [])).exitCode).toBe(2);
  });

  test("still describes itself", async () => {
    expect(JSON.parse((await run(tool, ["describe"])).stdout).commands).toMatchObject([
      { name: "", usage: "my-cli <file> [flags]" },
    ]);
    expect(JSON.parse((await run(tool, ["__rungrad_manifest"])).stdout).commands).toMatchObject([
      { path: [], use: "my-cli <file>" },
    ]);
  });
});

describe("a tool with a default command", () => {
  const flags = {
    port: { type: "integer" },
    open: { type: "string", implicit: "/" },
    only: { type: "string", multiple: true, variadic: true },
  };
  const tool = cliOf([command("build", { flags: { human: { type: "boolean", short: "h" } } })], {
    command: echo(flags, [{ name: "root", required: false }]),
    globalFlags: { tag: { type: "string", multiple: true, variadic: true } },
  });

  test.each([["--port 3 build"], ["--port=3 build"], ["--open build"], ["--only a b build"]])(
    "%s runs neither",
    async (line) => {
      expect((await call(tool, line.split(" "))).error.message).toMatch(
        /^"build" is a command, but --\w+ stands before it/,
      );
    },
  );

  test.each([
    ["--port 3 -- build", { command: "", result: { root: "build" } }],
    ["--port 3 help", { command: "", result: { root: "help" } }],
    ["--only build", { command: "", result: { only: ["build"] } }],
    ["--tag a b build", { command: "build", result: "build" }],
    ["build -h", { result: "build" }],
    ["-h build", { result: { usage: "my-cli build [flags]" } }],
  ])("%s is taken as %j", async (line, envelope) => {
    expect(await call(tool, line.split(" "))).toMatchObject(envelope);
  });
});

test.each([["descibe"], ["--nope"]])("a single command does not answer %s with talk of commands", async (word) => {
  const { error } = await call(cliOf(undefined, { command: command("only") }), [word]);
  expect(JSON.stringify(error)).not.toMatch(/command|describe/i);
});

test.each([
  [{ short: ["v", "V"], text: "1.2" }, "-V", "1.2\n"],
  [{ short: "V" }, "-V", "my-cli 1.2.3\n"],
  [{ short: "V" }, "-v", ""],
  [{ short: false }, "--version", "my-cli 1.2.3\n"],
])("with the versionFlag %j, %s prints %j", async (versionFlag, word, stdout) => {
  expect((await run(cliOf([], { versionFlag }), [word])).stdout).toBe(stdout);
});
