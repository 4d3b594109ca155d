import type { Description } from "@rungrad/manifest";
import { descriptionOf, type ToolFacts } from "../document/description.js";
import { type CommandNode, dedented, exampleOf, proseOf, withDefault } from "../document/tree.js";
import { type Arg, adviceOf, type Deprecation, type Flag, flagsOf, positionalsOf } from "./inputs.js";

type Example = string | { command: string; description?: string };

interface Command {
  id?: string;
  summary?: string;
  description?: string;
  usage?: string | readonly string[];
  hidden?: boolean;
  state?: string;
  deprecationOptions?: Deprecation;
  aliases?: readonly string[];
  hiddenAliases?: readonly string[];
  examples?: Example | readonly Example[];
  strict?: boolean;
  args?: readonly Arg[] | Record<string, Arg>;
  flags?: Record<string, Flag>;
  pluginName?: string;
}

interface Topic {
  name?: string;
  description?: string;
  hidden?: boolean;
  subtopics?: Topics;
}

type Topics = Record<string, Topic> | readonly Topic[];

/** The content of `oclif.manifest.json`. */
export interface OclifManifest {
  version?: string;
  commands: Record<string, Command>;
}

/** The tool's package.json, which has what the manifest lacks: its name, its topics and what stands between their words. */
export interface OclifPackage {
  name?: string;
  version?: string;
  description?: string;
  oclif?: { bin?: string; description?: string; topicSeparator?: string; topics?: Topics };
}

/** The ids under which the versions of oclif keep the command of a tool that has only one. */
const ROOT_IDS = ["", ".", "Symbol(SINGLE_COMMAND_CLI)"];

