import { isDeepStrictEqual, stripVTControlCharacters } from "node:util";
import type { Description, FlagEntry } from "@rungrad/manifest";
import { descriptionOf, scriptName, type ToolFacts } from "../document/description.js";
import { deprecationOf } from "../document/input.js";
import { type CommandNode, dedented, exampleOf, paragraphs, proseOf, withDefault } from "../document/tree.js";
import { enter, finish } from "./builder.js";
import { inputsOf } from "./inputs.js";
import { addedHelpOf, type Handler, internalsOf, type Listed, type Parser, versionOf } from "./internals.js";
import { canNest, restoring, type Steps } from "./state.js";

const MAX_DEPTH = 32;
const NAMELESS = ["$0", "*"];

/** What all commands of one tool share as they are read. */
interface Reading {
  parser: Parser;
  tool: string;
  globalFlags: FlagEntry[];
}

/** One command, before its subcommands are read. `trail` has the handlers from the root to it. */
interface Level {
  trail: Handler[];
  node: CommandNode;
  children: { name: string; handler: Handler; listed?: Listed }[];
  demandsCommand: boolean;
}

/**
 * The `describe` document of a yargs parser. It calls each command's builder, and no handler or middleware. Like yargs'
 * own `parse`, it gives a promise only if a builder is async.
 */
export function fromYargs(
  yargs: { options(options: Record<string, never>): unknown },
  facts: ToolFacts = {},
): Description | Promise<Description> {
  if (typeof (yargs as Partial<Parser>)?.getOptions !== "function") {
    throw new TypeError(
      "fromYargs takes a yargs parser as it is before parse() or argv, such as yargs().command(...).",
    );
  }
  // The module itself only stands in for a parser, which each of its methods returns.
  return finish(describe((yargs as Parser).options({}), facts));
}

function* describe(parser: Parser, facts: ToolFacts): Steps<Description> {
  const tool = parser.customScriptName ? parser.$0 : (facts.name ?? scriptName(parser.$0));
  const { flags, local } = inputsOf(parser, []);
  const names = Object.keys(handlersOf(parser));
  const hasCommands = names.some((name) => !NAMELESS.includes(name));
  const globalFlags = flags.filter(({ name }) => (hasCommands ? !local.has(name) : name === "--help"));
  const reading = { parser, tool, globalFlags };
  const root = yield* withChildren(reading, levelOf(reading, []));
  return descriptionOf({ root: { ...root, name: tool }, version: versionOf(parser), globalFlags }, facts);
}

const handlersOf = (parser: Parser) => internalsOf(parser).getCommandInstance().getCommandHandlers();

function* commandAt(reading: Reading, trail: Handler[], summary?: string): Steps<CommandNode> {
  if (trail.length > MAX_DEPTH) throw new Error(`The commands are nested more than ${MAX_DEPTH} deep.`);
  const { parser } = reading;
  function* levelAfter(handlers: Handler[]): Steps<Level> {
    for (const handler of handlers) yield* enter(parser, handler);
    return levelOf(reading, trail, summary);
  }
  // An early version has to start from the root for each command.
  if (!canNest(parser)) return yield* withChildren(reading, yield* restoring(parser, () => levelAfter(trail)));
  return yield* restoring(parser, function* () {
    return yield* withChildren(reading, yield* levelAfter(trail.slice(-1)));
  });
}

/** Reads the command that the parser is set up for. */
function levelOf(reading: Reading, trail: Handler[], summary = ""): Level {
  const { parser, globalFlags } = reading;
  const { args, flags } = inputsOf(parser, trail);
  const own = flags.filter((flag) => !globalFlags.some((global) => isDeepStrictEqual(flag, global)));
  const listing = internalsOf(parser).getUsageInstance().getCommands();
  const listed = new Map(listing.map((entry) => [entry[0].trim().split(/\s/)[0], entry]));
  const subcommandWords = internalsOf(parser).getCommandInstance().getCommands();
  return {
    trail,
    node: { name: "", ...helpOf(reading, summary), args, flags: own, commands: [], subcommandWords },
    children: Object.entries(handlersOf(parser)).flatMap(([name, handler]) =>
      handler && (listed.has(name) || NAMELESS.includes(name)) ? { name, handler, listed: listed.get(name) } : [],
    ),
    demandsCommand: Number(parser.getOptions().demandedCommands?._?.min) > 0,
  };
}

function* withChildren(reading: Reading, level: Level): Steps<CommandNode> {
  const { trail, node, children } = level;
  let unnamed: CommandNode | undefined;
  for (const { name, handler, listed } of children) {
    const [, summary, isDefault, aliases, deprecated] = listed ?? [];
    const child = yield* commandAt(reading, [...trail, handler], summary);
    if (NAMELESS.includes(name)) unnamed = child;
    else {
      node.commands.push({ ...child, name, aliases, deprecated: deprecationOf(deprecated) });
      if (isDefault) node.defaultCommand = name;
    }
  }
  return unnamed ? withDefault(node, unnamed) : { ...node, group: isGroup(level) };
}

/** yargs gives every command a handler, so only a demand for a subcommand, or having nothing to take, marks a group. */
function isGroup({ trail, node, demandsCommand }: Level): boolean {
  if (node.commands.length === 0 || node.args?.length) return false;
  const showsOperands = /[<[](?!(sub)?command|cmd|options|flags)/i.test(paragraphs(node.usage, node.description));
  return demandsCommand || (!showsOperands && (trail.length === 0 || node.flags.length === 0));
}

/** A usage text is free-form. Its lines that start with the tool's name show how to call it, and the rest is prose. */
function helpOf({ parser, tool }: Reading, summary: string): Partial<CommandNode> {
  const named = (text: string) => stripVTControlCharacters(String(text)).replaceAll("$0", () => tool);
  const texts = [internalsOf(parser).getUsageInstance().getUsage() ?? []].flat(2);
  const lines = named(paragraphs(...texts)).split(/\r?\n/);
  const commandIn = (line: string) => line.trim().replace(/^(usage:)?\s*(\$ )?/i, "");
  const isCall = (line: string) => /^\s*usage: *\S/i.test(line) || isUsageLine(commandIn(line), tool);
  const [usage, ...otherCalls] = lines.filter(isCall).map(commandIn);
  const prose = dedented(lines.filter((line) => !isCall(line) && !/^\s*usage:?\s*$/i.test(line)).join("\n"));
  const { examples, epilogues } = addedHelpOf(parser);
  const own = proseOf(summary || prose);
  return {
    summary: own.summary,
    description: paragraphs(own.description, summary && prose !== summary ? prose : "", ...otherCalls),
    usage,
    examples: examples.map(([command, explanation]) => exampleOf(named(command), named(explanation))),
    epilogue: dedented(named(epilogues.join("\n"))),
  };
}

/** A sentence may start with the tool's name too. */
function isUsageLine(line: string, tool: string): boolean {
  return line === tool || (line.startsWith(`${tool} `) && /[<[]| --?\w/.test(line));
}
