// Turns the entries of a manifest or a `describe` document back into declarations, from which a server makes its inputs.
import type { Flag, Positional } from "@rungrad/core";
import { kindOf } from "@rungrad/core/host";
import type { FlagEntry, PositionalEntry, Surface } from "@rungrad/manifest";

/** A target's flag, and how to write it. */
export interface TargetFlag extends Flag {
  /** With its dashes. */
  spelling: string;
  /** pflag reads each of its values as a line of CSV. */
  isCsv: boolean;
}

type Source = Surface["source"];

const KINDS = ["string", "boolean", "integer", "number", "map", "json"] as const;

/** Flags by name, without the dashes. */
export function declaredFlags(entries: readonly FlagEntry[], source: Source): Map<string, TargetFlag> {
  // A name with `=` or a space in it could not be told from a value.
  const usable = entries.filter(({ name }) => /^--?[^\s=-][^\s=]*$/.test(name));
  return new Map(usable.map((entry) => [entry.name.replace(/^--?/, ""), declaredFlag(entry, source)]));
}

function declaredFlag(entry: FlagEntry, source: Source): TargetFlag {
  const { required, multiple, negatable, separator, env, config, secret, mcp, deprecated } = entry;
  const value = declaredValue(entry);
  return {
    ...value,
    required,
    multiple,
    negatable,
    separator,
    env,
    config,
    secret,
    mcp,
    deprecated,
    default: source === "manifest" ? defaultFromText(value, entry) : entry.default,
    spelling: entry.name,
    isCsv: source === "manifest" && (entry.type === "stringSlice" || entry.type === "map"),
  };
}

/** Positionals with names that differ, and that every client takes as a key. A manifest's `use` line is only prose. */
export function declaredPositionals(entries: readonly PositionalEntry[]): Positional[] {
  const taken = new Set<string>();
  return entries.map((entry) => {
    const stem = entry.name.replace(/[^\w.-]+/g, "-").slice(0, 56) || "value";
    let name = stem;
    for (let number = 2; taken.has(name); number++) name = `${stem}-${number}`;
    taken.add(name);
    const { type, ...value } = declaredValue(entry);
    const kind = type === "integer" || type === "number" ? type : "string";
    return { ...value, name, type: kind, required: entry.required === true, variadic: entry.variadic };
  });
}

function declaredValue({ type, description, choices, schema }: FlagEntry | PositionalEntry): Flag {
  return {
    type: KINDS.find((kind) => kind === type) ?? kindOfPflag(type),
    description: description || undefined,
    choices: choices as Flag["choices"],
    // Here a schema is only ever listed, and a listing takes JSON Schema as it is.
    schema: schema as Flag["schema"],
    // The target knows its own range.
    bigint: true,
  };
}

/** Such types as `duration` and `ipSlice` are text to a caller. */
function kindOfPflag(type: string): Flag["type"] {
  if (/^(u?int\d*(Slice)?|count)$/.test(type)) return "integer";
  return /^float\d*(Slice)?$/.test(type) ? "number" : "string";
}

/** A manifest gives every default as text. That of a list or a map is kept only where it is plain to read. */
function defaultFromText(flag: Flag, { default: text, multiple }: FlagEntry): unknown {
  if (typeof text !== "string" || flag.type === "map" || (multiple && !/^\[[^"]*\]$/.test(text))) return undefined;
  const values = (multiple ? text.slice(1, -1).split(",") : [text]).map(kindOf(flag).fromText);
  if (values.includes(undefined)) return undefined;
  return multiple ? values : values[0];
}
