import type { CommandEntry } from "@rungrad/manifest";

export function pathOf({ name }: CommandEntry): string[] {
  return name.split(" ").filter(Boolean);
}

/**
 * Gives the function that finds the words which name another command if they follow a given one. `knownPaths` lead to
 * commands that may have no entry.
 */
export function subcommandsReader(
  commands: readonly CommandEntry[],
  knownPaths: readonly string[][],
): (name: string) => string[] {
  const wordsByParent = new Map<string, Set<string>>();
  for (const path of [...commands.flatMap(pathsTo), ...knownPaths]) {
    // A group need not have an entry of its own.
    for (const [depth, word] of path.entries()) {
      const parent = path.slice(0, depth).join(" ");
      wordsByParent.set(parent, (wordsByParent.get(parent) ?? new Set<string>()).add(word));
    }
  }
  const defaults = new Map(commands.map(({ name, defaultCommand }) => [name, defaultCommand]));

  return function subcommandsOf(name): string[] {
    const defaultCommand = defaults.get(name)?.trim();
    // A word that names no subcommand goes to the default command, and may name one of that.
    const below = defaultCommand ? subcommandsOf(`${name} ${defaultCommand}`.trim()) : [];
    return [...(wordsByParent.get(name) ?? []), ...below];
  };
}

/** An alias stands for the last word of a path. One of several words, as oclif has them, is a whole path. */
function pathsTo(entry: CommandEntry): string[][] {
  const path = pathOf(entry);
  const aliases = path.length > 0 ? (entry.aliases ?? []) : [];
  return [path, ...aliases.map((alias) => (alias.includes(" ") ? alias.split(" ") : path.with(-1, alias)))];
}
