import { search } from "@rungrad/core/host";
import { diffSurfaces, parseDescription, toSurface } from "@rungrad/manifest";
import { skillOf } from "@rungrad/manifest/agents";
import { describe, expect, test, vi } from "vitest";
import { call, cliOf, command, group, run } from "./support.js";

const about = (name, summary, fields) => command(name, { summary, ...fields });
const cli = cliOf([
  group("book", [
    about("list", "List books"),
    about("get", "Get a book", { args: [{ name: "id" }] }),
    about("create", "Create a book", { flags: { title: { type: "string", required: true } }, mutates: true }),
    about("delete", "Delete a book"),
    about("delete-cover-image", "Delete the cover image of a book"),
    about("delete-review", "Delete a review"),
    about("lend", "Lend a book", { keywords: ["borrow"] }),
    about("shred", "Shred a book", { hidden: true }),
  ]),
  group("patron", [about("get-authenticated", "Get the authenticated patron")], { keywords: ["reader"] }),
  about("sync", "Synchronize the catalogue", {
    description: `${"It copies. ".repeat(30)}It uses rsync.`,
    flags: { to: { type: "string", env: "MY_TARGET" } },
  }),
]);
const printed = async (argv, tool = cli) => JSON.parse((await run(tool, argv)).stdout);
const found = async (argv, tool) => (await printed(["describe", ...argv], tool)).commands.map(({ name }) => name);

describe("search", () => {
  test.each([
    ["remove a book", "book delete"],
    ["new book", "book create"],
    ["books", "book list"],
    ["show me one book", "book get"],
    ["borrow", "book lend"],
    ["reader", "patron get-authenticated"],
    ["who am I", "patron get-authenticated"],
    ["uses", "sync"],
    ["catalouge", "sync"],
    ["book delete-review", "book delete-review"],
  ])("%j finds %j first", async (query, name) => {
    expect((await found(["--search", query]))[0]).toBe(name);
  });

  test.each([
    ["VMs", "listVirtualMachines"],
    ["signin", "sign-in"],
    ["天気", "天気予報"],
    ["größe", "Größe ändern"],
    ["constructor", "constructor"],
  ])("%j finds the plain entry %j", (query, name) => {
    expect(search([{ name: "other" }, { name }], query)).toEqual([{ name }]);
  });

  test("gives a name, a summary and a usage line, and needs no quotes", async () => {
    const [first] = (await printed(["describe", "--search", "add", "a", "book"])).commands;
    const usage = "my-cli book create --title <title> [flags]";
    expect(first).toEqual({ name: "book create", summary: "Create a book", usage });
    expect((await run(cli, ["help", "--search", "add a book"])).stdout).toMatch(/^Commands:\n +book create +Create a/);
  });

  test("keeps to a group, to visible commands and to eight", async () => {
    expect(await found(["patron", "--search", "get"])).toEqual(["patron get-authenticated"]);
    expect(await found(["--search", "shred"])).toEqual([]);
    const many = cliOf(Array.from({ length: 20 }, (_, index) => command(`shelf-${index}`)));
    expect(await found(["--search", "shelf"], many)).toHaveLength(8);
    expect((await call(cli, ["describe", "--search", " "])).error.message).toBe("--search has no words.");
  });

  test("reads a group's outline in place of its commands", async () => {
    const load = vi.fn();
    const outline = () => [{ name: "renew", summary: "Renew a loan", args: [{ name: "id" }] }];
    const { commands } = await printed(["describe", "--search", "renew"], cliOf([group("loan", load, { outline })]));
    expect(commands[0].usage).toBe("my-cli loan renew <id> [flags]");
    expect(load).not.toHaveBeenCalled();
  });

  test("gives the hint for an unknown command that is no slip of the keys", async () => {
    const hint = async (argv, tool = cli) => (await call(tool, argv)).error.hint;
    expect(await hint(["remove", "book", "--force"])).toMatch(/^Did you mean "my-cli book delete" or /);
    expect(await hint(["boko"])).toBe('Did you mean "my-cli book"?');
    const broken = cliOf([group("loan", () => Promise.reject(new Error("gone")))]);
    expect(await hint(["renew"], broken)).toBe('Run "my-cli --help" to list the commands.');
  });

  test("gives way to a global flag of the same name", async () => {
    const tool = cliOf([command("go")], { globalFlags: { search: { type: "string" }, brief: { type: "boolean" } } });
    expect(await printed(["describe", "--search", "x", "--brief"], tool)).toHaveProperty("contract");
  });

  test("names keywords that are not a list", async () => {
    expect((await call(cliOf([command("go", { keywords: "run" })]), ["go"])).error.message).toContain("its keywords");
  });
});

