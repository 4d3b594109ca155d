import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { has, start } from "../../../test/support/process.js";
import { project } from "../../../test/support/scratch.js";
import { cliOf, command, group, run } from "./support.js";

const VALUES = [
  "a b",
  "b'c",
  'c"d"',
  "d$(touch owned)",
  "e`touch owned`",
  "f:g",
  "g\\h",
  "h!*",
  "日本",
  "twin:one",
  "twin:two",
];

const home = project({
  "bin/shop": `#!${process.execPath}
import("@rungrad/core").then(({ runMain }) => {
  const complete = () => ${JSON.stringify(VALUES)}.map((value) => ({ value, description: "it's $(touch owned): \`touch owned\`" }));
  const get = {
    name: "get", aliases: ["fetch"], summary: "Say \\"$(touch owned)\\": now",
    args: [{ name: "name", required: false, complete }],
    flags: {
      level: { type: "string", choices: ["info", "debug"] },
      file: { type: "string", complete: "file" },
      into: { type: "string", complete: "directory" },
    },
    run: () => process.getBuiltinModule("fs").writeFileSync(process.env.HOME + "/argv", JSON.stringify(process.argv.slice(2))),
  };
  runMain({ name: "shop", version: "1", about: "", commands: [{ name: "item", summary: "Items", commands: async () => [get] }] });
});`,
  "my notes.txt": "",
  "dossier.txt": "",
  "docs/keep": "",
});
chmodSync(join(home, "bin/shop"), 0o755);
const env = { HOME: home, HISTFILE: "/dev/null", PATH: `${home}/bin:${process.env.PATH}`, LANG: "C.UTF-8" };

const SHELLS = {
  bash: ["bash --norc --noprofile", 'eval "$(shop completion bash)"'],
  zsh: ["zsh -f", "autoload -Uz compinit && compinit -u -D && source <(shop completion zsh)"],
  fish: ["fish --no-config", "shop completion fish | source"],
};

const isOldBash = (shell) =>
  shell === "bash" && execFileSync("bash", ["-c", "echo $BASH_VERSINFO"]).toString() === "3\n";

for (const [shell, [launch, setUp]] of Object.entries(SHELLS)) {
  describe.skipIf(!has("tmux") || !has(shell))(`pressing Tab in ${shell}`, () => {
    const tmux = (...args) =>
      execFileSync("tmux", ["-u", "-S", join(home, `${shell}.socket`), ...args], { env, cwd: home, encoding: "utf8" });
    const type = (text) => tmux("send-keys", "-l", "--", text);
    const screen = () => tmux("capture-pane", "-p");
    const waitFor = (check) => vi.waitFor(check, { timeout: 15_000, interval: 20 });

    beforeAll(async () => {
      tmux(
        "-f",
        "/dev/null",
        "new-session",
        "-d",
        "-x",
        "160",
        "-y",
        "50",
        "env",
        `PATH=${env.PATH}`,
        ...launch.split(" "),
      );
      type(`${setUp}; echo set''up\r`);
      await waitFor(() => expect(screen()).toContain("setup"));
    });
    afterAll(() => tmux("kill-server"));

    test.each([
      ["it\tfe\t--le\td\t", ["item", "fetch", "--level", "debug"]],
      ["item get --level=i\t", ["item", "get", "--level=info"]],
      ["item get --file my\t", ["item", "get", "--file", "my notes.txt"]],
      ["item get --file=my\t", ["item", "get", "--file=my notes.txt"]],
      // Bash 3.2 offers files as well as folders.
      [
        `item get --into ${isOldBash(shell) ? "doc" : "do"}\t`,
        ["item", "get", "--into", expect.stringMatching(/^docs\/?$/)],
      ],
      ["item get twin:t\t", ["item", "get", "twin:two"]],
      ["item get a\\ \t", ["item", "get", "a b"]],
      ['item get "c\t', ["item", "get", 'c"d"']],
      ['item get "d\t', ["item", "get", "d$(touch owned)"]],
      ["item get 'b\t", ["item", "get", "b'c"]],
      ...VALUES.slice(0, -2).map((value) => [`item get ${value[0]}\t`, ["item", "get", value]]),
    ])("%j", async (keys, argv) => {
      rmSync(join(home, "argv"), { force: true });
      type(`shop ${keys}; echo fini''shed\r`.replace(/^/, "clear; "));
      await waitFor(() => expect(JSON.parse(readFileSync(join(home, "argv"), "utf8"))).toEqual(argv));
      await waitFor(() => expect(screen()).toMatch(/^finished/));
      expect(existsSync(join(home, "owned"))).toBe(false);
    });

    test("offers files after a redirection", async () => {
      rmSync(join(home, "argv"), { force: true });
      type("clear; shop item get --level info < doss\t\r");
      await waitFor(() => expect(JSON.parse(readFileSync(join(home, "argv"), "utf8"))).toHaveLength(4));
    });

    test.skipIf(shell === "bash")("shows descriptions as text", async () => {
      type("shop item get twin:\t");
      await waitFor(() => expect(screen()).toContain("it's $(touch owned): `touch owned`"));
      expect(existsSync(join(home, "owned"))).toBe(false);
    });
  });
}

