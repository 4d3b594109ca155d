import type { FlagEntry } from "../schema/description.js";
import { spellingsOf } from "../spellings.js";
import {
  byName,
  compareDemand,
  compareDeprecation,
  compareMeaning,
  compareMembers,
  compareOffer,
  compareProse,
  type Finding,
  listOf,
  namesIn,
  type Scope,
} from "./findings.js";
import { compareRequirement, compareValues, presenceOf } from "./input.js";

/** A flag, with what its place says about it. */
export interface PlacedFlag extends FlagEntry {
  isMcpInput: boolean;
  /** It is another spelling of some flag, so nothing but its name is known. */
  isDerived: boolean;
}

/** The flags by name. To be compared with a manifest, each spelling must be a flag of its own. */
export function flagTable(flags: readonly FlagEntry[], place: "global" | "own", { detailed }: Pick<Scope, "detailed">) {
  return byName(
    flags.flatMap((flag): PlacedFlag[] => {
      const isMcpInput = !flag.secret && (flag.mcp ?? place === "own");
      return (detailed ? [flag] : spellingsOf(flag)).map((one) => ({ ...one, isMcpInput, isDerived: one !== flag }));
    }),
  );
}

type Table = ReturnType<typeof flagTable>;

/** A flag that moves between a command and the `globals` is still there for the command's callers. */
export function* compareFlags(olds: Table, news: Table, scope: Scope, globals?: [Table, Table]): Generator<Finding> {
  const renamed = new Map<string, PlacedFlag>();
  for (const flag of news.values()) {
    const otherNames = [...(flag.aliases ?? []), ...listOf(flag.short)];
    const formerName = olds.has(flag.name) ? undefined : otherNames.find((name) => olds.has(name));
    if (formerName && !news.has(formerName)) renamed.set(formerName, flag);
  }
  const successors = new Set([...renamed.values()].map(({ name }) => name));
  const negations = new Set(
    [...news.values()].flatMap(({ name, negatable }) => (negatable ? `--no-${name.slice(2)}` : [])),
  );

  for (const name of namesIn(olds, news)) {
    // A lone `--no-NAME` lives on in a new `--NAME` that can be negated.
    if (successors.has(name) || (negations.has(name) && !news.has(name))) continue;
    const before = olds.get(name) ?? globals?.[0].get(name);
    const after = news.get(name) ?? renamed.get(name) ?? globals?.[1].get(name);
    if (!before || !after) yield presenceOf(`flag ${name}`, after);
    else if (!before.isDerived && !after.isDerived) yield* compareFlag(before, after, scope);
  }
}

function* compareFlag(before: PlacedFlag, after: PlacedFlag, scope: Scope): Generator<Finding> {
  const flag = `flag ${before.name}`;
  yield* compareRequirement(flag, before, after);
  // A flag that had only a short name keeps it as its shorthand.
  const formerShort = before.short ?? (before.name === after.short ? before.name : undefined);
  yield* compareMembers(`${flag}: shorthand`, listOf(formerShort), listOf(after.short));
  if (!scope.detailed) {
    const [had, has] = [manifestTypesOf(before), manifestTypesOf(after)];
    if (!had.some((type) => has.includes(type))) yield* compareMeaning(`${flag}: type`, had[0], has[0]);
    yield* compareMeaning(`${flag}: default`, manifestDefaultOf(before), manifestDefaultOf(after));
    return yield* compareProse(`${flag}: description`, before.description, after.description);
  }

  yield* compareMeaning(`${flag}: type`, typeOf(before), typeOf(after));
  yield* compareMeaning(`${flag}: default`, defaultOf(before), defaultOf(after));
  yield* compareValues(flag, before, after);
  yield* compareSpellings(flag, before, after);
  yield* compareMembers(`${flag}: variable`, listOf(before.env), listOf(after.env));
  yield* compareMembers(`${flag}: config key`, listOf(before.config), listOf(after.config));
  yield* compareMembers(`${flag}: need of`, before.needs, after.needs, { demands: true });
  yield* compareMembers(`${flag}: exclusion of`, before.excludes, after.excludes, { demands: true });
  yield* compareExposure(flag, before, after, scope);
  yield* compareDeprecation(flag, before.deprecated, after.deprecated);
  yield* compareProse(`${flag}: heading`, before.group, after.group);
}

/** Compares the ways in which a flag and its values can be typed. */
function* compareSpellings(flag: string, before: FlagEntry, after: FlagEntry): Generator<Finding> {
  const names = (one: FlagEntry) => spellingsOf(one).flatMap(({ name }) => (name === after.short ? [] : name));
  yield* compareMembers(`${flag}: spelling`, names(before), names(after));
  yield* compareMeaning(`${flag}: separator`, before.separator, after.separator);
  // A flag that starts to take the words after it takes them from the positionals.
  yield* compareMeaning(`${flag}: variadic`, before.variadic === true, after.variadic === true);
  if (before.implicit === undefined && after.implicit !== undefined) yield ["additive", `${flag} can now stand alone`];
  else yield* compareMeaning(`${flag}: implicit value`, before.implicit, after.implicit);
}

function* compareExposure(flag: string, before: PlacedFlag, after: PlacedFlag, scope: Scope): Generator<Finding> {
  if (Boolean(before.secret) !== Boolean(after.secret)) {
    const hidden = `${flag} is now secret, so it is redacted and is no MCP input`;
    yield* compareDemand(before.secret, after.secret, hidden, `${flag} is no longer secret`);
  } else if (!scope.overMcp || before.isMcpInput === after.isMcpInput) {
    yield* compareProse(`${flag}: MCP setting`, before.mcp, after.mcp);
  } else {
    const [gained, lost] = [`${flag} is now an MCP input`, `${flag} is no longer an MCP input`];
    yield* compareOffer(before.isMcpInput, after.isMcpInput, gained, lost);
  }
  if (scope.overMcp && before.isMcpInput && before.name !== after.name) {
    yield ["breaking", `${flag} has the key ${after.name.slice(2)} over MCP now`];
  }
}

function typeOf({ type, multiple }: FlagEntry): string {
  return multiple && type !== "map" && !/(Slice|Array)$/.test(type) ? `a list of ${type}` : type;
}

function defaultOf({ default: value, type, multiple, negatable }: FlagEntry): unknown {
  const isEmptyList = multiple && Array.isArray(value) && value.length === 0;
  return isEmptyList || (type === "boolean" && value === false && !negatable) ? undefined : value;
}

/** The types that a manifest can give this flag, as a surface names them. */
function manifestTypesOf(flag: FlagEntry): string[] {
  const type = typeOf({ ...flag, type: flag.type === "json" ? "string" : flag.type });
  if (flag.separator === undefined) return [type];
  return flag.type === "string" ? ["stringSlice"] : ["stringSlice", type];
}

/** A default as pflag writes it: a list or a map is one line of CSV in brackets. */
function manifestDefaultOf(flag: FlagEntry): string | undefined {
  const value = defaultOf({ ...flag, negatable: false });
  if (value === undefined || value === "") return undefined;
  if (typeof value !== "object") return String(value);
  if (flag.type === "json" || value === null) return JSON.stringify(value);
  const cells = Array.isArray(value) ? value.map(String) : Object.entries(value).map((pair) => pair.join("="));
  const quoted = cells.map((cell) => (/[",\r\n]|^\s/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell));
  return cells.length > 0 ? `[${quoted.join(",")}]` : undefined;
}
