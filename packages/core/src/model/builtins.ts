import type { Cli } from "./cli.js";
import type { Command } from "./command.js";
import type { Flags } from "./input.js";

export const BUILTIN_FLAGS: Flags = {
  json: { type: "boolean", description: "Print the result or the error as JSON" },
  help: { type: "boolean", short: "h", description: "Show help" },
};

/** Reached by `--version`, not by its name. */
export const VERSION_COMMAND: Command = { name: "version", summary: "Print the version", builtin: "version" };

/** The framework's own commands. */
export function builtinCommands({ manifest }: Cli, hasOwnCompletion: boolean): Command[] {
  const args = [{ name: "command", description: "A command or group", required: false, variadic: true }];
  const commands: Command[] = [
    { name: "describe", summary: "Print every command, flag and example as JSON", args, builtin: "describe" },
    { name: "help", summary: "Show help for a command", args, builtin: "help" },
    {
      name: "__complete",
      summary: "List what can follow a partly typed command line",
      hidden: true,
      args: [{ name: "shell" }, { name: "line" }, { name: "word", required: false }],
      builtin: "complete",
    },
  ];
  if (!hasOwnCompletion) {
    commands.push({
      name: "completion",
      summary: "Print the script that sets up Tab completion",
      args: [{ name: "shell", description: "Your shell", choices: ["bash", "zsh", "fish", "powershell"] }],
      builtin: "completion",
    });
  }
  if (manifest !== false) {
    const name = manifest?.command ?? "__rungrad_manifest";
    commands.push({ name, summary: "Print the manifest", hidden: true, builtin: "manifest" });
  }
  return commands;
}
