import { checkExtensions } from "@rungrad/manifest/emit";
import { definitionError } from "../definition/check.js";
import type { Place } from "../routing/route.js";
import type { Tool } from "../routing/tool.js";

/** Throws for the first of these commands whose extensions break a rule. */
export function checkExtensionsOf(tool: Tool, places: readonly Place[]): void {
  for (const { path, command } of places) {
    const issues = command.extensions === undefined ? [] : checkExtensions(command.extensions);
    const mistakes = issues.map((issue) => `${issue.path}: ${issue.message.replace(/\.$/, "")}`);
    if (mistakes.length > 0) throw definitionError(tool, path, mistakes.join("; "));
  }
}
