import { CliError, UsageError } from "@rungrad/core";
import { suggest } from "@rungrad/core/host";
import type { ServedCommand, ServedTool } from "./served.js";
import { secondToolName, toolName } from "./tool-name.js";

/** What whoever starts the server lets callers do. */
export interface Policy {
  readOnly: boolean;
  allow: readonly string[];
}

/** A command as an MCP tool. */
export interface Exposed {
  command: ServedCommand;
  /** The error for its callers, if the policy keeps it from them. */
  refusal?: Error;
}

/** Every command of a tool, by its tool name. */
export function catalogueOf(tool: ServedTool, { readOnly, allow }: Policy): Map<string, Exposed> {
  const catalogue = new Map<string, Exposed>();
  const allowed = new Set(allow.map((name) => toolName(name.split(" "))));
  const known = new Set<string>();
  const notOfferedError = new UsageError("This server does not offer this tool.");
  const readOnlyError = new CliError("This server was started read-only.", { code: "read_only" });

  for (const command of tool.commands) {
    const words = command.path.length > 0 ? command.path : [tool.name];
    const name = catalogue.has(toolName(words)) ? secondToolName(words) : toolName(words);
    const selectors = [name, ...command.groups.map(toolName)];
    for (const selector of selectors) known.add(selector);
    const isAllowed = allowed.size === 0 ? !command.isOptIn : selectors.some((selector) => allowed.has(selector));
    const effectRefusal = readOnly && command.effect !== "reads" ? readOnlyError : undefined;
    catalogue.set(name, { command, refusal: isAllowed ? effectRefusal : notOfferedError });
  }

  for (const name of allowed) {
    if (known.has(name)) continue;
    const meant = suggest(name, known);
    throw new UsageError(`--allow names no tool or group: "${name}".`, { hint: meant && `Did you mean "${meant}"?` });
  }
  return catalogue;
}
