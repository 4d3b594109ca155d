import type { CommandEntry, Description, FlagEntry, PositionalEntry } from "@rungrad/manifest";
import { type MachineFilter, machineFilter } from "./machine.js";
import type { CommandNode } from "./tree.js";

/** What is known of a tool from elsewhere, such as its package.json. It fills in what the parser lacks. */
export interface ToolFacts {
  /** The word that users type. */
  name?: string;
  version?: string;
  /** One line on what the tool does. */
  description?: string;
  /** The folder of the tool's package. A default that lies in it is left out. */
  folder?: string;
}

/** All that an adapter has read. The root has the tool's name. */
export interface Tool {
  root: CommandNode;
  version?: string;
  globalFlags: FlagEntry[];
}

/** These are kept beside each document, since in it a hidden name would reach the pages and the diff. */
const commandPaths = new WeakMap<Description, string[][]>();

/**
 * The words that lead to each subcommand of a listed command, hidden ones and aliases included. It takes the very object
 * that an adapter returned, and gives nothing for any other.
 */
export function commandPathsOf(description: Description): string[][] | undefined {
  return commandPaths.get(description);
}

function pathsBelow({ subcommandWords = [], commands }: CommandNode, path: string[]): string[][] {
  const own = subcommandWords.map((word) => [...path, word]);
  return [...own, ...commands.flatMap((child) => pathsBelow(child, [...path, child.name]))];
}

/** No parser knows a command's effects or what it prints, so the document says nothing of them. */
export function descriptionOf({ root, version, globalFlags }: Tool, facts: ToolFacts): Description {
  const machine = machineFilter(facts.folder);
  const about = root.summary || facts.description || "";
  const entries = (node: CommandNode, path: string[]): CommandEntry[] => [
    entryOf(node, root.name, path, machine),
    ...firstOfEachName(node.commands).flatMap((child) => entries(child, [...path, child.name])),
  ];
  const description = {
    name: root.name,
    ...tidy({ version: versionOf(version, facts) }, machine),
    about: machine.text(about),
    contract: { exitCodes: {} },
    globalFlags: firstOfEachName(globalFlags).map((flag) => inputEntry(flag, machine)),
    commands: entries({ ...root, summary: about, aliases: [] }, []),
  };
  commandPaths.set(description, pathsBelow(root, []));
  return description;
}

/** What `--version` prints may be whole sentences, and then the package's number serves better. */
function versionOf(printed: string | undefined, { version }: ToolFacts): string | undefined {
  return printed && /^v?\d\S*$/.test(printed) ? printed : (version ?? printed);
}

function entryOf(
  { commands, subcommandWords, ...node }: CommandNode,
  tool: string,
  path: string[],
  machine: MachineFilter,
): CommandEntry {
  const flags = firstOfEachName(node.flags).map((flag) => inputEntry(flag, machine));
  const args = node.args?.map((positional) => inputEntry(positional, machine));
  const usage = node.usage || [tool, ...path, ...operandsOf({ ...node, args, flags })].join(" ");
  const { name: _, ...fields } = tidy({ ...node, usage, args }, machine);
  return { name: path.join(" "), ...fields, flags };
}

function operandsOf({ group, defaultCommand, args = [], flags }: Omit<CommandNode, "commands">): string[] {
  const positionals = args.map(({ name, required, variadic }) => {
    const inner = variadic ? `${name}...` : name;
    return required ? `<${inner}>` : `[${inner}]`;
  });
  const required = flags
    .filter((flag) => flag.required)
    .map(({ name, type }) => (type === "boolean" ? name : `${name} <${name.replace(/^-+/, "")}>`));
  return [...(group ? [defaultCommand ? "[command]" : "<command>"] : positionals), ...required, "[flags]"];
}

function inputEntry<Input extends FlagEntry | PositionalEntry>(input: Input, machine: MachineFilter): Input {
  const value = machine.defaultOf(input);
  return {
    ...tidy({ ...input, default: undefined }, machine),
    // A default that is left out is one that other machines may lack.
    required: input.required === true && value === undefined,
    ...(value !== undefined && { default: structuredClone(value) }),
  };
}

/** Leaves out the fields that say nothing, and filters the text of the others. An empty `deprecated` does say something. */
function tidy<Entry extends object>(entry: Entry, machine: MachineFilter): Entry {
  const filtered = (value: unknown) => (typeof value === "string" ? machine.text(value) : value);
  const fields = Object.entries(entry)
    .filter(([key, value]) => {
      if (key === "deprecated" || key === "implicit") return value !== undefined;
      return Array.isArray(value) ? value.length > 0 : Boolean(value);
    })
    .map(([key, value]) => [key, Array.isArray(value) ? value.map(filtered) : filtered(value)]);
  return Object.fromEntries(fields);
}

function firstOfEachName<Item extends { name: string }>(items: readonly Item[]): Item[] {
  const firsts = new Map<string, Item>();
  for (const item of items) if (!firsts.has(item.name)) firsts.set(item.name, item);
  return [...firsts.values()];
}

/** The name that a parser falls back on. */
export function scriptName(path = process.argv[1] ?? ""): string {
  return path.replace(/^.*[\\/]/, "").replace(/\.[cm]?[jt]s$/, "") || "program";
}
