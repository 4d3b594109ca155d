import { isDeepStrictEqual } from "node:util";

/** `breaking` can stop a working script, `additive` gives callers something new, `cosmetic` changes only prose. */
export type ChangeKind = "breaking" | "additive" | "cosmetic";

export type Finding = [kind: ChangeKind, message: string];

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

export function* compareProse(noun: string, before: unknown, after: unknown): Generator<Finding> {
  const present = (value: unknown) =>
    value === "" || (Array.isArray(value) && value.length === 0) ? undefined : value;
  if (!isDeepStrictEqual(present(before), present(after))) yield ["cosmetic", `${noun} changed`];
}

export const listOf = (item: string | undefined) => (item ? [item] : []);
