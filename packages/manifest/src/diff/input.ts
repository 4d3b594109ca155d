// What flags and positionals have in common.
import type { FlagEntry, PositionalEntry } from "../schema/description.js";
import { compareDemand, compareMembers, compareProse, compareSchema, type Finding } from "./findings.js";

type Input = FlagEntry | PositionalEntry;

export function presenceOf(subject: string, added: Input | undefined): Finding {
  if (!added) return ["breaking", `${subject} was removed`];
  return added.required ? ["breaking", `required ${subject} was added`] : ["additive", `${subject} was added`];
}

export function compareRequirement(subject: string, before: Input, after: Input): Generator<Finding> {
  return compareDemand(before.required, after.required, `${subject} is now required`, `${subject} is now optional`);
}

/** Compares what `describe` says of the values that an input takes. */
export function* compareValues(subject: string, before: Input, after: Input): Generator<Finding> {
  const [had, has] = [before.choices, after.choices];
  yield* had && has
    ? compareMembers(`${subject}: choice`, had, has)
    : compareDemand(had, has, `${subject} now takes only ${has?.join(", ")}`, `${subject} now takes any value`);
  if (before.schema || after.schema) {
    yield* compareSchema(`${subject}: value`, schemaOf(before), schemaOf(after), "input");
  }
  yield* compareProse(`${subject}: description`, before.description, after.description);
}

/** An input refuses a value of another type with or without a schema, so a schema that says so makes no new demand. */
function schemaOf({ schema, type, ...input }: Input): unknown {
  const isList = input.variadic || ("multiple" in input && input.multiple);
  const isScalar = ["string", "number", "integer", "boolean"].includes(type) && !isList;
  return isScalar ? { type, ...schema } : schema;
}
