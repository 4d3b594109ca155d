import { versionCommand } from "../builtins/commands.js";
import { checkCommand, clashError } from "../definition/check.js";
import { type Command, isRunnable } from "../definition/command.js";
import { localFlags } from "../definition/effects.js";
import type { Flag } from "../definition/input.js";
import { isFlag, readFlag } from "../parsing/flag-token.js";
import type { Tool } from "./tool.js";

/** A command, and the way to it. */
export interface Route {
  /** Names, never aliases. It is empty for the root. */
  path: readonly string[];
  command: Command;
  /** Every flag that the command takes: its own, those of its effects, and the global ones. */
  flags: ReadonlyMap<string, Flag>;
}

/** Where a command is, for code that does not need its flags. */
export type Place = Pick<Route, "path" | "command">;

export function routeTo(tool: Tool, path: readonly string[], command: Command): Route {
  return { path, command, flags: new Map(localFlags(command).concat(Array.from(tool.globalFlags))) };
}

/**
 * Follows the leading words of argv as far as they name commands, and loads no group off that way. `words` are their
 * positions in argv, which global flags may stand between.
 */
export async function route(tool: Tool, argv: readonly string[]): Promise<Route & { words: readonly number[] }> {
  const first = argv[0] === "--json" ? 1 : 0;
  if (argv[first] === "--version" || argv[first] === "-v") {
    return { ...routeTo(tool, ["version"], versionCommand), words: [first] };
  }

  const path: string[] = [];
  const words: number[] = [];
  let command = tool.root;
  for (let index = 0; command.commands && index < argv.length && argv[index] !== "--"; ) {
    const word = argv[index] as string;
    if (isFlag(word)) {
      const { problem, width } = readFlag(word, argv[index + 1], tool.globalFlags);
      if (problem?.kind === "unknown-flag") break;
      index += width;
      continue;
    }
    const children = await tool.childrenOf(command, path);
    const matches = children.filter(({ name, aliases }) => name === word || aliases?.includes(word));
    if (matches.length > 1) throw clashError(tool, path, word, matches);
    if (!matches[0]) break;
    command = matches[0];
    path.push(command.name);
    words.push(index++);
    checkCommand(tool, path, command);
  }
  return { ...routeTo(tool, path, command), words };
}

/** The envelope's `command`. It is null until a command that can run has been chosen. */
export function commandName({ path, command }: Place): string | null {
  return isRunnable(command) ? path.join(" ") : null;
}
