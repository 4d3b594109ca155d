import type { CommandEntry } from "../schema/description.js";
import { compareDemand, compareMembers, compareProse, type Finding } from "./findings.js";
import { comparePositionals } from "./inputs.js";

const DEMANDS = [
  ["requiresAuth", "needs a credential"],
  ["requiresConfirmation", "needs confirmation"],
  ["mutates", "mutates"],
  ["destructive", "destroys data"],
  ["group", "needs a subcommand"],
] as const;

const OFFERS = [
  ["supportsDryRun", "a dry run"],
  ["supportsMeta", "request metadata"],
] as const;

/** Compares everything about a command but its flags, which may also move to and from the global ones. */
export function* compareCommand(before: CommandEntry, after: CommandEntry, detailed: boolean): Generator<Finding> {
  for (const [field, phrase] of DEMANDS) {
    yield* compareDemand(before[field], after[field], `it now ${phrase}`, `it no longer ${phrase}`);
  }
  for (const [field, noun] of OFFERS) {
    yield* compareDemand(!before[field], !after[field], `it no longer offers ${noun}`, `it now offers ${noun}`);
  }
  yield* comparePositionals(before.args, after.args, detailed);
  yield* compareMembers("output mode", before.outputModes, after.outputModes);
  for (const field of ["summary", "related", "extensions"] as const) {
    yield* compareProse(field, before[field], after[field]);
  }
  // `describe` has no entry for a root that is only a group, and so no examples for it.
  if (before.examples && after.examples) yield* compareProse("examples", before.examples, after.examples);
  if (!detailed) return;

  yield* compareMembers("alias", before.aliases, after.aliases);
  yield* compareProse("description", before.description, after.description);
  yield* compareProse("declared errors", before.errors, after.errors);
  if (!isWithin(before.result, after.result)) yield ["breaking", "the result schema lost or changed something"];
  else if (!isWithin(after.result, before.result)) yield ["additive", "the result schema gained something"];
  else yield* compareProse("the wording of the result schema", before.result, after.result);
}

/** Whether all that one JSON Schema says, titles and descriptions aside, is also said by another. */
function isWithin(part: unknown, whole: unknown): boolean {
  if (part === undefined) return true;
  if (typeof part !== "object" || part === null || typeof whole !== "object" || whole === null) return part === whole;
  if (Array.isArray(part)) {
    return Array.isArray(whole) && part.every((item) => whole.some((other) => isWithin(item, other)));
  }
  return Object.entries(part).every(([key, value]) => {
    const isProse = (key === "description" || key === "title") && typeof value === "string";
    return isProse || isWithin(value, (whole as Record<string, unknown>)[key]);
  });
}
