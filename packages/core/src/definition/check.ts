import { CliError } from "@rungrad/envelope";
import type { Tool } from "../routing/tool.js";
import { flagsMistake, positionalsMistake, type Spellings, unknownField } from "./check-inputs.js";
import { type Command, isRunnable } from "./command.js";
import type { Flags } from "./input.js";

/** Needs no quotes in any shell, so a name is safe in a hint and in a completion script. */
const NAME = /^[\w\xa1-\uffff][\w\xa1-\uffff.:+-]*$/;

const GROUP_FIELDS = "name summary description aliases hidden examples related extensions mcp commands".split(" ");
const COMMAND_FIELDS = GROUP_FIELDS.concat(
  "flags args requiresAuth supportsMeta mutates destructive errors result".split(" "),
  "run plan apply render renderPlan builtin".split(" "),
);

/** The error for an author's mistake. It names the command. */
export function definitionError(tool: Pick<Tool, "name">, path: readonly string[], mistake: string): CliError {
  const message = `The definition of "${[tool.name, ...path].join(" ")}" is wrong: ${mistake}.`;
  return new CliError(message, { code: "internal" });
}

/** Throws the first mistake in one command. */
export function checkCommand(tool: Tool, path: readonly string[], command: Command): void {
  const { flags, args } = command;
  const mistake =
    shapeMistake(command) ??
    effectMistake(tool, command) ??
    (flags && flagsMistake(flags, reservedSpellings(path.length === 0, tool.globalSpellings))) ??
    (args && positionalsMistake(args));
  if (mistake) throw definitionError(tool, path, mistake);
}

/** Throws the first mistake in the global flags of plugins and of the author. Returns the spellings of them all. */
export function checkGlobalFlags(name: string, sets: readonly Flags[]): Spellings {
  const taken = reservedSpellings(true);
  for (const flags of sets) {
    const mistake = flagsMistake(flags, taken);
    if (mistake) throw definitionError({ name }, [], mistake);
  }
  taken.delete("--version");
  taken.delete("-v");
  return taken;
}

/** `--version` and `-v` are taken only where a flag can be the first argument. */
function reservedSpellings(atRoot: boolean, inherited?: Spellings): Spellings {
  const taken: Spellings = new Map(inherited).set("--json", "reserved").set("--help", "reserved").set("-h", "reserved");
  return atRoot ? taken.set("--version", "reserved").set("-v", "reserved") : taken;
}

/** The error for a name or alias that two commands of one group share. */
export function clashError(tool: Tool, path: readonly string[], name: string, commands: readonly Command[]): CliError {
  const mistake = commands.some(({ builtin }) => builtin) ? "is reserved" : "belongs to more than one command";
  return definitionError(tool, [...path, name], `the name "${name}" ${mistake}`);
}

function shapeMistake(command: Command): string | undefined {
  const names = [command.name].concat(command.aliases ?? []);
  const bad = names.findIndex((name) => typeof name !== "string" || !NAME.test(name));
  if (bad >= 0) return `"${names[bad]}" cannot be a name`;
  if (typeof command.summary !== "string") return "it has no summary";
  if (command.run && (command.plan || command.apply)) return "it needs either run, or plan with apply, but not both";
  if (!command.plan !== !command.apply) return "plan and apply must come together";
  if (isRunnable(command)) return unknownField("it", command, COMMAND_FIELDS);
  // A group's `destructive` or `requiresAuth` would look like a guard for its commands, and guard nothing.
  return command.commands ? unknownField("a group", command, GROUP_FIELDS) : "it has no run, plan or commands";
}

function effectMistake({ cli, plugins }: Tool, command: Command): string | undefined {
  if (command.mutates === false && (command.plan || command.destructive)) {
    return "it says mutates: false, but has a plan or is destructive";
  }
  if (command.requiresAuth && !cli.auth?.env && !cli.auth?.resolve && !plugins.some(({ credential }) => credential)) {
    return "it has requiresAuth, but the CLI has no auth";
  }
  return undefined;
}
