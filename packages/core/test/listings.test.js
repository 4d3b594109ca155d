import { parseDescription, parseManifest } from "@rungrad/manifest";
import width from "string-width";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { call, cliOf, command, group, run } from "./support.js";

const create = {
  name: "create",
  summary: "Create an item",
  aliases: ["add"],
  args: [{ name: "name", description: "Its name" }],
  flags: {
    size: { type: "integer", short: "s", required: true, env: "SIZE", description: "How big" },
    tag: { type: "string", multiple: true, default: ["a", "b,c"], description: "A tag" },
    trace: { type: "boolean", hidden: true },
  },
  examples: ["my-cli item create x -s 1"],
  related: ["zap"],
  errors: { full: "No room" },
  result: async () => z.object({ id: z.string() }),
  extensions: { "acme.io/x": { b: 1, a: 2 } },
  plan: vi.fn(),
  apply: vi.fn(),
};
const commands = [
  command("zap"),
  group("item", async () => [create]),
  group("secret", [command("deep")], { hidden: true }),
];
const cli = cliOf(commands, { examples: ["my-cli zap"], extensions: { "acme.io/x": { root: true } } });
const stdoutOf = async (argv, tool = cli, options = {}) => (await run(tool, argv, options)).stdout;

describe("help", () => {
  test("shows usage, flags, global flags, examples and related commands", async () => {
    expect(await stdoutOf(["item", "create", "--help"], cli, { env: { SIZE: "77" } })).toMatchInlineSnapshot(`
      "Create an item

      Usage:
        my-cli item create <name> --size <size> [flags]

      Aliases:
        add

      Positionals:
        <name>  Its name

      Flags:
        -s, --size <integer>        How big (required; env: SIZE)
            --tag <string>          A tag (repeatable; default: a, b,c)
            --dry-run               Show the plan and change nothing
            --expect-plan <string>  Act only if the plan still has this id

      Global flags:
            --json  Print the result or the error as JSON
        -h, --help  Show help

      Examples:
        my-cli item create x -s 1

      Errors:
        full  No room

      Related commands:
        my-cli zap
      "
    `);
  });

  test("is the same by every way of asking, and wins over a usage error", async () => {
    const help = await stdoutOf(["item", "create", "--help"]);
    for (const argv of [
      ["help", "item", "add"],
      ["-h", "item", "create"],
      ["item", "create", "--nope", "-h"],
    ]) {
      expect(await stdoutOf(argv)).toBe(help);
    }
  });

  test("is what no arguments print, with exit code 2", async () => {
    expect(await run(cli, [])).toEqual({ stdout: await stdoutOf(["--help"]), stderr: "", exitCode: 2 });
    expect(await stdoutOf([])).not.toMatch(/secret|__/);
  });

  test("wraps by display cells, and breaks neither an example nor a URL", async () => {
    const url = "https://example.com/a/path/that/is/longer/than/the/terminal/is/wide";
    const example = `my-cli go ${"--again ".repeat(9)}--done`;
    const prose = `${"日本語の文章です。".repeat(6)}${url} ${"👩‍👩‍👧".repeat(30)} ${"word ".repeat(20)}`;
    const go = command("go", {
      description: prose,
      examples: [example],
      flags: { x: { type: "boolean", description: prose } },
    });
    const lines = (await stdoutOf(["go", "-h"], cliOf([go]), { terminal: { columns: 40 } })).split("\n");
    expect(lines.filter((line) => width(line) > 40).map((line) => line.trim())).toEqual([url, url, example]);
    expect(lines.join("\n").match(/👩‍👩‍👧/g)).toHaveLength(60);
    expect(lines.filter((line) => line.trim().startsWith("。"))).toEqual([]);
  });
});

describe("describe", () => {
  test("is pretty JSON of the visible commands, with or without --json", async () => {
    const text = await stdoutOf(["describe"]);
    const { description } = parseDescription(text);
    expect([`${JSON.stringify(description, undefined, 2)}\n`, await stdoutOf(["describe", "--json"])]).toEqual([
      text,
      text,
    ]);
    expect(Object.keys(description)).toEqual(["name", "version", "about", "contract", "globalFlags", "commands"]);
    expect(description.commands.map(({ name }) => name)).toEqual(["zap", "item", "item create"]);
    expect(description.commands[2]).toMatchObject({
      mutates: true,
      errors: { full: "No room" },
      result: { required: ["id"] },
    });
    expect(description.commands[2].flags[0]).toEqual({
      name: "--size",
      short: "-s",
      type: "integer",
      required: true,
      description: "How big",
      env: "SIZE",
    });
  });

  test("narrows to a subtree, whose entry is also the help under --json", async () => {
    const { commands: entries } = JSON.parse(await stdoutOf(["describe", "item create"]));
    expect([(await call(cli, ["item", "create", "--help"])).result]).toEqual(entries);
    expect((await run(cli, ["describe", "item", "nope"])).exitCode).toBe(2);
  });
});

describe("the manifest", () => {
  const endpoint = ["__rungrad_manifest"];

  test("is valid, lists the visible tree in order, and runs nothing", async () => {
    const { manifest } = parseManifest(await stdoutOf(endpoint));
    const [root, , entry] = manifest.commands;
    expect(manifest.commands.map(({ use }) => use)).toEqual(["my-cli", "item", "create <name>", "zap"]);
    expect(manifest.global_flags.map(({ name }) => name)).toEqual(["json"]);
    expect(root).toMatchObject({
      path: [],
      examples: ["my-cli zap"],
      output_modes: [],
      extensions: { "acme.io/x": { root: true } },
    });
    expect(entry).toMatchObject({ related: ["my-cli zap"], mutates: true, supports_dry_run: true, destructive: false });
    expect(entry.local_flags.map((flag) => `${flag.name} ${flag.type} ${flag.default}`)).toEqual([
      "dry-run bool false",
      "expect-plan string ",
      "size int ",
      'tag stringArray [a,"b,c"]',
    ]);
    expect(create.plan).not.toHaveBeenCalled();
  });

  test("can be disabled or renamed, which frees its name", async () => {
    const renamed = { ...cli, manifest: { command: "__surface" } };
    expect((await run({ ...cli, manifest: false }, endpoint)).exitCode).toBe(2);
    expect((await run(renamed, endpoint)).exitCode).toBe(2);
    expect(await stdoutOf(["__surface"], renamed)).toBe(await stdoutOf(endpoint));
    expect((await call(cliOf([command(endpoint[0])], { manifest: false }), endpoint)).result).toBe(endpoint[0]);
  });

  test("can be rendered by the tool, and a failed render prints nothing", async () => {
    const rendered = (render) => run({ ...cli, manifest: { render } }, endpoint);
    expect((await rendered(async (manifest) => manifest.commands[1].use)).stdout).toBe("item\n");
    for (const render of [() => JSON.parse("{"), () => ({})])
      expect(await rendered(render)).toMatchObject({ stdout: "", exitCode: 1 });
  });

  test("lists an author's own completion command, which replaces the built-in one", async () => {
    const own = cliOf([command("completion")]);
    expect(await stdoutOf(["completion"], own)).toBe("completion\n");
    expect(JSON.parse(await stdoutOf(endpoint, own)).commands[1].path).toEqual(["completion"]);
  });
});
