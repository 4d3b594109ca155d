import { checkExtensions } from "@rungrad/manifest/emit";
import { definitionError } from "../model/check.js";
import type { Place } from "../model/route.js";

/** Throws for the first of these commands whose extensions break a rule. */
export function checkExtensionsOf(places: readonly Place[]): void {
  for (const { tree, path, command } of places) {
    const issues = command.extensions === undefined ? [] : checkExtensions(command.extensions);
    const mistakes = issues.map((issue) => `${issue.path}: ${issue.message.replace(/\.$/, "")}`);
    if (mistakes.length > 0) throw definitionError(tree.cli, path, mistakes.join("; "));
  }
}
