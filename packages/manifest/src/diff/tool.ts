import type { CommandEntry, Description } from "../schema/description.js";
import { hasContract, mcpToolsOf, type Surface } from "../surface.js";
import { compareCommand } from "./command.js";
import {
  byName,
  compareEntries,
  compareMeaning,
  compareMembers,
  compareOffer,
  compareProse,
  type Finding,
  type Findings,
  listOf,
  namesIn,
} from "./findings.js";
import { compareFlags, flagTable } from "./flags.js";

/** Compares the names, global flags and commands of two versions of a tool. */
export function* compareTools(before: Surface, after: Surface): Generator<Findings> {
  const detailed = before.source === "describe" && after.source === "describe";
  const toolsOf = (surface: Surface) => (hasContract(surface) ? mcpToolsOf(surface) : new Set<string>());
  const [oldTools, newTools] = [toolsOf(before), toolsOf(after)];
  yield ["", compareMeaning("the tool's name", before.name, after.name)];

  const globalsOf = ({ globalFlags }: Surface) => flagTable(globalFlags, "global", { detailed });
  const [oldGlobals, newGlobals] = [globalsOf(before), globalsOf(after)];
  const notMoved = new Map([...oldGlobals].filter(([name]) => newGlobals.has(name) || !isOnEveryCommand(name, after)));
  yield ["", compareFlags(notMoved, newGlobals, { detailed, overMcp: oldTools.size > 0 && newTools.size > 0 })];

  const [olds, news] = [byName(before.commands), byName(after.commands)];
  for (const name of namesIn(olds, news)) {
    const [was, is] = [olds.get(name), news.get(name)];
    const parent = name === "" ? undefined : olds.get(name.split(" ").slice(0, -1).join(" "));
    if (!was || !is) {
      yield [name, [was ? ["breaking", "the command was removed"] : additionOf("the command", parent)]];
      continue;
    }

    const scope = { detailed, overMcp: oldTools.has(name) && newTools.has(name) };
    const [oldFlags, newFlags] = [flagTable(was.flags, "own", scope), flagTable(is.flags, "own", scope)];
    const findings = [
      ...compareCommand(was, is, scope),
      ...compareFlags(oldFlags, newFlags, scope, [oldGlobals, newGlobals]),
      ...takenShorthands(was, is, before),
    ];
    if (detailed) {
      findings.push(...compareAliases(was, is, parent), ...compareMcp(was, is, olds.has("mcp") && news.has("mcp")));
      // The usage line mostly restates the inputs, so it is news only when they are the same.
      if (findings.length === 0) findings.push(...compareProse("the usage line", was.usage, is.usage));
    }
    yield [name, findings];
  }
}

/** Compares what only `describe` says of a tool as a whole. */
export function* compareDescriptionTerms(before: Description, after: Description): Generator<Finding> {
  const [had, has] = [before.contract, after.contract];
  yield* compareMeaning("the contract", had.name, has.name);
  // A named contract fixes the form of the JSON. Without a name, this sentence is all that is known of it.
  yield* (had.name && has.name ? compareProse : compareMeaning)("what --json prints", had.json, has.json);
  yield* compareEntries("exit code", had.exitCodes, has.exitCodes, compareMeaning);

  const [oldVariable, newVariable] = [before.auth?.env, after.auth?.env];
  if (oldVariable || newVariable)
    yield* compareMembers("credential variable", listOf(oldVariable), listOf(newVariable));
  else yield* compareOffer(before.auth, after.auth, "it now takes a credential", "it no longer takes a credential");

  const helpOf = ({ globalFlags }: Description) => globalFlags.filter(({ name }) => name === "--help");
  const scope = { detailed: true, overMcp: false };
  yield* compareFlags(flagTable(helpOf(before), "global", scope), flagTable(helpOf(after), "global", scope), scope);
  // The root's entry stands in for these, unless it has words of its own.
  const root = (description: Description) => description.commands.find(({ name }) => name === "");
  const [was, is] = [root(before), root(after)];
  if (was?.summary && was.summary === is?.summary) yield* compareProse("about", before.about, after.about);
  if (was?.epilogue && was.epilogue === is?.epilogue) yield* compareProse("epilogue", before.epilogue, after.epilogue);
}

/** Under a command that takes words, a new name takes one of them away from it. */
function additionOf(name: string, parent: CommandEntry | undefined): Finding {
  const takesWords = parent && !parent.group && (parent.args?.length || parent.passThrough);
  return takesWords
    ? ["breaking", `${name} was added, and its name was a positional`]
    : ["additive", `${name} was added`];
}

function* compareAliases(before: CommandEntry, after: CommandEntry, parent?: CommandEntry): Generator<Finding> {
  const [had, has] = [before.aliases ?? [], after.aliases ?? []];
  for (const alias of had) if (!has.includes(alias)) yield ["breaking", `alias ${alias} was removed`];
  for (const alias of has) if (!had.includes(alias)) yield additionOf(`alias ${alias}`, parent);
}

function compareMcp(before: CommandEntry, after: CommandEntry, isServed: boolean): Iterable<Finding> {
  const [was, is] = [before.mcp !== false, after.mcp !== false];
  if (!isServed || before.group) return compareProse("the MCP setting", was, is);
  return compareOffer(was, is, "it is now an MCP tool", "it is no longer an MCP tool");
}

/** Until a command declares them, `-h` asks for its help, and `-v` asks the root for the version. */
function* takenShorthands(before: CommandEntry, after: CommandEntry, tool: Surface): Generator<Finding> {
  if (!hasContract(tool)) return;
  for (const short of after.name === "" ? ["-h", "-v"] : ["-h"]) {
    const ownerIn = ({ flags }: CommandEntry) => flags.find((flag) => flag.short === short);
    const owner = ownerIn(after);
    if (owner && !ownerIn(before)) yield ["breaking", `${short} now means ${owner.name}`];
  }
}

function isOnEveryCommand(name: string, { commands }: Surface): boolean {
  const runnable = commands.filter(({ group }) => !group);
  return runnable.length > 0 && runnable.every(({ flags }) => flags.some((flag) => flag.name === name));
}
