import { type Contract, envelopeContract } from "@rungrad/envelope";
import { builtinCommands } from "../builtins/commands.js";
import { checkCommand, checkGlobalFlags, definitionError } from "../definition/check.js";
import type { Spellings } from "../definition/check-inputs.js";
import type { Cli } from "../definition/cli.js";
import type { Command, Commands } from "../definition/command.js";
import type { Flag, Flags } from "../definition/input.js";
import type { Plugin } from "../definition/plugin.js";

/** A CLI joined with its plugins, its contract and the framework's own commands and flags. */
export interface Tool {
  cli: Cli;
  name: string;
  contract: Contract;
  plugins: readonly Plugin[];
  root: Command;
  globalFlags: ReadonlyMap<string, Flag>;
  /** The long and short forms that no command may declare again. */
  globalSpellings: Spellings;
  /** The name of one of the tool's variables: `READ_ONLY` gives `MY_CLI_READ_ONLY`. */
  variable(suffix: string): string;
  /** A group's commands. A lazy group loads once. */
  childrenOf(command: Command, path: readonly string[]): Promise<readonly Command[]>;
}

const BUILTIN_FLAGS: Flags = {
  json: { type: "boolean", description: "Print the result or the error as JSON" },
  help: { type: "boolean", short: "h", description: "Show help" },
};

/** Assembles a tool, and checks its root and its global flags. */
export function toTool(cli: Cli): Tool {
  const { name, plugins = [], contract = envelopeContract } = cli;
  const declared = [...plugins, cli].flatMap(({ globalFlags }) => (globalFlags ? [globalFlags] : []));
  const loaded = new Map<Command, Promise<readonly Command[]>>();

  async function load(commands: Commands, path: readonly string[]): Promise<readonly Command[]> {
    const list: unknown = typeof commands === "function" ? await commands() : commands;
    if (Array.isArray(list) && list.every(Boolean)) return list;
    throw definitionError(tool, path, "its commands are not an array of commands");
  }

  async function rootCommands(): Promise<Command[]> {
    const own = (await load(cli.commands ?? [], [])).concat(plugins.flatMap(({ commands = [] }) => commands));
    const hasCompletion = own.some((command) => command.name === "completion");
    return own.concat(builtinCommands(cli, hasCompletion));
  }

  const tool: Tool = {
    cli,
    name,
    contract,
    plugins,
    root: {
      ...cli.command,
      name,
      summary: cli.about,
      examples: cli.examples ?? cli.command?.examples,
      extensions: cli.extensions ?? cli.command?.extensions,
      commands: rootCommands,
    },
    globalFlags: new Map(Object.entries<Flag>(Object.assign({}, BUILTIN_FLAGS, contract.acceptedFlags, ...declared))),
    globalSpellings: checkGlobalFlags(name, declared),
    variable: (suffix) => `${name.toUpperCase().replace(/\W/g, "_")}_${suffix}`,
    childrenOf(command, path) {
      const children = loaded.get(command) ?? load(command.commands ?? [], path);
      loaded.set(command, children);
      return children;
    },
  };
  if (typeof cli.version !== "string") throw definitionError(tool, [], "it has no version");
  checkCommand(tool, [], tool.root);
  return tool;
}
