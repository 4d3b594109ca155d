import { escapeJsonControls, type JsonValue } from "@rungrad/envelope";
import type { Manifest, ManifestCommand, ManifestFlag } from "@rungrad/manifest";
import { canonicalManifest, emitManifest, SCHEMA_VERSION, SPEC_VERSION } from "@rungrad/manifest/emit";
import { isRunnable } from "../model/command.js";
import { effectsOf, localFlags } from "../model/effects.js";
import type { Flag } from "../model/input.js";
import { kindOf, takesMany } from "../model/kinds.js";
import { examplesOf, outputModesOf, type Place, rootOf } from "../model/route.js";
import { isListed, type Spelling, spellingDescription, spellingsOf } from "../model/spellings.js";
import type { Tree } from "../model/tree.js";
import { positionalToken } from "../model/usage-line.js";
import { isVisible, walk } from "../model/walk.js";
import type { RoutedRun } from "../pipeline/run.js";
import { checkExtensionsOf } from "./extension-check.js";
import type { Listing } from "./listing.js";

export async function manifestListing({ cli, route }: RoutedRun): Promise<Listing> {
  const manifest = await unsortedManifest(route.tree);
  const render = cli.manifest ? cli.manifest.render : undefined;
  async function text(): Promise<string> {
    const made: unknown = render
      ? await render(canonicalManifest(manifest))
      : escapeJsonControls(emitManifest(manifest));
    if (typeof made !== "string") throw new TypeError("manifest.render must return a string.");
    return made.endsWith("\n") ? made : `${made}\n`;
  }
  const data = async () => canonicalManifest(manifest) as JsonValue;
  return { command: route.path.join(" "), data, text, isDocument: true };
}

/** A CLI's manifest, whether or not it has an endpoint for it. It checks every definition on the way. */
export async function manifestOf(tree: Tree): Promise<Manifest> {
  return canonicalManifest(await unsortedManifest(tree));
}

async function unsortedManifest(tree: Tree): Promise<Manifest> {
  const root = rootOf(tree);
  const places = await walk(root);
  checkExtensionsOf(places);
  return {
    schema_version: SCHEMA_VERSION,
    spec_version: SPEC_VERSION,
    tool_name: tree.cli.name,
    tool_version: tree.cli.version,
    global_flags: manifestFlags([...tree.globalFlags].filter(([name]) => name !== "help")),
    commands: places.filter((place) => isVisible(place, root)).map(manifestCommand),
  };
}

function manifestCommand(place: Place): ManifestCommand {
  const { tree, path, command } = place;
  const { args = [], related = [] } = command;
  const effects = effectsOf(command);
  return {
    path: [...path],
    use: [command.name, ...args.map(positionalToken), ...(command.passThrough ? ["[-- rest...]"] : [])].join(" "),
    short: command.summary,
    examples: examplesOf(place),
    related: path.length > 0 ? related.map((name) => `${tree.cli.name} ${name}`) : [],
    output_modes: isRunnable(command) ? outputModesOf(place) : [],
    requires_auth: effects.requiresAuth,
    mutates: effects.mutates,
    supports_dry_run: effects.supportsDryRun,
    destructive: effects.destructive,
    requires_confirmation: effects.requiresConfirmation,
    supports_meta: effects.supportsMeta,
    local_flags: manifestFlags(localFlags(command)),
    extensions: command.extensions,
  };
}

/** The format has no word for an alias, a negation or a file form, so each is a flag of its own, as it is in Go. */
function manifestFlags(flags: readonly [string, Flag][]): ManifestFlag[] {
  return flags.flatMap(([name, flag]) => spellingsOf(name, flag).filter(isListed).map(manifestFlag));
}

function manifestFlag(spelling: Spelling): ManifestFlag {
  const { text, name, flag, form } = spelling;
  const isMain = text === `--${name}`;
  const value: Flag = form === "value" ? flag : { type: form === "file" ? "string" : "boolean" };
  const [one, many = one] = kindOf(value).pflag;
  return {
    name: text.slice(2),
    shorthand: isMain ? (flag.short ?? "") : "",
    usage: spellingDescription(spelling) ?? "",
    default: defaultText(value),
    type: !value.multiple ? one : value.separator ? many.replace("Array", "Slice") : many,
    required: isMain && flag.required === true,
  };
}

function defaultText(flag: Flag): string {
  const values = flag.default === undefined ? [] : flag.multiple ? (flag.default as unknown[]) : [flag.default];
  const cells = values.flatMap(kindOf(flag).toTexts);
  if (!takesMany(flag)) return cells[0] ?? (flag.type === "boolean" ? "false" : "");
  // pflag writes a list as one line of CSV.
  return `[${cells.map((cell) => (/[",\r\n]|^\s/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell)).join(",")}]`;
}
