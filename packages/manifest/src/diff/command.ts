import type { CommandEntry } from "../schema/description.js";
import {
  compareDemand,
  compareDeprecation,
  compareEntries,
  compareMeaning,
  compareMembers,
  compareOffer,
  compareProse,
  compareSchema,
  type Finding,
  type Scope,
} from "./findings.js";
import { comparePositionals } from "./positionals.js";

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

/** Compares everything about a command but its flags and aliases, which depend on the rest of the tool. */
export function* compareCommand(before: CommandEntry, after: CommandEntry, scope: Scope): Generator<Finding> {
  for (const [field, phrase] of DEMANDS) {
    yield* compareDemand(before[field], after[field], `it now ${phrase}`, `it no longer ${phrase}`);
  }
  for (const [field, noun] of OFFERS) {
    yield* compareOffer(before[field], after[field], `it now offers ${noun}`, `it no longer offers ${noun}`);
  }
  yield* comparePositionals(before, after, scope);
  yield* compareOutput(before, after);
  // What an extension means is its owner's to say, so no change of one is mere prose.
  yield* compareEntries("extension", before.extensions, after.extensions, (namespace, had, has) =>
    compareEntries(`${namespace}: field`, had, has, compareMeaning),
  );
  for (const field of ["summary", "related"] as const) yield* compareProse(field, before[field], after[field]);
  // `describe` has no entry for a root that is only a group, and so no examples for it.
  if (scope.detailed || (before.examples && after.examples)) {
    yield* compareProse("examples", before.examples, after.examples);
  }
  if (scope.detailed) yield* compareDetails(before, after);
}

function* compareOutput(before: CommandEntry, after: CommandEntry): Generator<Finding> {
  yield* compareMembers("output mode", before.outputModes, after.outputModes);
  if (before.output === undefined && after.output === "items") yield ["additive", "it now streams items"];
  else yield* compareMeaning("output", before.output, after.output);
  yield* compareSwitch(before.endless, after.endless, "runs without end");
}

function* compareDetails(before: CommandEntry, after: CommandEntry): Generator<Finding> {
  if (!before.mutates && !after.mutates) {
    const [said, unsaid] = ["it now says that it only reads", "it no longer says that it only reads"];
    yield* compareOffer(before.mutates === false, after.mutates === false, said, unsaid);
  } else if (before.mutates && after.mutates) {
    const [depend, hold] = ["its effects now depend on the input", "its effects now hold for every input"];
    yield* compareOffer(before.effectsDependOnInput, after.effectsDependOnInput, depend, hold);
  }
  if (before.defaultCommand === undefined && after.defaultCommand !== undefined && before.group) {
    yield ["additive", `${after.defaultCommand} now runs when no command is named`];
  } else yield* compareMeaning("the default command", before.defaultCommand, after.defaultCommand);
  yield* compareSwitch(before.stdin, after.stdin, "reads stdin");
  // Passing words through takes those after `--` from the positionals, and with none it only ends a usage error.
  if (after.passThrough && !before.passThrough && !before.args?.length)
    yield ["additive", "it now passes words through"];
  else yield* compareSwitch(before.passThrough, after.passThrough, "passes words through");

  yield* compareSchema("result", before.result, after.result, "result");
  yield* compareEntries("error code", before.errors, after.errors, (code, had, has) =>
    compareProse(`the wording of ${code}`, had, has),
  );
  // An exit code is only a number, so new words for it may be a new meaning.
  yield* compareEntries("exit code", before.exitCodes, after.exitCodes, compareMeaning);
  yield* compareDeprecation("it", before.deprecated, after.deprecated);
  for (const field of ["description", "heading", "epilogue", "keywords"] as const) {
    yield* compareProse(field, before[field], after[field]);
  }
}

/** Compares a behaviour that callers must allow for, so that its coming and its going both break them. */
function* compareSwitch(before = false, after = false, phrase: string): Generator<Finding> {
  if (before !== after) yield ["breaking", `it ${after ? "now" : "no longer"} ${phrase}`];
}
