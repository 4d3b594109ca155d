import { fromYargs } from "@rungrad/adapters";
import { describe, expect, test } from "vitest";
import { scratch } from "../../../test/support/scratch.js";
import { act, checked, namesOf, require } from "./support.js";

describe.each(["yargs-15", "yargs", "yargs-18"])("with %s", (library) => {
  const create = () => require(library)([]).scriptName("ship").version("1.2.3").locale("en").wrap(null);
  const tool = () =>
    create()
      .usage("Ships things\n\nUsage: $0 <command>")
      .env("SHIP")
      .option("quiet", { alias: "q", type: "boolean", describe: "Say less" })
      .option("here", { type: "boolean", global: false, describe: "Only at the top" })
      .middleware(act)
      .command(
        ["send <target> [files..]", "s"],
        "Send files",
        (yargs) =>
          yargs
            .positional("target", { describe: "Where to", choices: ["dev", "prod"] })
            .option("port", { type: "number", default: 80, group: "Network:", global: false })
            .example("$0 send dev", "Try it")
            .epilogue("See the site."),
        act,
      )
      .command("db", "The database", (yargs) =>
        yargs
          .option("url", { type: "string", describe: "Its address" })
          .command("drop", "Drop it", { force: { type: "boolean", describe: "Really" } }, act, [], "Use reset.")
          .demandCommand(),
      )
      .command("secret", false, act, act);

  test("nested commands are read, with the flags that reach each", () => {
    const document = checked(fromYargs(tool()));
    expect(document).toMatchObject({ name: "ship", version: "1.2.3", about: "Ships things" });
    expect(document.names).toEqual(["", "send", "db", "db drop"]);
    expect(namesOf(document.globalFlags).sort()).toEqual(["--help", "--quiet", "--version"]);
    expect(document.commands.map(({ flags }) => namesOf(flags))).toEqual([
      ["--here"],
      ["--port"],
      ["--url"],
      ["--url", "--force"],
    ]);
    expect(document.command("db").group).toBe(true);
    expect(document.command("db drop").deprecated).toBe("Use reset.");
    expect(document.command("send")).toMatchObject({
      usage: "ship send <target> [files...] [flags]",
      aliases: ["s"],
      args: [
        { name: "target", required: true, description: "Where to", choices: ["dev", "prod"] },
        { name: "files", required: false, variadic: true },
      ],
      flags: [{ type: "number", default: 80, env: "SHIP_PORT", group: "Network" }],
      examples: ["ship send dev  # Try it"],
      epilogue: "See the site.",
    });
  });

  test("the parser is left as it was", () => {
    const helpOf = (parser, argv) => new Promise((resolve) => parser.parse(argv, (_, __, output) => resolve(output)));
    const withoutMiddleware = () =>
      create().command("a", "A", (yargs) => yargs.version(false).option("x", { group: "X" }).command("b", "B"));
    const parser = withoutMiddleware();
    expect(fromYargs(parser)).toEqual(fromYargs(parser));
    return Promise.all(
      ["--help", "--version", "a --help"].map(async (argv) =>
        expect(await helpOf(parser, argv)).toBe(await helpOf(withoutMiddleware(), argv)),
      ),
    );
  });

  test.each([
    [
      { alias: ["n", "title"], type: "string" },
      { short: "-n", aliases: ["--title"] },
    ],
    [{ type: "array" }, { type: "string", multiple: true, variadic: true }],
    [{ type: "count" }, { type: "boolean", multiple: true }],
    [
      { type: "boolean", default: true },
      { negatable: true, default: true },
    ],
    [{ demandOption: true }, { required: true }],
    [{ deprecated: true }, { deprecated: "" }],
    [
      { conflicts: "o", implies: "other" },
      { excludes: ["--other"], needs: ["--other"] },
    ],
    [{}, { type: "string", implicit: true }],
    [
      {
        default: function now() {
          return Date.now();
        },
      },
      { description: "Its name (default: now)" },
    ],
  ])("the option %j is read", (option, fields) => {
    const parser = create()
      .option("name", { describe: "Its name", ...option })
      .option("other", { alias: "o", hidden: true });
    const document = checked(fromYargs(parser));
    expect([document.flag("", "--name"), document.flag("", "--other")]).toMatchObject([fields, undefined]);
  });

  test("a nameless default command is the root, and a named one is marked", () => {
    const root = (names) =>
      checked(
        fromYargs(
          create()
            .command(names, "Serve", { x: { describe: "X" } }, act)
            .command("b", "B"),
        ),
      ).command("");
    expect(root("$0 [dir]")).toMatchObject({ usage: "ship [dir] [flags]", flags: [{ name: "-x" }] });
    expect(root(["serve", "$0"])).toMatchObject({ group: true, defaultCommand: "serve" });
  });

  test("further usage lines are no summary, and show that the root takes operands", () => {
    const parser = create().usage("$0 <command>").usage("$0 [file]").command("a", "A");
    expect(checked(fromYargs(parser)).command("")).toEqual({
      name: "",
      usage: "ship <command>",
      description: "ship [file]",
      flags: [],
    });
  });

  test("a builder stops where it would parse", () => {
    const parser = create().command("a", "A", (yargs) => act(yargs.option("x", { describe: "X" }).argv));
    expect(namesOf(checked(fromYargs(parser)).command("a").flags)).toEqual(["-x"]);
  });

  test("a builder that fails is named", () => {
    expect(() => fromYargs(create().command("a", "A", act))).toThrow('The builder of the command "a" failed');
  });

  test("a folder of commands is read, each time", () => {
    const folder = scratch({
      "up.js": 'exports.command = "up"; exports.describe = "Up"; exports.builder = { to: { describe: "To" } };',
    });
    const parser = create().command("db", "Db", (yargs) => yargs.commandDir(folder));
    for (const _ of [1, 2]) expect(namesOf(checked(fromYargs(parser)).command("db up").flags)).toEqual(["--to"]);
  });
});

test("with yargs 13, which saves one state at a time, nested commands are read", () => {
  const db = (yargs) =>
    yargs
      .option("url", { describe: "U" })
      .command("up", "Up", { to: { describe: "T" } })
      .command("down", "Down");
  const { commands } = checked(fromYargs(require("yargs-13")([]).command("db", "Db", db).command("z", "Z")));
  expect(commands.map(({ name, flags }) => [name, ...namesOf(flags)].join(" "))).toEqual([
    "",
    "db --url",
    "db up --url --to",
    "db down --url",
    "z",
  ]);
});

test.each(["yargs", "yargs-18"])("with %s, async builders are awaited", async (library) => {
  const later = (define) => async (yargs) => define(await Promise.resolve(yargs));
  const inner = later((yargs) => yargs.option("deep", { describe: "Deep" }));
  const parser = require(library)([])
    .command(
      "a",
      "A",
      later((yargs) => yargs.command("b", "B", inner)),
    )
    .command("c", "C");
  const document = checked(await fromYargs(parser));
  expect([document.names, namesOf(document.command("a b").flags)]).toEqual([["", "a", "a b", "c"], ["--deep"]]);
  await expect(fromYargs(require(library)([]).command("a", "A", later(act)))).rejects.toThrow('"a" failed');
});

test("what a parser gave is refused", () => {
  expect(() => fromYargs({ _: [], $0: "t" })).toThrow("takes a yargs parser");
});
