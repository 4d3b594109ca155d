import { variableOf } from "../../model/cli.js";
import type { Command } from "../../model/command.js";
import { effectsOf } from "../../model/effects.js";
import type { Flag } from "../../model/input.js";
import type { Tree } from "../../model/tree.js";
import { MAX_DEPTH } from "../../model/walk.js";
import type { Row } from "./layout.js";

/** The variables that a tool reads. Those of a lazy group's flags are only in the help of its commands. */
export function variableRows({ cli, root, globalFlags }: Tree, topLevel: readonly Command[]): Row[] {
  const commands = new Set([root]);
  function gather(list: Command["commands"], depth: number): void {
    if (typeof list !== "object" || depth > MAX_DEPTH) return;
    for (const command of list) {
      if (!command || command.hidden || commands.has(command)) continue;
      commands.add(command);
      gather(command.commands, depth + 1);
    }
  }
  gather(topLevel, 0);

  const meanings = new Map<string, string>(cli.auth?.env ? [[cli.auth.env, "The credential"]] : []);
  const ownFlags = [...commands].flatMap(({ flags }) => (flags ? Object.entries<Flag>(flags) : []));
  for (const [name, { env, hidden }] of [...globalFlags, ...ownFlags]) {
    if (env && !hidden && !meanings.has(env)) meanings.set(env, `Stands in for --${name}`);
  }
  const isLazy = (command: Command) => command.load || (command !== root && typeof command.commands === "function");
  if ([...commands].some((command) => isLazy(command) || effectsOf(command).mutates)) {
    meanings.set(variableOf(cli, "READ_ONLY"), "Set to 1 to refuse every change");
  }
  return [...meanings.set(variableOf(cli, "DEBUG"), "Set to 1 to see the stack of an error")];
}
