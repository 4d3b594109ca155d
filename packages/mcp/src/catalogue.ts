import { UsageError } from "@rungrad/core";
import { definitionError, effectsOf, isRunnable, type Route, suggest, type Tool, walkTree } from "@rungrad/core/host";
import { type Input, inputsOf } from "./inputs.js";

const MAX_NAME_LENGTH = 128;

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

const toolName = (words: readonly string[]) => words.join("_").replace(/[^\w.-]/g, "_");

/** Every visible command that can run, by its tool name. */
export async function catalogueOf(tool: Tool, { readOnly, allow }: Policy): Promise<Map<string, Exposed>> {
  const catalogue = new Map<string, Exposed>();
  const allowed = new Set(allow.map((name) => toolName([name])));
  const known = new Set<string>();

  for (const { path, command, lineage, route } of await walkTree(tool)) {
    if (!isRunnable(command) || lineage.some(({ hidden, mcp }) => hidden || mcp === false)) continue;
    const name = toolName(path.length > 0 ? path : [tool.name]);
    const rival = catalogue.get(name)?.route.path.join(" ");
    if (rival !== undefined) throw definitionError(tool, path, `its MCP name ${name} is also that of "${rival}"`);
    if (name.length > MAX_NAME_LENGTH)
      throw definitionError(tool, path, `its MCP name is over ${MAX_NAME_LENGTH} characters`);

    // A command that has subcommands is a tool itself, and allowing it must not allow them.
    const groups = lineage.flatMap((above, depth) =>
      isRunnable(above) || depth === 0 ? [] : toolName(path.slice(0, depth)),
    );
    for (const selector of [name, ...groups]) known.add(selector);
    const isAllowed = allowed.size === 0 || [name, ...groups].some((selector) => allowed.has(selector));
    const withheld = !isAllowed ? "not-allowed" : readOnly && effectsOf(command).mutates ? "read-only" : undefined;
    const found = route();
    catalogue.set(name, { route: found, inputs: inputsOf(tool, found), withheld });
  }

  for (const name of allowed) {
    if (known.has(name)) continue;
    const meant = suggest(name, known);
    throw new UsageError(`--allow names no tool or group: "${name}".`, { hint: meant && `Did you mean "${meant}"?` });
  }
  return catalogue;
}
