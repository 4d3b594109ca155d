import { CliError, UsageError } from "@rungrad/core";
import {
  definitionError,
  effectsOf,
  isMcpTool,
  isRunnable,
  type Route,
  rootOf,
  routeTo,
  suggest,
  type Tree,
  walk,
} from "@rungrad/core/host";
import { type Input, inputsOf } from "./inputs.js";

const MAX_NAME_LENGTH = 64;

/** What whoever starts the server lets callers do. */
export interface Policy {
  readOnly: boolean;
  allow: readonly string[];
}

/** A command as an MCP tool. */
export interface Exposed {
  route: Route;
  inputs: ReadonlyMap<string, Input>;
  /** Why the policy keeps it from callers, if it does. */
  withheld?: "read-only" | "not-allowed";
}

/** The error for a command that the policy keeps from callers. */
export function refusalOf({ withheld }: Exposed): Error | undefined {
  if (withheld === "read-only") return new CliError("This server was started read-only.", { code: "read_only" });
  return withheld && new UsageError("This server does not offer this tool.");
}

/** A positional named `fields` keeps its key, and its command does without the plugin's flag of that name. */
function withoutRivals(route: Route): Route {
  const shown = route.tree.plugins.flatMap(({ displayFlags = [] }) => displayFlags);
  const rivals = shown.filter((flag) => route.command.args?.some(({ name }) => name === flag));
  return rivals.length > 0
    ? { ...route, flags: new Map([...route.flags].filter(([name]) => !rivals.includes(name))) }
    : route;
}

/** Every client takes these characters and this length. Where letters are lost, a hash keeps two names apart. */
function toolName(words: readonly string[]): string {
  const whole = words.join("_");
  const name = whole.replace(/[^\w-]/g, "_");
  if (name.length <= MAX_NAME_LENGTH && /^[ -~]*$/.test(whole)) return name;
  const hash = process.getBuiltinModule("node:crypto").createHash("sha256").update(whole).digest("hex").slice(0, 8);
  return `${name.slice(0, MAX_NAME_LENGTH - hash.length - 1)}_${hash}`;
}

/** Every visible command that can run, by its tool name. */
export async function catalogueOf(tree: Tree, { readOnly, allow }: Policy): Promise<Map<string, Exposed>> {
  const catalogue = new Map<string, Exposed>();
  const allowed = new Set(allow.map((name) => toolName(name.split(" "))));
  const known = new Set<string>();

  for (const place of await walk(rootOf(tree))) {
    const { path, command, lineage } = place;
    if (!isRunnable(command) || !isMcpTool(place)) continue;
    const name = toolName(path.length > 0 ? path : [tree.cli.name]);
    const rival = catalogue.get(name)?.route.path.join(" ");
    if (rival !== undefined) throw definitionError(tree.cli, path, `its MCP name ${name} is also that of "${rival}"`);

    // A command that has subcommands is a tool itself, and allowing it must not allow them.
    const groups = lineage.flatMap((above, depth) =>
      isRunnable(above) || depth === 0 ? [] : toolName(path.slice(0, depth)),
    );
    for (const selector of [name, ...groups]) known.add(selector);
    const isAllowed = allowed.size === 0 || [name, ...groups].some((selector) => allowed.has(selector));
    const withheld = !isAllowed ? "not-allowed" : readOnly && effectsOf(command).mutates ? "read-only" : undefined;
    const route = routeTo(place);
    catalogue.set(name, { route, inputs: inputsOf(withoutRivals(route)), withheld });
  }

  for (const name of allowed) {
    if (known.has(name)) continue;
    const meant = suggest(name, known);
    throw new UsageError(`--allow names no tool or group: "${name}".`, { hint: meant && `Did you mean "${meant}"?` });
  }
  return catalogue;
}
