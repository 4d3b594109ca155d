import { expect, test } from "vitest";
import { cliOf, command, run } from "./support.js";

const shown = async (result, render, terminal) =>
  run(cliOf([command("go", { run: () => result, render })]), ["go"], { terminal });
const red = (text) => `\u001b[31m${text}\u001b[39m`;
const terminal = { columns: 80, color: true };

test("an author's colour reaches a terminal that wants it, and nothing else", async () => {
  expect((await shown("a", red, terminal)).stdout).toBe(`${red("a")}\n`);
  expect((await shown("a", red, { ...terminal, color: false })).stdout).toBe("a\n");
  expect((await shown("a", red)).stdout).toBe("a\n");
});

test("escape sequences in data stay text, however they are held", async () => {
  class Note {
    text = red("a");
    shout() {
      return this.text;
    }
  }
  const result = { notes: new Map([["k", [new Note()]]]), bell: "\u0007\u009b" };
  const { stdout } = await shown(result, ({ notes, bell }) => notes.get("k")[0].shout() + bell, terminal);
  expect(stdout).toBe("\\u001b[31ma\\u001b[39m\\u0007\\u009b\n");
});

test("so do those in arguments and logs", async () => {
  const cli = cliOf([command("go", { run: ({ log }) => log("\u001b[2J") })]);
  expect((await run(cli, ["go"])).stderr).toBe("\\u001b[2J\n");
  expect((await run(cli, ["\u001b[2J"])).stderr).toContain('"\\u001b[2J"');
});

test("render gets the result itself when there is nothing to clean, cycles and all", async () => {
  const result = { when: new Date(0) };
  result.self = result;
  expect((await shown(result, async (value, view) => `${value === result} ${view.columns}`, terminal)).stdout).toBe(
    "true 80\n",
  );
});

test.each([() => JSON.parse("{"), () => ({})])("a render that fails says that the command ran: %#", async (render) => {
  expect(await shown(1, render)).toMatchObject({
    exitCode: 1,
    stdout: "",
    stderr: expect.stringContaining("The command ran"),
  });
});

test("a stack shows only under MY_CLI_DEBUG=1", async () => {
  const cli = cliOf([command("go", { run: () => null.x })]);
  expect((await run(cli, ["go"])).stderr).not.toContain("rendering.test.js");
  expect((await run(cli, ["go"], { env: { MY_CLI_DEBUG: "1" } })).stderr).toContain("rendering.test.js");
});

test("class instances and errors keep working when something in them has to be cleaned", async () => {
  class Account {
    #id = 7;
    note = red("x");
    get id() {
      return this.#id;
    }
    label(prefix) {
      return `${prefix}${this.#id} ${this.note}`;
    }
  }
  const result = {
    account: Object.freeze(new Account()),
    error: Object.assign(new RangeError(red("bad")), { code: "E" }),
  };
  const render = ({ account, error }) =>
    [
      account instanceof Account,
      account.id,
      account.label("#"),
      error instanceof RangeError,
      error.message,
      Object.keys(error),
    ].join("|");
  expect((await shown(result, render, terminal)).stdout).toBe(
    "true|7|#7 \\u001b[31mx\\u001b[39m|true|\\u001b[31mbad\\u001b[39m|code\n",
  );
});

test.each([
  [{ FORCE_COLOR: "1" }, undefined, true],
  [{ FORCE_COLOR: "3" }, { columns: 80, color: false }, true],
  [{ FORCE_COLOR: "0" }, terminal, false],
  [{ FORCE_COLOR: "" }, undefined, false],
])("%j decides on colour", async (env, screen, isColoured) => {
  const cli = cliOf([command("go", { render: red })]);
  expect((await run(cli, ["go"], { env, terminal: screen })).stdout).toBe(isColoured ? `${red("go")}\n` : "go\n");
});
