import type { CommandEntry, Description, FlagEntry } from "./schema/description.js";
import type { Manifest, ManifestCommand, ManifestFlag } from "./schema/manifest.js";
import { inlineSchemas } from "./shared-schemas.js";
import { readUseLine } from "./use-line.js";

/** A manifest or a `describe` document in one shape, for code that takes either. */
export interface Surface {
  /**
   * A manifest has no aliases, choices, variables or contract, so their absence from one says nothing. Its
   * `mutates: false` only means that the command is not marked.
   */
  source: "manifest" | "describe";
  name: string;
  version: string;
  contract?: Description["contract"];
  auth?: Description["auth"];
  globalFlags: FlagEntry[];
  /** The root, whose name is empty, and then all other commands. `related` is without the tool's name. */
  commands: CommandEntry[];
}

/** Gives a manifest or a `describe` document the shape that they share. */
export function toSurface(document: Manifest | Description): Surface {
  return isManifest(document) ? fromManifest(document) : fromDescription(inlineSchemas(document));
}

/** Tells a manifest from a `describe` document. */
export function isManifest(document: Manifest | Description): document is Manifest {
  return "tool_name" in document && "global_flags" in document;
}

/** Whether a tool promises `--json` and its kin. Of a tool on another parser, nothing of the kind is known. */
export function hasContract({ source, contract }: Surface): boolean {
  return source === "manifest" || Boolean(contract?.name ?? contract?.json);
}

/** The names of the commands that a tool offers over MCP. A manifest cannot show that a command is left out. */
export function mcpToolsOf({ commands }: Surface): Set<string> {
  const offered = commands.filter(
    ({ name, mcp, group, endless }) => mcp !== false && !group && !endless && name !== "mcp",
  );
  // An `mcp` command that needs a positional, as the toolbox's does, serves something else.
  const isServer = commands.some(({ name, args }) => name === "mcp" && !args?.some(({ required }) => required));
  return new Set(isServer ? offered.map(({ name }) => name) : []);
}

/** The worst that a command is known to do. */
export type Effect = "destructive" | "mutates" | "only reads" | "effects unknown";

/** Only `describe` can say that a command only reads. A manifest's `false` means no more than that it is not marked. */
export function effectOf({ source }: Surface, command: CommandEntry): Effect {
  if (command.destructive) return "destructive";
  if (command.mutates) return "mutates";
  const isGuarded = command.supportsDryRun || command.requiresConfirmation;
  return source === "describe" && command.mutates === false && !isGuarded ? "only reads" : "effects unknown";
}

function fromDescription(description: Description): Surface {
  const { name, version = "", about, epilogue, auth, contract, globalFlags, commands } = description;
  const root: CommandEntry = commands.find((command) => command.name === "") ?? {
    name: "",
    summary: about,
    usage: `${name} <command> [flags]`,
    group: true,
    flags: [],
  };
  const others = commands.filter((command) => command !== root);
  // Like a manifest, a surface leaves out the `--help` that every tool has.
  const flags = globalFlags.filter((flag) => flag.name !== "--help");
  const top = { ...root, summary: root.summary ?? about, epilogue: root.epilogue ?? epilogue };
  return { source: "describe", name, version, contract, auth, globalFlags: flags, commands: [top, ...others] };
}

function fromManifest({ tool_name: name, tool_version, global_flags, commands }: Manifest): Surface {
  const parents = new Set(commands.map(({ path }) => (path.length > 0 ? path.slice(0, -1).join(" ") : undefined)));
  const entries = commands.map((command) => entryOf(command, name, parents.has(command.path.join(" "))));
  return {
    source: "manifest",
    name,
    version: tool_version,
    globalFlags: flagsOf(global_flags),
    commands: entries.sort((a, b) => Number(b.name === "") - Number(a.name === "")),
  };
}

function entryOf(command: ManifestCommand, tool: string, hasChildren: boolean): CommandEntry {
  const operands = command.use.trim().split(/\s+/).slice(1);
  const { args } = readUseLine(command.use);
  const flags = flagsOf(command.local_flags);
  const group = hasChildren && args.length === 0 && command.output_modes.length === 0 && !command.mutates;
  const requiredFlags = flags
    .filter(({ name, required }) => required && !operands.includes(name))
    .map(({ name }) => `${name} <${name.slice(2)}>`);
  const modes = new Set(command.output_modes);
  const tail = group ? ["<command>"] : [...operands.filter((word) => word !== "[flags]"), ...requiredFlags];
  return {
    name: command.path.join(" "),
    summary: command.short,
    usage: [tool, ...command.path, ...tail, "[flags]"].join(" "),
    group,
    args,
    flags,
    examples: command.examples,
    related: command.related.map((path) => (path.startsWith(`${tool} `) ? path.slice(tool.length + 1) : path)),
    outputModes: command.output_modes,
    output: modes.has("raw") ? "raw" : modes.has("jsonl") ? "items" : undefined,
    endless: modes.has("jsonl") && !modes.has("json"),
    requiresAuth: command.requires_auth,
    mutates: command.mutates,
    supportsDryRun: command.supports_dry_run,
    destructive: command.destructive,
    requiresConfirmation: command.requires_confirmation,
    supportsMeta: command.supports_meta,
    extensions: command.extensions,
  };
}

const TYPES = new Map([
  ["", "string"],
  ["bool", "boolean"],
  ["int", "integer"],
  ["float64", "number"],
  ["stringArray", "string"],
  ["intSlice", "integer"],
  ["float64Slice", "number"],
  ["stringToString", "map"],
]);

/** A flag without a name is valid, but nobody can type it. */
function flagsOf(flags: readonly ManifestFlag[]): FlagEntry[] {
  return flags.filter(({ name }) => name !== "").map(flagOf);
}

function flagOf(flag: ManifestFlag): FlagEntry {
  const multiple = /(Slice|Array)$/.test(flag.type);
  const none = flag.type === "bool" ? "false" : multiple || flag.type === "stringToString" ? "[]" : "";
  return {
    name: `--${flag.name}`,
    short: flag.shorthand ? `-${flag.shorthand}` : undefined,
    type: TYPES.get(flag.type) ?? flag.type,
    required: flag.required,
    default: flag.default === none || flag.default === "" ? undefined : flag.default,
    description: flag.usage,
    multiple,
  };
}
