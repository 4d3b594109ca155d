import type { Description, FlagEntry } from "@rungrad/manifest";
import { descriptionOf, scriptName, type ToolFacts } from "../document/description.js";
import { type CommandNode, dedented, paragraphs, proseOf, withDefault } from "../document/tree.js";
import { addedHelpOf } from "./help-text.js";
import { flagsOf, positionalsOf } from "./inputs.js";
import { aliasesOf, type Command, hasAction, isExecutable, visibleCommands, visibleOptions } from "./internals.js";

/** The `describe` document of a commander program. It parses nothing and runs no action or hook. */
export function fromCommander(program: { commands: readonly unknown[] }, facts: ToolFacts = {}): Description {
  const command = program as Command;
  if (!Array.isArray(command?.commands) || !Array.isArray(command.options)) {
    throw new TypeError("fromCommander takes a commander Command, such as the `program` that you call parse on.");
  }
  const name = command._name || facts.name || scriptName();
  const { declared, help } = visibleOptions(command);
  const root = nodeOf(command, name, [], { isRoot: true });
  const shared = sharesOptions(command) ? flagsOf(declared) : [];
  const globalFlags = [...shared, ...flagsOf(help)];
  const version = typeof command._version === "string" ? command._version : undefined;
  return descriptionOf({ root: { ...root, name }, version, globalFlags }, facts);
}

/** `title` is the whole command as it is typed, and `inherited` are the flags of the groups above it. */
function nodeOf(command: Command, title: string, inherited: FlagEntry[], { isRoot = false } = {}): CommandNode {
  const own = isRoot && sharesOptions(command) ? [] : flagsOf(visibleOptions(command).declared);
  const handedDown = sharesOptions(command) ? [...own, ...inherited] : inherited;
  const childOf = (child: Command) => nodeOf(child, `${title} ${child._name}`, handedDown);

  const named = visibleCommands(command).filter(({ _name }) => _name !== "*");
  const defaultName = command._defaultCommandName ?? command.defaultExecutable;
  const fallback = command.commands.find(({ _name }) => _name === (defaultName ?? "*"));
  const args = positionalsOf(command);
  const { summary, description } = proseOf(command._description, command._summary);
  const [operands, ...notes] = (command._usage ?? "").trim().split("\n");
  const node: CommandNode = {
    name: command._name,
    summary,
    description: paragraphs(description, dedented(notes.join("\n"))),
    usage: operands && `${title} ${operands.trim()}`,
    aliases: aliasesOf(command),
    group: named.length > 0 && args.length === 0 && !hasAction(command),
    defaultCommand: named.find(({ _name }) => _name === defaultName)?._name,
    heading: command._helpGroupHeading?.replace(/:$/, ""),
    args,
    flags: [...own, ...inherited],
    passThrough: command._passThroughOptions || isExecutable(command),
    ...addedHelpOf(command),
    commands: named.map(childOf),
    subcommandWords: command.commands.flatMap((child) => [child._name, ...aliasesOf(child)]),
  };
  if (!fallback || named.includes(fallback)) return node;
  const unnamed = nodeOf(fallback, title, handedDown);
  // A `*` that takes nothing is there to report an unknown command.
  return defaultName || unnamed.args?.length ? withDefault(node, unnamed) : node;
}

/** commander takes a command's options after its subcommand too, unless it is told not to. */
function sharesOptions(command: Command): boolean {
  return command.commands.length > 0 && !command._enablePositionalOptions;
}
