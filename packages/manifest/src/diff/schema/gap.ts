import { isDeepStrictEqual } from "node:util";
import { isObject } from "../../json-object.js";
import { alternativesOf, includesType, type Keywords, listIn, resolve } from "./alternatives.js";
import { LIMIT_KEYWORDS, unmetLimit } from "./limits.js";

/** A caller reads a `result`, so it may only get narrower, and writes an `input`, so it may only get wider. */
export type Direction = "result" | "input";

/** A place where a schema's change can break a caller. */
export interface Gap {
  path: string;
  problem: string;
}

/** Keywords that can only refuse values, so that dropping one from the wider schema is safe. */
const DEMANDS = new Set([
  ...["pattern", "format", "contentEncoding", "contentMediaType", "propertyNames", "dependentRequired"],
  ...["not", "allOf", "anyOf", "oneOf", "dependentSchemas"],
]);

const UNDERSTOOD = new Set([
  ...LIMIT_KEYWORDS,
  ...["type", "const", "properties", "required", "additionalProperties", "items", "prefixItems", "additionalItems"],
]);

/** Two schemas under comparison. Every value of the narrow one must be a value of the wide one. */
interface Comparison {
  direction: Direction;
  roots: { wide: unknown; narrow: unknown };
  /** The pairs met so far. One without a gap is proven, or is being proven further up, which ends a recursive schema. */
  verdicts: Map<unknown, Map<unknown, Gap | undefined>>;
  /** The pairs without a gap, oldest first. Those that were met under a pair that failed may have leant on it. */
  trusted: [wide: unknown, narrow: unknown][];
}

/** The first way in which a schema's change can break a caller. What cannot be shown to be safe is such a way. */
export function findGap(before: unknown, after: unknown, direction: Direction): Gap | undefined {
  const roots = direction === "result" ? { wide: before, narrow: after } : { wide: after, narrow: before };
  return gapBetween(roots.wide, roots.narrow, { direction, roots, verdicts: new Map(), trusted: [] });
}

function gapBetween(wide: unknown, narrow: unknown, comparison: Comparison): Gap | undefined {
  const { roots, verdicts, trusted } = comparison;
  const known = verdicts.get(wide) ?? new Map<unknown, Gap | undefined>();
  if (known.has(narrow)) return known.get(narrow);
  verdicts.set(wide, known.set(narrow, undefined));
  const mark = trusted.push([wide, narrow]);

  const wides = alternativesOf(wide, roots.wide);
  const gap = first(alternativesOf(narrow, roots.narrow), (one) => gapInUnion(wides, one, comparison));
  if (gap) {
    for (const [a, b] of trusted.splice(mark - 1)) verdicts.get(a)?.delete(b);
    known.set(narrow, gap);
  }
  return gap;
}

function gapInUnion(wides: readonly Keywords[], narrow: Keywords, comparison: Comparison): Gap | undefined {
  const alike = wides.filter((wide) => includesType(wide.type, narrow.type));
  let nearest: Gap | undefined;
  for (const wide of alike) {
    if ("const" in wide && !isDeepStrictEqual(wide.const, narrow.const)) continue;
    const gap = gapInCase(wide, narrow, comparison);
    if (!gap) return undefined;
    // A case that has only some other tag is not the one that changed.
    if (!nearest || gap.path.length > nearest.path.length) nearest = gap;
  }
  const isOneValue = "const" in narrow && (alike.length > 0 || narrow.const === null);
  const value = isOneValue ? JSON.stringify(narrow.const) : narrow.type ? `any ${narrow.type}` : "anything";
  return nearest ?? here(comparison, `may now be ${value}`, `can no longer be ${value}`);
}

function gapInCase(wide: Keywords, narrow: Keywords, comparison: Comparison): Gap | undefined {
  if (Object.keys(wide).length === 0) return undefined;
  const mayBe = (type: string) => narrow.type === undefined || narrow.type === type;
  const limit = unmetLimit(wide, narrow);
  if (limit) return here(comparison, `has a looser ${limit}`, `has a stricter ${limit}`);
  return (
    (mayBe("object") ? gapInFields(wide, narrow, comparison) : undefined) ??
    (mayBe("array") ? gapInItems(wide, narrow, comparison) : undefined) ??
    first(Object.keys({ ...wide, ...narrow }), (key) => {
      if (UNDERSTOOD.has(key) || (DEMANDS.has(key) && !Object.hasOwn(wide, key))) return undefined;
      const isSame = areSame({ [key]: wide[key] }, { [key]: narrow[key] }, comparison);
      return isSame ? undefined : { path: "", problem: `changed its "${key}"` };
    })
  );
}

