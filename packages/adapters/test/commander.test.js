import { fromCommander } from "@rungrad/adapters";
import { Argument, Command, Option } from "commander";
import { describe, expect, test } from "vitest";
import { act, checked, namesOf, require } from "./support.js";

const read = (program) => checked(fromCommander(program));

describe.each(["commander-2", "commander-7", "commander"])("with %s", (library) => {
  const { Command } = require(library);
  function tool() {
    const program = new Command("ship").version("1.2.3").description("Ships things").option("-q, --quiet", "Say less");
    program
      .command("send <target> [files...]")
      .alias("s")
      .description("Send files")
      .option("-p, --port <n>", "The port", "80")
      .option("--tag [name]", "A tag")
      .option("--no-cache", "Skip the cache")
      .option("-x", "Extra")
      .on("--help", () => console.log("\n  Examples:\n\n    $ ship send prod\n\n  See the site."))
      .action(act);
    program.command("secret", { noHelp: true }).action(act);
    program.command("plugin", "Another program");
    return program;
  }

  test("commands, aliases and global flags are read, and hidden commands are not", () => {
    const document = read(tool());
    expect(document).toMatchObject({ name: "ship", version: "1.2.3", about: "Ships things" });
    expect(document.names).toEqual(["", "send", "plugin"]);
    expect(namesOf(document.globalFlags)).toEqual(["--version", "--quiet", "--help"]);
    expect(document.command("").group).toBe(true);
    expect(document.command("plugin").passThrough).toBe(true);
  });

  test("a command has its inputs, examples and notes", () => {
    expect(read(tool()).command("send")).toEqual({
      name: "send",
      summary: "Send files",
      usage: "ship send <target> [files...] [flags]",
      aliases: ["s"],
      args: [
        { name: "target", type: "string", required: true },
        { name: "files", type: "string", required: false, variadic: true },
      ],
      flags: [
        { name: "--port", short: "-p", type: "string", required: false, default: "80", description: "The port" },
        { name: "--tag", type: "string", required: false, implicit: true, description: "A tag" },
        { name: "--no-cache", type: "boolean", required: false, description: "Skip the cache" },
        { name: "-x", type: "boolean", required: false, description: "Extra" },
      ],
      examples: ["ship send prod"],
      epilogue: "See the site.",
    });
  });
});

test.each([
  [new Option("--size <s>").choices(["s", "m"]).env("SIZE"), { choices: ["s", "m"], env: "SIZE" }],
  [new Option("--id <ids...>"), { multiple: true, variadic: true }],
  [new Option("--level [n]").preset("3"), { implicit: "3" }],
  [new Option("--n <n>").argParser(Number.parseInt).default(0), { type: "integer", default: 0 }],
  [new Option("--to <t>").makeOptionMandatory(), { required: true }],
  [new Option("--to <t>").makeOptionMandatory().default("a"), { required: false }],
  [new Option("--wait <s>", "Wait").default(60, "a minute"), { description: "Wait (default: a minute)" }],
  [new Option("--ws, --workspace <w>"), { name: "--workspace", aliases: ["--ws"] }],
  [new Option("--fast").conflicts("goSlow").helpGroup("Speed:"), { excludes: ["--go-slow"], group: "Speed" }],
])("the option $flags is read", (option, fields) => {
  const program = new Command("t").addOption(option).option("--go-slow").addOption(new Option("--gone").hideHelp());
  expect(read(program).command("").flags).toMatchObject([fields, { name: "--go-slow" }]);
});

test("a flag and its negation are one flag", () => {
  const program = new Command("t").option("--color", "Paint").option("--no-color", "Do not");
  expect(read(program).command("").flags).toMatchObject([
    { name: "--color", negatable: true, description: "Paint (--no-color: Do not)" },
  ]);
});

test("a positional has its choices and default", () => {
  const program = new Command("t").addArgument(new Argument("[size]", "How big").choices(["s", "m"]).default("m"));
  expect(read(program).command("").args).toMatchObject([{ description: "How big", choices: ["s", "m"], default: "m" }]);
});

test.each([
  [false, ["--force", "--db"], ["--quiet", "--help"]],
  [true, ["--force"], ["--help"]],
])("with positional options %s, a nested command takes %j", (isPositional, own, global) => {
  const program = new Command("t").enablePositionalOptions(isPositional).option("--quiet").hook("preAction", act);
  program.command("db").option("--db <url>").command("drop").option("--force").action(act);
  const document = read(program);
  expect([namesOf(document.command("db drop").flags), namesOf(document.globalFlags)]).toEqual([own, global]);
});

test("a default command is named, and a hidden one becomes its parent", () => {
  const tool = (hidden) => {
    const program = new Command("t");
    program.command("serve [dir]", { isDefault: true, hidden }).option("--open").action(act);
    program.command("build").action(act);
    return read(program).command("");
  };
  expect(tool(false)).toMatchObject({ group: true, defaultCommand: "serve", usage: "t [command] [flags]" });
  expect(tool(true)).toMatchObject({ usage: "t [dir] [flags]", flags: [{ name: "--open" }] });
});

test("words between examples become comments", () => {
  const program = new Command("t").addHelpText("after", "\nExamples:\n  List all\n  $ t --all\n  $ t\nBye.");
  expect(read(program).command("")).toMatchObject({ examples: ["t --all  # List all", "t"], epilogue: "Bye." });
});

test("anything but a command is refused", () => {
  expect(() => fromCommander({ verbose: true })).toThrow("takes a commander Command");
});
