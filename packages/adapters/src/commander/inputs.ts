import type { FlagEntry, PositionalEntry } from "@rungrad/manifest";
import { choicesOf, defaultOf, namesOf } from "../document/input.js";
import type { Argument, Command, Option } from "./internals.js";

const TYPES = new Map<unknown, string>([
  [Number.parseInt, "integer"],
  [Number.parseFloat, "number"],
  [Number, "number"],
]);

export function positionalsOf({ registeredArguments, _args, _argsDescription }: Command): PositionalEntry[] {
  return (registeredArguments ?? _args).map((argument: Argument) => {
    const name = typeof argument.name === "string" ? argument.name : argument.name();
    const description = argument.description || _argsDescription?.[name];
    return {
      name,
      type: TYPES.get(argument.parseArg) ?? "string",
      required: argument.required,
      variadic: argument.variadic,
      choices: choicesOf(argument.argChoices),
      ...defaultOf(argument.defaultValue, argument.defaultValueDescription, description),
    };
  });
}

/** `--color` and `--no-color` are two options and one flag. A lone `--no-color` keeps that name, as no other works. */
export function flagsOf(options: readonly Option[]): FlagEntry[] {
  const named = options.filter((option) => spellingsOf(option).length > 0);
  const flags = named.map((option) => flagOf(option, named));
  const byName = new Map(flags.map((flag) => [flag.name, flag]));
  return flags.filter((negation) => {
    const flag = negation.name.startsWith("--no-") && byName.get(`--${negation.name.slice(5)}`);
    if (!flag || negation.short || negation.env) return true;
    flag.negatable = true;
    if (negation.description)
      flag.description = `${flag.description} (${negation.name}: ${negation.description})`.trim();
    return false;
  });
}

function flagOf(option: Option, siblings: readonly Option[]): FlagEntry {
  const names = namesOf(spellingsOf(option));
  const takesValue = Boolean(option.required || option.optional);
  // The default of `--no-color` is that of the colour, and would read as its opposite.
  const value = names.name.startsWith("--no-") && !takesValue ? undefined : option.defaultValue;
  const excluded = siblings.filter((other) => option.conflictsWith?.includes(other.attributeName?.() ?? ""));
  return {
    ...names,
    type: takesValue ? (TYPES.get(option.parseArg) ?? "string") : "boolean",
    required: option.mandatory && !option.defaultValueDescription,
    ...defaultOf(value, option.defaultValueDescription, String(option.description ?? "")),
    implicit: option.optional ? implicitOf(option) : undefined,
    multiple: option.variadic,
    variadic: option.variadic,
    choices: choicesOf(option.argChoices),
    env: option.envVar,
    excludes: excluded.map((other) => namesOf(spellingsOf(other)).name),
    group: option.helpGroupHeading?.replace(/:$/, ""),
  };
}

function implicitOf({ presetArg }: Option): unknown {
  return choicesOf([presetArg])?.[0] ?? true;
}

/** The long name comes first, since `--ws, --workspace` has its second long name in the place of a short one. */
function spellingsOf({ long, short, flags }: Option): string[] {
  const spellings = long || short ? [long, short] : flags.split(/[ ,|]+/);
  return spellings.filter((spelling): spelling is string => /^--?[^-]/.test(spelling ?? ""));
}