function gapInFields(wide: Keywords, narrow: Keywords, comparison: Comparison): Gap | undefined {
  const fieldsOf = ({ properties }: Keywords) => new Map(Object.entries(isObject(properties) ? properties : {}));
  const [wides, narrows] = [fieldsOf(wide), fieldsOf(narrow)];
  const isResult = comparison.direction === "result";
  const [olds, news, older] = isResult ? [wides, narrows, wide] : [narrows, wides, narrow];

  const inField = (name: string): Gap | undefined => {
    if (olds.has(name) && !news.has(name)) return { path: "", problem: "was removed" };
    // No caller knows of a new field, unless the old schema spoke for all fields.
    if (!olds.has(name) && isOpenOrClosed(older.additionalProperties)) return undefined;
    const [allowed, given] = [wides.get(name), narrows.get(name)];
    return gapBetween(allowed ?? wide.additionalProperties, given ?? narrow.additionalProperties, comparison);
  };
  const unmet = listIn(wide.required).find((name) => !listIn(narrow.required).includes(name));
  return (
    first(new Set([...olds.keys(), ...news.keys()]), (name) => under(`.${name}`, inField(name))) ??
    (unmet === undefined ? undefined : under(`.${unmet}`, here(comparison, "may now be absent", "is now required"))) ??
    under(".*", gapBetween(wide.additionalProperties, narrow.additionalProperties, comparison))
  );
}

const isOpenOrClosed = (schema: unknown) => !isObject(schema) || Object.keys(schema).length === 0;

function gapInItems(wide: Keywords, narrow: Keywords, comparison: Comparison): Gap | undefined {
  // Before draft 2020-12, a tuple was a list under `items`.
  const tupleOf = ({ items, prefixItems, additionalItems }: Keywords) =>
    Array.isArray(items) ? { head: items, rest: additionalItems } : { head: listIn(prefixItems), rest: items };
  const [allowed, given] = [tupleOf(wide), tupleOf(narrow)];
  const [older, newer] = comparison.direction === "result" ? [allowed, given] : [given, allowed];
  if (newer.head.length < older.head.length) return { path: `[${newer.head.length}]`, problem: "was removed" };

  const reach = typeof narrow.maxItems === "number" ? narrow.maxItems : Infinity;
  const places = Array.from({ length: Math.min(newer.head.length + 1, reach) }, (_, index) => index);
  return first(places, (index) => {
    const gap = gapBetween(allowed.head[index] ?? allowed.rest, given.head[index] ?? given.rest, comparison);
    return under(index < newer.head.length ? `[${index}]` : "[]", gap);
  });
}

/** Equality for what is not understood. A reference is equal only if what it names is too. */
function areSame(wide: unknown, narrow: unknown, comparison: Comparison, met = new Set<unknown>()): boolean {
  if (typeof wide !== "object" || typeof narrow !== "object" || !wide || !narrow) return wide === narrow;
  const { roots } = comparison;
  const [ours, theirs] = [new Map(Object.entries(wide)), new Map(Object.entries(narrow))];
  if (Array.isArray(wide) !== Array.isArray(narrow) || ours.size !== theirs.size) return false;
  return [...ours].every(([key, value]) => {
    if (!theirs.has(key) || !areSame(value, theirs.get(key), comparison, met)) return false;
    if (!/^\$(ref|dynamicRef|recursiveRef)$/.test(key) || typeof value !== "string" || met.has(value)) return true;
    // A reference that is no pointer may name any part of the document.
    const named = (root: unknown) => (key === "$ref" ? resolve(value, root) : undefined) ?? root;
    return areSame(named(roots.wide), named(roots.narrow), comparison, met.add(value));
  });
}

function here({ direction }: Comparison, ofResult: string, ofInput: string): Gap {
  return { path: "", problem: direction === "result" ? ofResult : ofInput };
}

function under(step: string, gap: Gap | undefined): Gap | undefined {
  return gap && { ...gap, path: step + gap.path };
}

function first<T>(items: Iterable<T>, find: (item: T) => Gap | undefined): Gap | undefined {
  for (const item of items) {
    const gap = find(item);
    if (gap) return gap;
  }
  return undefined;
}
