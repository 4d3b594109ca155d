import type { FlagEntry, PositionalEntry } from "@rungrad/manifest";
import { choicesOf, dashed, deprecationOf, namesOf } from "../document/input.js";
import { paragraphs } from "../document/tree.js";

/** How oclif marks a command or a flag as deprecated. */
export type Deprecation = boolean | { message?: string; to?: string };

export interface Arg {
  name?: string;
  description?: string;
  required?: boolean;
  hidden?: boolean;
  multiple?: boolean;
  default?: unknown;
  noCacheDefault?: boolean;
  options?: readonly unknown[];
}

export interface Flag extends Arg {
  type?: string;
  summary?: string;
  char?: string;
  aliases?: readonly string[];
  charAliases?: readonly string[];
  allowNo?: boolean;
  delimiter?: string;
  env?: string;
  exclusive?: readonly string[];
  dependsOn?: readonly string[];
  helpGroup?: string;
  hasDynamicHelp?: boolean;
  deprecated?: Deprecation;
}

export function adviceOf(mark: Deprecation | undefined): string | undefined {
  if (!mark) return undefined;
  if (typeof mark !== "object") return deprecationOf(mark);
  return deprecationOf(mark.message ?? (mark.to ? `Use ${mark.to}.` : true));
}

/** Up to oclif 1 the positionals are a list, and since then a table. */
export function positionalsOf(args: readonly Arg[] | Record<string, Arg> = []): PositionalEntry[] {
  return Object.entries(args)
    .filter(([, arg]) => !arg.hidden)
    .map(([key, arg]) => ({ name: arg.name ?? key, type: "string", variadic: arg.multiple, ...valueFieldsOf(arg) }));
}

export function flagsOf(flags: Record<string, Flag> = {}): FlagEntry[] {
  const long = (name: string) => `--${name}`;
  return Object.entries(flags)
    .filter(([, flag]) => !flag.hidden)
    .map(([name, flag]) => ({
      ...namesOf([long(name), ...shortsOf(flag), ...(flag.aliases ?? []).map(dashed)]),
      type: flag.type === "boolean" ? "boolean" : "string",
      ...valueFieldsOf(flag),
      negatable: flag.allowNo,
      multiple: flag.multiple,
      variadic: flag.multiple,
      separator: flag.delimiter,
      env: flag.env,
      excludes: flag.exclusive?.filter((other) => other !== name).map(long),
      needs: flag.dependsOn?.map(long),
      group: flag.helpGroup,
      deprecated: adviceOf(flag.deprecated),
    }));
}

function shortsOf({ char, charAliases = [] }: Flag): string[] {
  return [char ?? [], charAliases].flat().map((letter) => `-${letter}`);
}

function valueFieldsOf(input: Flag) {
  return {
    required: input.required,
    description: paragraphs(input.summary, input.description),
    // `noCacheDefault` is how an author says that a default is secret, or belongs to one machine.
    default: input.noCacheDefault || input.hasDynamicHelp ? undefined : input.default,
    choices: choicesOf(input.options),
  };
}
