import { messageOf } from "@rungrad/envelope";
import type { CommandEntry, Description } from "@rungrad/manifest";
import type { StandardJSONSchemaV1 } from "@standard-schema/spec";
import { definitionError } from "../definition/check.js";
import { isRunnable } from "../definition/command.js";
import type { Place } from "../routing/route.js";
import type { Tool } from "../routing/tool.js";
import { isVisible, walkTree } from "../routing/tree.js";
import { commandEntry, flagEntries } from "./entry.js";

/** What `describe` prints, for the whole tool or for one subtree. It checks every definition on the way. */
export async function describeCli(tool: Tool, from?: Place): Promise<Description> {
  const commands: CommandEntry[] = [];
  const entries = await walkTree(tool, { from });
  if (entries.some(({ command }) => command.extensions !== undefined)) {
    (await import("./extension-check.js")).checkExtensionsOf(tool, entries);
  }
  for (const entry of entries.filter(isVisible)) {
    if (entry.path.length > 0 || isRunnable(entry.command)) commands.push(await fullEntry(tool, entry));
  }
  const { name, cli, contract } = tool;
  return {
    name,
    version: cli.version,
    about: cli.about,
    contract: { name: contract.name, ...contract.terms },
    globalFlags: flagEntries(tool.globalFlags),
    commands,
  };
}

/** A command's entry in `describe`. */
export async function fullEntry(tool: Tool, place: Place): Promise<CommandEntry> {
  const entry = commandEntry(tool, place);
  if (place.command.result) entry.result = await resultSchemaOf(tool, place);
  return entry;
}

/** The JSON Schema of a command's result, if it declares one. */
export async function resultSchemaOf(
  tool: Tool,
  { path, command }: Place,
): Promise<Record<string, unknown> | undefined> {
  try {
    const { result } = command;
    const schema = typeof result === "function" && !("~standard" in result) ? await result() : result;
    if (!schema || !("~standard" in schema)) return schema as Record<string, unknown> | undefined;
    return (schema as StandardJSONSchemaV1)["~standard"].jsonSchema.output({ target: "draft-2020-12" });
  } catch (error) {
    throw definitionError(tool, path, `its result schema gives no JSON Schema (${messageOf(error)})`);
  }
}
