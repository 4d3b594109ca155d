import { checkCommand, clashError, definitionError } from "./check.js";
import type { Command } from "./command.js";
import { childrenAt, type Place, placeBelow } from "./route.js";

/** Far above real use. It stops a group that contains itself. */
export const MAX_DEPTH = 32;

/**
 * Loads and checks a command and all below it, parents first, without the framework's own. `onMistake` takes each
 * mistake in a definition, which is otherwise thrown, and the walk then leaves that command out.
 */
export async function walk(from: Place, onMistake?: (error: unknown) => void): Promise<Place[]> {
  const { tree } = from;
  const places: Place[] = [];
  const report = (error: unknown) => {
    if (!onMistake) throw error;
    onMistake(error);
  };

  async function visit(place: Place): Promise<void> {
    const { path, command } = place;
    if (path.length > MAX_DEPTH) throw definitionError(tree.cli, path, `it is more than ${MAX_DEPTH} groups deep`);
    checkCommand(tree, path, command);
    places.push(place);
    if (!command.commands) return;

    const owners = new Map<string, Command>();
    for (const child of await childrenAt(place)) {
      for (const name of [child.name, ...(child.aliases ?? [])]) {
        const owner = owners.get(name);
        if (owner) report(clashError(tree.cli, path, name, [owner, child]));
        owners.set(name, child);
      }
      const whole = child.load ? await tree.loadCommand(child, [...path, child.name]).catch(report) : child;
      if (whole && !whole.builtin) await visit(placeBelow(place, whole)).catch(report);
    }
  }

  await visit(from).catch(report);
  return places;
}

/** Whether one of a group's commands is in its brief listing, and can be found by search. */
export function isOffered({ hidden, builtin }: Command): boolean {
  return !hidden && !builtin;
}

/** Whether listings show a place. The start of a walk was asked for by name, so it counts as visible. */
export function isVisible({ lineage }: Place, from: Place): boolean {
  return lineage.every(({ hidden }, depth) => depth < from.lineage.length || !hidden);
}