/** The `describe` document of an oclif tool. It loads none of the tool's code. */
export function fromOclif(manifest: OclifManifest, tool: OclifPackage & Pick<ToolFacts, "folder"> = {}): Description {
  if (typeof manifest?.commands !== "object" || !manifest.commands || Array.isArray(manifest.commands)) {
    throw new TypeError("fromOclif takes the content of oclif.manifest.json, which `oclif manifest` writes.");
  }
  const { bin, topicSeparator = ":", topics: declared, description = tool.description } = tool.oclif ?? {};
  const topics = new Map(topicsOf(declared));
  const hidden = [...topics].flatMap(([id, topic]) => (topic.hidden ? `${id}:` : []));
  const commands = Object.entries(manifest.commands).filter(
    ([id, command]) => isListed(id, command) && !hidden.some((start) => id.startsWith(start)),
  );
  const name = bin ?? (tool.name ?? commands[0]?.[1].pluginName ?? "program").replace(/^@.*\//, "");
  const hasSpaces = topicSeparator === " ";

  const root: CommandNode = { name, ...proseOf(description), group: true, flags: [], commands: [] };
  const nodes = new Map([["", root]]);
  /** With spaces a topic is a group. With colons the id is one word, and its topic is a heading. */
  function nodeAt(id: string): CommandNode {
    const known = nodes.get(id);
    if (known) return known;
    const words = hasSpaces ? id.split(":") : [id];
    const node = {
      name: words.at(-1) ?? id,
      ...proseOf(topics.get(id)?.description),
      group: true,
      flags: [],
      commands: [],
    };
    nodeAt(words.slice(0, -1).join(":")).commands.push(node);
    nodes.set(id, node);
    return node;
  }

  for (const [id, command] of commands.sort(([a], [b]) => (a < b ? -1 : 1))) {
    const isRoot = ROOT_IDS.includes(id);
    const typed = (text: string) => (hasSpaces ? text.replaceAll(":", " ") : text);
    const read = nodeOf(rendered(command, name, isRoot ? "" : typed(id)), name, isRoot ? [] : [id, typed(id)]);
    const node = nodeAt(isRoot ? "" : id);
    if (isRoot) Object.assign(root, withDefault(root, read));
    else Object.assign(node, read, { name: node.name, commands: node.commands, aliases: read.aliases?.map(typed) });
    if (!hasSpaces && id.includes(":")) node.heading = headingOf(id.slice(0, id.lastIndexOf(":")), topics);
  }
  const ids = idsOf(manifest);
  for (const [id, node] of nodes) if (hasSpaces || id === "") node.subcommandWords = wordsAfter(id, ids);
  const globalFlags = [{ name: "--help", type: "boolean", description: "Show help" }];
  return descriptionOf({ root, version: manifest.version ?? tool.version, globalFlags }, { folder: tool.folder });
}

/** A manifest may have a command under each of its aliases too. */
function isListed(id: string, { hidden, aliases }: Command): boolean {
  return !hidden && !aliases?.includes(id);
}

/** Every id that leads to a command. An alias may be written with spaces. */
function idsOf({ commands }: OclifManifest): string[] {
  return Object.entries(commands)
    .flatMap(([id, { aliases = [], hiddenAliases = [] }]) => [id, ...aliases, ...hiddenAliases])
    .filter((id) => !ROOT_IDS.includes(id))
    .map((id) => id.replaceAll(" ", ":"));
}

/** oclif joins words with colons to find an id, so after `a` both `b` and `b:c` lead towards `a:b:c`. */
function wordsAfter(parent: string, ids: readonly string[]): string[] {
  const start = parent && `${parent}:`;
  const remainders = ids.filter((id) => id.startsWith(start)).map((id) => id.slice(start.length).split(":"));
  return remainders.flatMap((words) => words.map((_, index) => words.slice(0, index + 1).join(":")));
}

function topicsOf(topics: Topics = [], above = ""): [string, Topic][] {
  return Object.entries(topics).flatMap(([key, topic]) => {
    const id = above + (Array.isArray(topics) ? topic.name : key);
    return [[id, topic], ...topicsOf(topic.subtopics, `${id}:`)];
  });
}

function headingOf(id: string, topics: Map<string, Topic>): string {
  const { summary } = proseOf(topics.get(id)?.description);
  return summary ? `${id}: ${summary}` : id;
}

/** oclif's texts are templates, which may hold any code. These are the names that nearly all of them use. */
function rendered(command: Command, bin: string, id: string): Command {
  const values = new Map([
    ["config.bin", bin],
    ["command.id", id],
  ]);
  const render = (text: string) => text.replace(/<%[=-]\s*([\w.]+)\s*-?%>/g, (whole, key) => values.get(key) ?? whole);
  const { summary, description, usage, examples, flags, args } = command;
  const texts = JSON.stringify({ summary, description, usage, examples, flags, args }, (key, value) =>
    key === "default" && !isJson(value) ? undefined : typeof value === "string" ? render(value) : value,
  );
  return { ...command, ...JSON.parse(texts) };
}

/** A default that did not come through a manifest file can be any object. */
function isJson(value: unknown): boolean {
  return typeof value === "object" ? Array.isArray(value) : typeof value !== "bigint";
}

/** `ids` are the command's id as it is stored and as it is typed. A usage text may start with either. */
function nodeOf(command: Command, bin: string, ids: string[]): CommandNode {
  const [line] = [command.usage ?? []].flat();
  const start = ids.find((id) => `${line} `.startsWith(`${id} `)) ?? "";
  const isDeprecated = command.state === "deprecated";
  return {
    name: "",
    ...proseOf(command.description, command.summary),
    usage: line && [bin, ids.at(-1), line.slice(start.length).trim()].filter(Boolean).join(" "),
    aliases: [...(command.aliases ?? [])],
    group: false,
    deprecated: isDeprecated ? adviceOf(command.deprecationOptions ?? true) : undefined,
    args: positionalsOf(command.args),
    flags: flagsOf(command.flags),
    examples: [command.examples ?? []].flat().map((example) => shellTextOf(example, bin)),
    commands: [],
  };
}

/** An example in one text has its words, and its output, on the lines around the command. */
function shellTextOf(example: Example, bin: string): string {
  if (typeof example !== "string") return exampleOf(example.command, example.description);
  const lines = dedented(example).split(/(?<!\\)\n+/);
  const isCommand = (line: string) => [`$ `, `${bin} `].some((start) => `${line.trim()} `.startsWith(start));
  if (!lines.some(isCommand)) return exampleOf(example);
  return lines.map((line) => (isCommand(line) ? exampleOf(line) : line.trim().replace(/^(# *)?/, "# "))).join("\n");
}
