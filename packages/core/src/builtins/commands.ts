import { formatOutcome, succeed } from "@rungrad/envelope";
import type { Cli } from "../definition/cli.js";
import type { Command } from "../definition/command.js";

const commandPath = { name: "command", description: "A command or group", required: false, variadic: true };

/** The framework's own commands. Each loads its code only when it runs. */
export function builtinCommands({ manifest }: Cli, hasOwnCompletion: boolean): Command[] {
  const commands: Command[] = [
    {
      name: "describe",
      summary: "Print every command, flag and example as JSON",
      args: [commandPath],
      builtin: async (session) => (await import("./describe.js")).describeReply(session),
    },
    {
      name: "help",
      summary: "Show help for a command",
      args: [commandPath],
      builtin: async (session) => (await import("../help/help.js")).helpCommandReply(session),
    },
    {
      name: "__complete",
      summary: "List what can follow a partly typed command line",
      hidden: true,
      args: [{ name: "shell" }, { name: "line" }, { name: "word", required: false }],
      builtin: async (session) => (await import("../completion/answer.js")).completionReply(session),
    },
  ];
  if (!hasOwnCompletion) {
    commands.push({
      name: "completion",
      summary: "Print the script that sets up Tab completion",
      args: [{ name: "shell", description: "Your shell", choices: ["bash", "zsh", "fish", "powershell"] }],
      builtin: async (session) => (await import("../completion/scripts.js")).scriptReply(session),
    });
  }
  if (manifest !== false) {
    commands.push({
      name: manifest?.command ?? "__rungrad_manifest",
      summary: "Print the manifest",
      hidden: true,
      builtin: async (session) => (await import("./manifest.js")).manifestReply(session),
    });
  }
  return commands;
}

/** Reached by `--version` and `-v`, not by its name. */
export const versionCommand: Command = {
  name: "version",
  summary: "Print the version",
  async builtin({ tool: { name, cli, contract }, json }) {
    const outcome = succeed("version", { name, version: cli.version });
    return formatOutcome(outcome, { json, contract, text: `${name} ${cli.version}` });
  },
};
