import type { FlagEntry, PositionalEntry } from "../schema/description.js";
import { compareDemand, compareMembers, compareProse, type Finding, listOf } from "./findings.js";

/** `detailed` says that both sides come from `describe`, and so hold what a manifest cannot. */
export function* compareFlag(
  before: FlagEntry | undefined,
  after: FlagEntry | undefined,
  detailed: boolean,
): Generator<Finding> {
  const flag = `flag ${(before ?? after)?.name}`;
  if (!before || !after) return yield* comparePresence(flag, after);

  if (typeOf(before) !== typeOf(after)) {
    yield ["breaking", `${flag} changed type from ${typeOf(before)} to ${typeOf(after)}`];
  }
  if (defaultOf(before) !== defaultOf(after)) {
    yield ["breaking", `${flag} changed its default from ${defaultOf(before)} to ${defaultOf(after)}`];
  }
  yield* compareRequirement(flag, before, after);
  yield* compareMembers(`${flag}: shorthand`, listOf(before.short), listOf(after.short));
  yield* compareProse(`${flag}: description`, before.description, after.description);
  if (!detailed) return;

  yield* compareChoices(flag, before, after);
  yield* compareMembers(`${flag}: variable`, listOf(before.env), listOf(after.env));
  yield* compareMembers(`${flag}: config key`, listOf(before.config), listOf(after.config));
  yield* compareMembers(`${flag}: need of`, before.needs, after.needs, { demands: true });
  yield* compareMembers(`${flag}: exclusion of`, before.excludes, after.excludes, { demands: true });
}

export function* comparePositionals(
  olds: readonly PositionalEntry[] = [],
  news: readonly PositionalEntry[] = [],
  detailed = false,
): Generator<Finding> {
  for (let index = 0; index < Math.max(olds.length, news.length); index++) {
    const [before, after] = [olds[index], news[index]];
    const positional = `positional <${(after ?? before)?.name}>`;
    if (!before || !after) {
      yield* comparePresence(positional, after);
      continue;
    }
    if (before.name !== after.name) {
      const hasMoved = olds.some(({ name }) => name === after.name);
      yield hasMoved ? ["breaking", `${positional} moved`] : ["cosmetic", `${positional} was <${before.name}>`];
    }
    yield* compareRequirement(positional, before, after);
    const [single, many] = [`${positional} now takes one value`, `${positional} now takes many values`];
    yield* compareDemand(!before.variadic, !after.variadic, single, many);
    if (!detailed) continue;

    if (before.type !== after.type)
      yield ["breaking", `${positional} changed type from ${before.type} to ${after.type}`];
    yield* compareChoices(positional, before, after);
    yield* compareProse(`${positional}: description`, before.description, after.description);
  }
}

type Input = FlagEntry | PositionalEntry;

function* comparePresence(subject: string, added: Input | undefined): Generator<Finding> {
  if (!added) yield ["breaking", `${subject} was removed`];
  else yield added.required ? ["breaking", `required ${subject} was added`] : ["additive", `${subject} was added`];
}

function compareRequirement(subject: string, before: Input, after: Input): Generator<Finding> {
  return compareDemand(before.required, after.required, `${subject} is now required`, `${subject} is now optional`);
}

function compareChoices(subject: string, { choices: before }: Input, { choices: after }: Input): Generator<Finding> {
  return before && after
    ? compareMembers(`${subject}: choice`, before, after)
    : compareDemand(before, after, `${subject} now takes only ${after?.join(", ")}`, `${subject} now takes any value`);
}

function typeOf({ type, multiple }: FlagEntry): string {
  return multiple && !/(Slice|Array)$/.test(type) ? `a list of ${type}` : type;
}

function defaultOf({ default: value }: FlagEntry): string {
  const text = Array.isArray(value) ? `[${value.join(",")}]` : String(value ?? "");
  return text === "" || text === "[]" ? "none" : JSON.stringify(text);
}
