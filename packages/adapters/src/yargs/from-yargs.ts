import { isDeepStrictEqual, stripVTControlCharacters } from "node:util";
import type { Description, FlagEntry } from "@rungrad/manifest";
import { descriptionOf, scriptName, type ToolFacts } from "../document/description.js";
import { deprecationOf } from "../document/input.js";
import { type CommandNode, dedented, exampleOf, paragraphs, proseOf, withDefault } from "../document/tree.js";
import { build, finish } from "./builder.js";
import { inputsOf } from "./inputs.js";
import { addedHelpOf, type Handler, inCommand, internalsOf, type Parser, type Steps, versionOf } from "./internals.js";

const MAX_DEPTH = 32;
const NAMELESS = ["$0", "*"];

/** What all commands of one tool share as they are read. */
interface Reading {
  parser: Parser;
  tool: string;
  globalFlags: FlagEntry[];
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
  const root = yield* nodeOf({ parser, tool, globalFlags }, []);
  return descriptionOf({ root: { ...root, name: tool }, version: versionOf(parser), globalFlags }, facts);
}

const handlersOf = (parser: Parser) => internalsOf(parser).getCommandInstance().getCommandHandlers();

/** Reads the command that the parser is set up for. `trail` has the handlers from the root to it. */
function* nodeOf(reading: Reading, trail: Handler[], summary = ""): Steps<CommandNode> {
  if (trail.length > MAX_DEPTH) throw new Error(`The commands are nested more than ${MAX_DEPTH} deep.`);
  const { parser, globalFlags } = reading;
  const { args, flags } = inputsOf(parser, trail);
  const handlers = { ...handlersOf(parser) };
  const listed = new Map(
    internalsOf(parser)
      .getUsageInstance()
      .getCommands()
      .map((entry) => [entry[0].trim().split(/\s/)[0] ?? "", entry]),
  );
  const node: CommandNode = {
    name: "",
    ...helpOf(reading, summary),
    args,
    flags: flags.filter((flag) => !globalFlags.some((global) => isDeepStrictEqual(flag, global))),
    commands: [],
  };

  let unnamed: CommandNode | undefined;
  for (const [name, handler] of Object.entries(handlers)) {
    const [, text, isDefault, aliases, deprecated] = listed.get(name) ?? [];
    if (!handler || !(listed.has(name) || NAMELESS.includes(name))) continue;
    const child = yield* inCommand(parser, handler, function* () {
      yield* build(parser, handler);
      return yield* nodeOf(reading, [...trail, handler], text);
    });
    if (NAMELESS.includes(name)) unnamed = child;
    else node.commands.push({ ...child, name, aliases, deprecated: deprecationOf(deprecated || undefined) });
    if (isDefault && !NAMELESS.includes(name)) node.defaultCommand = name;
  }
  // yargs gives every command a handler, so only a demand for a subcommand, or having nothing to take, marks a group.
  const demandsMore = Number(parser.getOptions().demandedCommands?._?.min) > 0;
  const takesNothing = args.length === 0 && (trail.length === 0 || node.flags.length === 0);
  node.group = node.commands.length > 0 && args.length === 0 && (demandsMore || takesNothing);
  return unnamed ? withDefault(node, unnamed) : node;
}

/** A usage text is free-form. Its first line that starts with the tool's name is the usage line, and the rest is prose. */
function helpOf({ parser, tool }: Reading, summary: string): Partial<CommandNode> {
  const named = (text: string) => stripVTControlCharacters(String(text)).replaceAll("$0", () => tool);
  const texts = [internalsOf(parser).getUsageInstance().getUsage() ?? []].flat(2);
  const lines = named(paragraphs(...texts)).split(/\r?\n/);
  const commandIn = (line: string) => line.trim().replace(/^(usage:)?\s*(\$ )?/i, "");
  const index = lines.findIndex((line) => /^\s*usage: *\S/i.test(line) || isUsageLine(commandIn(line), tool));
  const prose = dedented(lines.filter((line, at) => at !== index && !/^\s*usage:?\s*$/i.test(line)).join("\n"));
  const { examples, epilogues } = addedHelpOf(parser);
  const own = proseOf(summary || prose);
  return {
    summary: own.summary,
    description: paragraphs(own.description, summary && prose !== summary ? prose : ""),
    usage: commandIn(lines[index] ?? ""),
    examples: examples.map(([command, explanation]) => exampleOf(named(command), named(explanation))),
    epilogue: dedented(named(epilogues.join("\n"))),
  };
}

/** A sentence may start with the tool's name too. */
function isUsageLine(line: string, tool: string): boolean {
  return line === tool || (line.startsWith(`${tool} `) && /[<[]| --?\w/.test(line));
}
