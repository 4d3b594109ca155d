import type { Claims } from "./check-inputs.js";
import type { Cli } from "./cli.js";
import type { Command } from "./command.js";
import type { Flag, Flags } from "./input.js";

export const BUILTIN_FLAGS: Flags = {
  json: { type: "boolean", description: "Print the result or the error as JSON" },
  help: { type: "boolean", short: "h", description: "Show help" },
};

/** Reached by `--version`, not by its name. */
export const VERSION_COMMAND: Command = { name: "version", summary: "Print the version", builtin: "version" };

/** The framework's own commands. `completion` and `skill` give way to the tool's own, and so do their flags. */
export function builtinCommands({ manifest, command }: Cli, own: readonly Command[], claims: Claims): Command[] {
  const isFree = (word: string) => !own.some(({ name, aliases }) => name === word || aliases?.includes(word));
  const flag = (name: string, declared: Flag): Flags => (claims.has(`--${name}`) ? {} : { [name]: declared });
  const search = flag("search", {
    type: "string",
    multiple: true,
    variadic: true,
    description: "Find the commands that do what these words say",
  });
  const brief = flag("brief", { type: "boolean", description: "Give one level, or one command without its schema" });
  const args = [{ name: "command", description: "A command or group", required: false, variadic: true }];
  const commands: Command[] = [
    {
      name: "describe",
      summary: "Print every command, flag and example as JSON",
      args,
      flags: { ...brief, ...search },
      builtin: "describe",
    },
    { name: "help", summary: "Show help for a command", args, flags: search, builtin: "help" },
    {
      name: "__complete",
      summary: "List what can follow a partly typed command line",
      hidden: true,
      args: [{ name: "shell" }, { name: "line" }, { name: "word", required: false }],
      builtin: "complete",
    },
  ];
  if (isFree("completion")) {
    commands.push({
      name: "completion",
      summary: "Print the script that sets up Tab completion",
      args: [{ name: "shell", description: "Your shell", choices: ["bash", "zsh", "fish", "powershell"] }],
      builtin: "completion",
    });
  }
  // To a tool that takes words of its own, "skill" may be the name of a file.
  if (isFree("skill") && !command?.args?.length && !command?.passThrough) {
    commands.push({ name: "skill", summary: "Print a short manual for AI agents", builtin: "skill" });
  }
  if (manifest !== false) {
    const name = manifest?.command ?? "__rungrad_manifest";
    commands.push({ name, summary: "Print the manifest", hidden: true, builtin: "manifest" });
  }
  return commands;
}
