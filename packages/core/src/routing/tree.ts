import { checkCommand, clashError, definitionError } from "../definition/check.js";
import type { Command } from "../definition/command.js";
import { type Place, type Route, routeTo } from "./route.js";
import type { Tool } from "./tool.js";

/** Far above real use. It stops a group that contains itself. */
const MAX_DEPTH = 32;

/** A command of the tree, with every command from the start of the walk down to it. */
export interface TreeEntry {
  path: readonly string[];
  command: Command;
  lineage: readonly Command[];
  route(): Route;
}

/** How to walk a tree. */
export interface WalkOptions {
  /** Where to start. The root, unless set. */
  from?: Place;
  /** Takes each mistake in a definition, which is otherwise thrown. The walk then leaves that command out. */
  onMistake?(error: unknown): void;
}

/** Loads and checks a tool's commands, parents first. The framework's own commands are left out. */
export async function walkTree(tool: Tool, { from, onMistake }: WalkOptions = {}): Promise<TreeEntry[]> {
  const entries: TreeEntry[] = [];
  const report = (error: unknown) => {
    if (!onMistake) throw error;
    onMistake(error);
  };

  async function visit(path: readonly string[], command: Command, above: readonly Command[]): Promise<void> {
    if (path.length > MAX_DEPTH) throw definitionError(tool, path, `it is more than ${MAX_DEPTH} groups deep`);
    checkCommand(tool, path, command);
    const lineage = [...above, command];
    entries.push({ path, command, lineage, route: () => routeTo(tool, path, command) });
    if (!command.commands) return;

    const owners = new Map<string, Command>();
    for (const child of await tool.childrenOf(command, path)) {
      for (const name of [child.name, ...(child.aliases ?? [])]) {
        const owner = owners.get(name);
        if (owner) report(clashError(tool, path, name, [owner, child]));
        owners.set(name, child);
      }
      if (!child.builtin) await visit([...path, child.name], child, lineage).catch(report);
    }
  }

  await visit(from?.path ?? [], from?.command ?? tool.root, []).catch(report);
  return entries;
}

/** Whether listings show an entry. The start of a walk was asked for by name, so it counts as visible. */
export function isVisible({ lineage }: TreeEntry): boolean {
  return lineage.every(({ hidden }, index) => index === 0 || !hidden);
}
