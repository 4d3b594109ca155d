import { type Command, isRunnable } from "./command.js";
import { localFlags } from "./effects.js";
import type { Flag } from "./input.js";
import type { Tree } from "./tree.js";

/** A command, and where it stands in its tree. */
export interface Place {
  tree: Tree;
  /** Names, never aliases. It is empty for the root. */
  path: readonly string[];
  command: Command;
  /** Every command from the root down to this one. */
  lineage: readonly Command[];
}

/** A place, with all that is needed to run its command. */
export interface Route extends Place {
  /** Every flag that the command takes: its own, those that it has earned, and the global ones. */
  flags: ReadonlyMap<string, Flag>;
}

/** The place of a tree's root. */
export function rootOf(tree: Tree): Place {
  return { tree, path: [], command: tree.root, lineage: [tree.root] };
}

export function placeBelow({ tree, path, lineage }: Place, command: Command): Place {
  return { tree, path: [...path, command.name], command, lineage: [...lineage, command] };
}

/** Adds a place's flags to it. */
export function routeTo(place: Place): Route {
  return { ...place, flags: new Map(localFlags(place.command).concat(Array.from(place.tree.globalFlags))) };
}

export function childrenAt({ tree, command, path }: Place): Promise<readonly Command[]> {
  return tree.childrenOf(command, path);
}

/** A tool that is a single command has commands too, but only those of the framework and of plugins. */
export async function hasSubcommands(place: Place): Promise<boolean> {
  const added = place.tree.plugins.flatMap(({ commands = [] }) => commands);
  return (await childrenAt(place)).some((child) => !child.builtin && !added.includes(child));
}

/** The envelope's `command`. It is null until a command that can run has been chosen. */
export function commandName({ path, command }: Place): string | null {
  return isRunnable(command) ? path.join(" ") : null;
}

/** What a caller types to reach a place, as in `my-cli item list`. */
export function fullName({ tree, path }: Place): string {
  return [tree.cli.name, ...path].join(" ");
}

/** A command's examples, with the tool's name in place of `<tool>`. */
export function examplesOf({ tree, command: { examples = [] } }: Place): string[] {
  return examples.map((example) => example.replace(/^<tool>(?= )/, () => tree.cli.name));
}

/** The commands whose middleware, `deprecated` and `mcp` hold at a place. A default command's hold for it alone. */
export function commandsOver({ lineage }: Place): readonly Command[] {
  return lineage.length > 1 ? lineage.slice(1) : lineage;
}

/** Whether a command is offered to MCP callers. */
export function isMcpTool(place: Place): boolean {
  return !place.command.endless && commandsOver(place).every(({ hidden, mcp }) => !hidden && mcp !== false);
}

/** The forms in which a command can print its result. */
export function outputModesOf({ tree, command: { output, endless } }: Place): string[] {
  const own = output === "items" ? ["jsonl"] : output === "raw" ? ["raw"] : [];
  return [
    "human",
    ...(endless ? [] : ["json"]),
    ...own,
    ...tree.plugins.flatMap(({ outputModes = [] }) => outputModes),
  ];
}
