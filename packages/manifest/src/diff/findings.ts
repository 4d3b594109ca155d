import { isDeepStrictEqual } from "node:util";
import { type Direction, findGap } from "./schema/gap.js";

/** `breaking` can stop a caller in a shell or over MCP, `additive` gives callers something new, `cosmetic` changes only prose. */
export type ChangeKind = "breaking" | "additive" | "cosmetic";

export type Finding = [kind: ChangeKind, message: string];

/** The findings on one command. The tool itself has the empty name. */
export type Findings = [command: string, findings: Iterable<Finding>];

type Item = string | number | boolean;

/** Losing a member breaks callers and gaining one does not, unless the members are `demands` on the caller. */
export function* compareMembers(
  noun: string,
  before: readonly Item[] = [],
  after: readonly Item[] = [],
  { demands = false } = {},
): Generator<Finding> {
  const [had, has] = [new Set(before), new Set(after)];
  for (const item of had) if (!has.has(item)) yield [demands ? "additive" : "breaking", `${noun} ${item} was removed`];
  for (const item of has) if (!had.has(item)) yield [demands ? "breaking" : "additive", `${noun} ${item} was added`];
}

/** Compares a property that callers lose by if it appears, and gain by if it goes. */
export function* compareDemand(before: unknown, after: unknown, made: string, dropped: string): Generator<Finding> {
  if (!before && after) yield ["breaking", made];
  if (before && !after) yield ["additive", dropped];
}

/** Compares a property that callers gain by if it appears, and lose by if it goes. */
export function compareOffer(before: unknown, after: unknown, made: string, dropped: string): Generator<Finding> {
  return compareDemand(!before, !after, dropped, made);
}

/** Compares a property that gives a working call another meaning, whichever way it changes. */
export function* compareMeaning(noun: string, before: unknown, after: unknown): Generator<Finding> {
  if (isDeepStrictEqual(before, after)) return;
  const text = (value: unknown) => (value === undefined ? "none" : JSON.stringify(value));
  yield ["breaking", `${noun} changed from ${text(before)} to ${text(after)}`];
}

/** Compares two tables. A key that goes breaks callers, and a new one does not. */
export function* compareEntries<Value>(
  noun: string,
  before: Readonly<Record<string, Value>> = {},
  after: Readonly<Record<string, Value>> = {},
  compare: (noun: string, before: Value, after: Value) => Iterable<Finding>,
): Generator<Finding> {
  yield* compareMembers(noun, Object.keys(before), Object.keys(after));
  for (const [key, value] of Object.entries(before)) {
    if (Object.hasOwn(after, key)) yield* compare(`${noun} ${key}`, value, after[key] as Value);
  }
}

/** A deprecation warns and breaks nothing, and semver asks for a minor release for it. */
export function* compareDeprecation(subject: string, before?: string, after?: string): Generator<Finding> {
  if (before === undefined && after !== undefined) yield ["additive", `${subject} is now deprecated`];
  else yield* compareProse(`${subject} has a deprecation that`, before, after);
}

/** Compares two JSON Schemas by the values that they allow. */
export function* compareSchema(
  noun: string,
  before: unknown,
  after: unknown,
  direction: Direction,
): Generator<Finding> {
  if (isDeepStrictEqual(before, after)) return;
  const gap = findGap(before, after, direction);
  if (gap) yield ["breaking", `${noun}${gap.path} ${gap.problem}`];
  else if (!findGap(after, before, direction)) yield ["cosmetic", `${noun} has a reworded schema`];
  else yield ["additive", `${noun} has a schema that ${direction === "result" ? "promises" : "accepts"} more`];
}

export function* compareProse(noun: string, before: unknown, after: unknown): Generator<Finding> {
  const present = (value: unknown) =>
    value === "" || (Array.isArray(value) && value.length === 0) ? undefined : value;
  if (!isDeepStrictEqual(present(before), present(after))) yield ["cosmetic", `${noun} changed`];
}

export const listOf = (item: string | undefined) => (item ? [item] : []);

export const byName = <T extends { name: string }>(items: readonly T[]) =>
  new Map(items.map((item) => [item.name, item]));

export const namesIn = (a: Map<string, unknown>, b: Map<string, unknown>) => new Set([...a.keys(), ...b.keys()]);

/** What both sides of a comparison can tell. */
export interface Scope {
  /** Both come from `describe`, and so hold what a manifest cannot. */
  detailed: boolean;
  /** The command is an MCP tool on both sides, so that names are input keys. */
  overMcp: boolean;
}
