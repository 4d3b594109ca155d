import { escapeJsonControls, type Reply } from "@rungrad/envelope";
import type { FlagEntry, Manifest, ManifestCommand, ManifestFlag } from "@rungrad/manifest";
import { canonicalManifest, emitManifest, SCHEMA_VERSION, SPEC_VERSION } from "@rungrad/manifest/emit";
import { effectsOf } from "../definition/effects.js";
import { positionalToken } from "../help/usage-line.js";
import type { Tool } from "../routing/tool.js";
import { isVisible, type TreeEntry, walkTree } from "../routing/tree.js";
import type { Session } from "../run/host.js";
import { commandEntry, flagEntries } from "./entry.js";
import { checkExtensionsOf } from "./extension-check.js";

/** pflag's names for each type: for one value, and for many. */
const PFLAG_TYPES: Record<string, [one: string, many: string]> = {
  boolean: ["bool", "bool"],
  string: ["string", "stringArray"],
  integer: ["int", "intSlice"],
  number: ["float64", "float64Slice"],
};

export async function manifestReply({ tool }: Session): Promise<Reply> {
  const manifest = await unsortedManifest(tool);
  const render = tool.cli.manifest ? tool.cli.manifest.render : undefined;
  const text: unknown = render ? await render(canonicalManifest(manifest)) : escapeJsonControls(emitManifest(manifest));
  if (typeof text !== "string") throw new TypeError("manifest.render must return a string.");
  return { stdout: text.endsWith("\n") ? text : `${text}\n`, stderr: "", exitCode: 0 };
}

/** A tool's manifest, whether or not it has an endpoint for it. It checks every definition on the way. */
export async function manifestOf(tool: Tool): Promise<Manifest> {
  return canonicalManifest(await unsortedManifest(tool));
}

async function unsortedManifest(tool: Tool): Promise<Manifest> {
  const entries = await walkTree(tool);
  checkExtensionsOf(tool, entries);
  return {
    schema_version: SCHEMA_VERSION,
    spec_version: SPEC_VERSION,
    tool_name: tool.name,
    tool_version: tool.cli.version,
    global_flags: flagEntries(tool.globalFlags)
      .filter(({ name }) => name !== "--help")
      .map(manifestFlag),
    commands: entries.filter(isVisible).map((entry) => manifestCommand(tool, entry)),
  };
}

function manifestCommand(tool: Tool, place: TreeEntry): ManifestCommand {
  const { path, command } = place;
  const { examples = [], related = [], outputModes = [], flags, args = [] } = commandEntry(tool, place);
  const effects = effectsOf(command);
  return {
    path: [...path],
    use: [command.name, ...args.map(positionalToken)].join(" "),
    short: command.summary,
    examples,
    related: path.length > 0 ? related.map((name) => `${tool.name} ${name}`) : [],
    output_modes: outputModes,
    requires_auth: effects.requiresAuth,
    mutates: effects.mutates,
    supports_dry_run: effects.supportsDryRun,
    destructive: effects.destructive,
    requires_confirmation: effects.requiresConfirmation,
    supports_meta: effects.supportsMeta,
    local_flags: flags.map(manifestFlag),
    extensions: command.extensions,
  };
}

function manifestFlag(flag: FlagEntry): ManifestFlag {
  return {
    name: flag.name.slice(2),
    shorthand: flag.short?.slice(1) ?? "",
    usage: flag.description ?? "",
    default: defaultText(flag),
    type: PFLAG_TYPES[flag.type]?.[flag.multiple ? 1 : 0] ?? flag.type,
    required: flag.required === true,
  };
}

function defaultText({ type, multiple, default: value }: FlagEntry): string {
  if (!multiple) return String(value ?? (type === "boolean" ? false : ""));
  // pflag writes a list as one line of CSV.
  const cells = [value ?? []].flat().map(String);
  return `[${cells.map((cell) => (/[",\r\n]|^\s/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell)).join(",")}]`;
}
