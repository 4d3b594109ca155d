import type { CommandEntry, PositionalEntry } from "../schema/description.js";
import { compareMeaning, compareMembers, compareOffer, type Finding, type Scope } from "./findings.js";
import { compareRequirement, compareValues, presenceOf } from "./input.js";

export function* comparePositionals(older: CommandEntry, newer: CommandEntry, scope: Scope): Generator<Finding> {
  const [olds, news] = [older.args ?? [], newer.args ?? []];
  for (let index = 0; index < Math.max(olds.length, news.length); index++) {
    const [before, after] = [olds[index], news[index]];
    const subject = `positional <${(after ?? before)?.name}>`;
    if (!before && older.passThrough) yield ["breaking", `${subject} takes a word that was passed through`];
    else if (!before || !after) yield presenceOf(subject, after);
    if (!before || !after) continue;

    if (before.name !== after.name) {
      const hasMoved = olds.some(({ name }) => name === after.name);
      yield* hasMoved ? [["breaking", `${subject} moved`] as Finding] : compareName(subject, before, after, scope);
    }
    yield* compareRequirement(subject, before, after);
    const [many, single] = [`${subject} now takes many values`, `${subject} now takes one value`];
    // Over MCP the value becomes a list.
    if (!before.variadic && after.variadic && (scope.overMcp || older.passThrough)) yield ["breaking", many];
    else yield* compareOffer(before.variadic, after.variadic, many, single);
    if (!scope.detailed) continue;

    yield* compareMeaning(`${subject}: type`, before.type, after.type);
    // A positional that had to be given never fell back on a default.
    if (!before.required && !after.required)
      yield* compareMeaning(`${subject}: default`, before.default, after.default);
    yield* compareValues(subject, before, after);
  }
}

function compareName(
  subject: string,
  before: PositionalEntry,
  after: PositionalEntry,
  scope: Scope,
): Iterable<Finding> {
  const renamed = `${subject} was <${before.name}>`;
  if (scope.overMcp) return [["breaking", `${renamed}, which is its key over MCP`]];
  // In a `use` line, `bash|zsh` or `key=value` is the form of the value, and no mere name.
  const isForm = !scope.detailed && [before, after].some(({ name }) => /[^\p{L}\d_ -]/u.test(name));
  const forms = ({ name }: PositionalEntry) => name.split(/[|{},()]/).flatMap((form) => form.trim() || []);
  const changes = isForm ? [...compareMembers(`${subject}: form`, forms(before), forms(after))] : [];
  return changes.length > 0 ? changes : [["cosmetic", renamed]];
}
