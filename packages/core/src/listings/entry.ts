import type { CommandEntry, FlagEntry, PositionalEntry } from "@rungrad/manifest";
import { isRunnable } from "../model/command.js";
import { effectsOf, localFlags } from "../model/effects.js";
import { type Flag, type Positional, relatedName } from "../model/input.js";
import { jsonSchemaOf } from "../model/json-schema.js";
import { commandsOver, examplesOf, isMcpTool, outputModesOf, type Place } from "../model/route.js";
import { usageLine } from "../model/usage-line.js";

/** The fields of a flag that no listing shows. The compiler asks for an entry for every other one. */
type Unlisted = "hidden" | "complete" | "bigint" | "unless";

/** All that is said about a command, but for its result schema. Help, `describe` and the manifest all start here. */
export function commandEntry(place: Place): CommandEntry {
  const { command } = place;
  const runnable = isRunnable(command);
  const effects = effectsOf(command);
  return {
    name: place.path.join(" "),
    summary: command.summary,
    description: command.description,
    usage: usageLine(place),
    aliases: listed(command.aliases),
    keywords: listed(command.keywords),
    group: runnable ? undefined : true,
    heading: command.group,
    deprecated: commandsOver(place).findLast(({ deprecated }) => deprecated)?.deprecated,
    args: listed(command.args?.map(positionalEntry)),
    flags: flagEntries(localFlags(command)),
    stdin: command.stdin || undefined,
    passThrough: command.passThrough || undefined,
    examples: examplesOf(place),
    related: listed(command.related),
    epilogue: command.epilogue,
    outputModes: runnable ? outputModesOf(place) : undefined,
    output: command.output,
    endless: command.endless || undefined,
    mcp: runnable && !isMcpTool(place) ? false : undefined,
    ...Object.fromEntries(Object.entries(effects).filter(([, holds]) => holds)),
    // A reader takes a missing `mutates` for effects that are not known.
    mutates: runnable ? effects.mutates : undefined,
    errors: command.errors,
    exitCodes: command.exitCodes,
    extensions: command.extensions,
  };
}

function flagEntries(flags: Iterable<readonly [name: string, flag: Flag]>): FlagEntry[] {
  return [...flags].filter(([, { hidden }]) => !hidden).map(([name, flag]) => flagEntry(name, flag));
}

function flagEntry(name: string, flag: Flag): FlagEntry {
  const dashed = (names?: readonly string[]) => listed(names?.map((other) => `--${relatedName(other)}`));
  const fields = {
    short: flag.short && `-${flag.short}`,
    type: flag.type,
    required: flag.required === true,
    default: flag.default,
    description: flag.description,
    aliases: dashed(flag.aliases),
    implicit: flag.implicit,
    negatable: flag.negatable || undefined,
    multiple: flag.multiple || undefined,
    variadic: flag.variadic || undefined,
    separator: flag.separator,
    fromFile: flag.fromFile || undefined,
    choices: listed(flag.choices),
    schema: inputSchemaOf(flag),
    env: flag.env,
    config: flag.config,
    secret: flag.secret || undefined,
    excludes: dashed(flag.excludes),
    needs: dashed(flag.needs),
    mcp: flag.mcp,
    group: flag.group,
    deprecated: flag.deprecated,
  } satisfies Record<Exclude<keyof Flag, Unlisted>, unknown>;
  return { name: `--${name}`, ...fields };
}

function positionalEntry(positional: Positional): PositionalEntry {
  return {
    name: positional.name,
    type: positional.type ?? "string",
    required: positional.required !== false,
    variadic: positional.variadic || undefined,
    description: positional.description,
    choices: listed(positional.choices),
    schema: inputSchemaOf(positional),
  } satisfies Record<Exclude<keyof Positional, Unlisted>, unknown>;
}

/** The JSON Schema of an input's own check, unless that says nothing. */
export function inputSchemaOf({ schema }: Flag | Positional): Record<string, unknown> | undefined {
  const { $schema, ...keywords } = schema ? jsonSchemaOf(schema, "input") : {};
  return Object.keys(keywords).length > 0 ? keywords : undefined;
}

/** The global flags as they are on one command, which may have `-h` for a flag of its own. */
export function globalEntries({ tree, command }: Place): FlagEntry[] {
  const ownShorts = Object.values<Flag>(command.flags ?? {}).map(({ short }) => `-${short}`);
  return flagEntries(tree.globalFlags).map((flag) =>
    flag.short && ownShorts.includes(flag.short) ? { ...flag, short: undefined } : flag,
  );
}

function listed<T>(items: readonly T[] | undefined): T[] | undefined {
  return items?.length ? [...items] : undefined;
}