test("a bash without compopt falls back on paths, and prints no error", async () => {
  const script = `enable -n compopt 2>/dev/null; eval "$(shop completion bash)"
    COMP_LINE='shop item get --file ' COMP_POINT=21 _shop_complete shop '' && complete -p shop`;
  expect(await start("bash", ["-c", script], { env }).done).toMatchObject({
    stdout: "complete -o default -F _shop_complete shop\n",
    stderr: "",
  });
});

test.skipIf(!has("pwsh"))("PowerShell's completer gives quoted values", async () => {
  const script = `shop completion powershell | Out-String | Invoke-Expression
    'shop it', 'shop item get --le', 'shop item get b', 'shop item get d', 'shop item get "a ' |
      ForEach-Object { (TabExpansion2 $_ $_.Length).CompletionMatches.CompletionText }`;
  const quiet = { POWERSHELL_TELEMETRY_OPTOUT: "1", POWERSHELL_UPDATECHECK: "Off" };
  const { stdout } = await start("pwsh", ["-NoProfile", "-Command", script], {
    env: { ...env, ...quiet },
    stdio: ["ignore", "pipe", "pipe"],
  }).done;
  expect(stdout.trim().split("\n")).toEqual(["item", "--level", "'b''c'", "'d$(touch owned)'", "'a b'"]);
});

describe("what is offered", () => {
  const handler = vi.fn();
  const flags = {
    once: { type: "boolean" },
    tag: { type: "string", multiple: true, short: "t", choices: ["x"] },
    kind: { type: "string", multiple: true, separator: ",", choices: ["p", "q"], negatable: true, fromFile: true },
    only: { type: "string", multiple: true, variadic: true, choices: ["o"], deprecated: "Use --tag." },
    unseen: { type: "boolean", hidden: true },
  };
  const complete = ({ typed, globals }) => [`${typed}${globals({ site: {} }).site}`, "two\nlines"];
  const cli = cliOf(
    [
      group("item", [
        command("get", { flags, args: [{ name: "id", complete }], run: handler }),
        command("old", { hidden: true }),
      ]),
    ],
    {
      globalFlags: { site: { type: "string", hidden: true } },
    },
  );

  test.each([
    ["my-cli item ", ["get"]],
    ["A=1 my-cli --site x it", ["item"]],
    ["my-cli item get --once --tag x -", ["--tag", "--kind", "--no-kind", "--kind-file", "--json", "--help"]],
    ["my-cli item get -t ", ["x"]],
    ["my-cli --site eu item get ", ["eu"]],
    ["my-cli --site ~/x item get ", ["/home/ada/x"]],
    ["my-cli --site '~/x' item get ", ["~/x"]],
    ['my-cli --site "$HOME/x" item get ', ["/home/ada/x"]],
    ["my-cli --site '$HOME' item get ", ["$HOME"]],
    ["my-cli 2>errors item <in >> 'o ut' ", ["get"]],
    ["my-cli item get --kind p,", ["p,p", "p,q"]],
    ["my-cli item get --only o o ", ["o"]],
    ["my-cli item get full ", []],
    ["my-cli help item ", ["get"]],
    ["my-cli completion z", ["zsh"]],
    ["my-cli nope ", []],
  ])("after %j", async (line, values) => {
    const { stdout } = await run(cli, ["__complete", "--", "fish", line], { env: { HOME: "/home/ada" } });
    expect(
      stdout
        .trim()
        .split("\n")
        .map((offer) => offer.split("\t")[0]),
    ).toEqual(["values", ...values]);
    expect(handler).not.toHaveBeenCalled();
  });

  test.each([
    ["powershell", "my-cli --site a` b item get ", "a b"],
    ["powershell", 'my-cli --site "C:\\`"$env:HOME" item get ', 'C:\\"/home/ada'],
    ["fish", "my-cli --site 'it\\'s' item get ", "it's"],
    ["zsh", "my-cli --site 'a\\' item get ", "a\\\\"],
  ])("the words are read as %s reads them in %j", async (shell, line, offer) => {
    const { stdout } = await run(cli, ["__complete", "--", shell, line], { env: { HOME: "/home/ada" } });
    expect(stdout).toBe(`values\n${offer}\n`);
  });

  test.each(["item get > rep", "item get 2>>rep", "item <", "item get --kind-file ", "wrap ", "wrap node --"])(
    "a file after %j",
    async (line) => {
      const tool = { ...cli, commands: [...cli.commands, command("wrap", { passThrough: true })] };
      expect((await run(tool, ["__complete", "--", "bash", `my-cli ${line}`])).stdout).toBe("file\n");
    },
  );

  test.each([
    ["bu", "values\nbuild\n"],
    ["src", "file\n"],
    ["--fast bu", "file\n"],
  ])("a default command's files leave room for subcommands: %j", async (line, answer) => {
    const main = command("main", { args: [{ name: "root", complete: "file" }], flags: { fast: { type: "boolean" } } });
    const argv = ["__complete", "--", "bash", `my-cli ${line}`, line.split(" ").at(-1)];
    expect((await run(cliOf([command("build")], { command: main }), argv)).stdout).toBe(answer);
  });
});