describe("a brief listing", () => {
  test("is one level, as help under --json is, and loads no group below", async () => {
    const load = vi.fn(() => [command("renew")]);
    const tool = cliOf([group("loan", load), command("old", { hidden: true })]);
    const top = { commands: [{ name: "loan", summary: "About loan" }] };
    expect([await printed(["describe", "--brief"], tool), (await call(tool, ["--help"])).result]).toEqual([top, top]);
    expect(load).not.toHaveBeenCalled();

    const below = { commands: [{ name: "loan renew", summary: "Do renew" }] };
    expect(await printed(["describe", "--brief", "loan"], tool)).toEqual(below);
    expect((await call(tool, ["loan", "--help"])).result).toMatchObject({ name: "loan", group: true, ...below });
  });

  test("of a command has its inputs, and the names of its result's fields", async () => {
    const result = { type: "array", items: { properties: { id: {}, title: {} } } };
    const flags = {
      sort: { type: "string", choices: ["id"], description: "Order" },
      old: { type: "boolean", hidden: true },
    };
    const tool = cliOf([
      command("list", { description: "See [it](https://example.com) (https://example.org).\n\nMore", flags, result }),
    ]);
    const [entry] = (await printed(["describe", "--brief", "list"], tool)).commands;
    expect(entry).toMatchObject({ description: "See it.", fields: ["id", "title"], mutates: false });
    expect(entry.inputs).toEqual({ "--sort <string>": "Order (one of: id)" });
    expect(entry).not.toHaveProperty("result");
  });
});

describe("a schema that results share", () => {
  const author = { title: "Author", properties: { penName: { type: "string", description: "As it is ".repeat(12) } } };
  const book = { properties: { author, sequel: { $ref: "#" } }, default: { author } };
  const results = { get: book, create: book, authors: { items: { $ref: "#/$defs/a" }, $defs: { a: author } } };
  const tool = cliOf(Object.entries(results).map(([name, result]) => command(name, { result })));

  test("is written once, and read back into every entry", async () => {
    const { stdout } = await run(tool, ["describe"]);
    // The second is in a default, which is data.
    expect(stdout.match(/penName/g)).toHaveLength(2);
    const { description } = parseDescription(stdout);
    expect(description.commands.map(({ result }) => result)).toEqual(Object.values(results));
    expect((await call(tool, ["get", "--help"])).result).toEqual(description.commands[0]);
    expect(diffSurfaces(JSON.parse(stdout), description).changes).toEqual([]);
  });

  const to = (name) => ({ $ref: `#/sharedSchemas/${name}` });
  test.each([
    [{}, 'no shared schema "a"'],
    [{ a: { items: to("a") } }, "too large"],
  ])("makes a document invalid as %j", async (sharedSchemas, message) => {
    const commands = [{ name: "go", usage: "", flags: [], result: to("a") }];
    const document = JSON.stringify({ ...(await printed(["describe"], tool)), commands, sharedSchemas });
    expect(parseDescription(document).issues[0].message).toContain(message);
  });
});

describe("skill", () => {
  test("prints what is generated from describe", async () => {
    const skill = skillOf(toSurface(await printed(["describe"])));
    expect((await run(cli, ["skill"])).stdout).toBe(skill.content);
    expect((await call(cli, ["skill"])).result).toEqual(skill);
    expect(skill.content).toContain("- `my-cli book create`: Create a book (mutates)");
  });

  test.each([
    ["My_Tool.js", "my-tool-js"],
    [`${"a".repeat(63)}-b`, "a".repeat(63)],
    ["2048", '"2048"'],
  ])("of %s has a valid name", async (name, valid) => {
    expect((await run({ ...cli, name }, ["skill"])).stdout).toContain(`---\nname: ${valid}\n`);
  });

  test.each([
    ["command", cliOf([command("skill", { run: () => "mine" })])],
    ["alias", cliOf([command("talent", { aliases: ["skill"], run: () => "mine" })])],
    ["positional", cliOf([], { command: command("cat", { args: [{ name: "file" }], run: () => "mine" }) })],
  ])("gives way to a tool's own %s", async (_, tool) => {
    expect((await call(tool, ["skill"])).result).toBe("mine");
  });
});

test("the root help names the exit codes and the variables", async () => {
  const { stdout } = await run({ ...cli, auth: { env: "MY_TOKEN" } }, ["--help"]);
  expect(stdout).toMatch(/Exit codes:\n {2}0 {2}Success\n.*\n {2}2 {2}Bad input/);
  expect(stdout.match(/(?<=^ {2})MY_\w+/gm)).toEqual(["MY_TOKEN", "MY_TARGET", "MY_CLI_READ_ONLY", "MY_CLI_DEBUG"]);
});
