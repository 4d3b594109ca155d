import type { FlagEntry, PositionalEntry } from "@rungrad/manifest";
import { choicesOf, dashed, defaultOf, deprecationOf, namesOf, variableNameOf } from "../document/input.js";
import { type Handler, internalsOf, type Options, type Parser } from "./internals.js";

/** yargs marks its own texts with this, to translate them later. */
const BUILT_IN = "__yargsString__:";

/** The inputs that a parser has now. */
export interface Inputs {
  args: PositionalEntry[];
  flags: FlagEntry[];
  /** The names of the flags that subcommands do not get. */
  local: Set<string>;
}

/** `handlers` lead from the root to this command. Their positionals are options to yargs, and no flags. */
export function inputsOf(parser: Parser, handlers: readonly Handler[]): Inputs {
  const options = parser.getOptions();
  const usage = internalsOf(parser).getUsageInstance();
  const groups = parser.getGroups();
  const keysOf = aliasTable(options);

  const positionalKeys = groups[usage.getPositionalGroupName?.() ?? ""] ?? [];
  const operandKeys = handlers.flatMap(({ demanded, optional }) =>
    [...demanded, ...optional].flatMap(({ cmd }) => cmd),
  );
  const notFlags = new Set(
    [...positionalKeys, ...operandKeys, ...(options.hiddenOptions ?? []), "_"].flatMap(keysOf).map(camelCased),
  );
  const shown = [
    ...[usage.getDescriptions(), options.demandedOptions ?? {}, options.default].flatMap(Object.keys),
    ...Object.values(groups).flat(),
  ];
  const flagKeys = [...new Set(shown.filter((key) => !notFlags.has(camelCased(key))).map(keysOf))];
  const nameOf = (key: string) => namesOf(keysOf(key).map(dashed)).name;

  const handler = handlers.at(-1);
  const operands = handler
    ? [...handler.demanded, ...handler.optional]
    : positionalKeys.map((key) => ({ cmd: [key], variadic: options.array.includes(key) }));
  return {
    args: operands.map((operand) => {
      const [name = ""] = operand.cmd;
      // A builder may name `<file-name>` in either case.
      const keys = [...operand.cmd, ...shown.filter((key) => camelCased(key) === camelCased(name))].flatMap(keysOf);
      const { type = "string", ...value } = valueFieldsOf(parser, keys);
      return { name, type, required: handler?.demanded.includes(operand), variadic: operand.variadic, ...value };
    }),
    flags: flagKeys.map((keys) => flagOf(parser, keys, nameOf)),
    local: new Set(options.local?.map(nameOf)),
  };
}

/** Gives the keys of the input that a key belongs to, always as the same list. Aliases work both ways, and chain. */
function aliasTable({ alias }: Options): (key: string) => string[] {
  const table = new Map<string, string[]>();
  const keysOf = (key: string) => table.get(key) ?? (table.set(key, [key]).get(key) as string[]);
  for (const [key, aliases = []] of Object.entries(alias)) {
    const joined = [...new Set([key, ...aliases].flatMap((one) => keysOf(String(one))))];
    for (const one of joined) table.set(one, joined);
  }
  return keysOf;
}

const camelCased = (key: string) => key.replace(/(?<=.)-(.)/g, (_, letter: string) => letter.toUpperCase());

/** What a table has under any of an input's keys. */
function lookUp<Value>(table: Record<string, Value> | undefined, keys: readonly string[]): Value | undefined {
  return keys
    .map((key) => (table && Object.hasOwn(table, key) ? table[key] : undefined))
    .find((value) => value !== undefined);
}

function valueFieldsOf(parser: Parser, keys: readonly string[]) {
  const options = parser.getOptions();
  const has = (list: readonly string[]) => keys.some((key) => list.includes(key));
  const value = lookUp(options.default, keys);
  const text = String(lookUp(internalsOf(parser).getUsageInstance().getDescriptions(), keys) || "");
  const declared = [
    has(options.number) && "number",
    (has(options.string) || has(options.normalize)) && "string",
    (has(options.boolean) || has(options.count)) && "boolean",
    has(options.array) && "string",
  ].find(Boolean);
  // With no type, yargs goes by the look of what is typed. A default shows what the author expects.
  const inferred = ["string", "number", "boolean"].find((type) => typeof value === type);
  const words = lookUp(options.defaultDescription, keys)?.replace(/^\((.*)\)$/, "$1");
  return {
    type: declared || inferred,
    choices: choicesOf(lookUp(options.choices, keys)),
    ...defaultOf(value, words, text.replace(BUILT_IN, "")),
  };
}

function flagOf(parser: Parser, keys: readonly string[], nameOf: (key: string) => string): FlagEntry {
  const options = parser.getOptions();
  const internals = internalsOf(parser);
  const validation = internals.getValidationInstance();
  const settings = internals.getParserConfiguration?.() ?? {};
  const has = (list: readonly string[] = []) => keys.some((key) => list.includes(key));
  const related = (table?: Record<string, unknown>) =>
    keys
      .flatMap((key) => lookUp(table, [key]) ?? [])
      .flatMap((other) => (typeof other === "string" && !other.startsWith("--no-") ? nameOf(other) : []));

  const names = namesOf(keys.map(dashed));
  const { type, ...value } = valueFieldsOf(parser, keys);
  const words = lookUp(options.narg, keys);
  const isRequired = has(Object.keys(options.demandedOptions ?? {})) && !lookUp(options.defaultDescription, keys);
  const canNegate = settings["boolean-negation"] !== false && (settings["negation-prefix"] ?? "no-") === "no-";
  const isBuiltIn = names.name === "--help" || names.name === "--version";
  return {
    ...names,
    type: type ?? "string",
    required: isRequired,
    ...value,
    implicit: type === undefined && words === undefined && !value.choices && !isRequired ? true : undefined,
    // Every flag has a `--no-` form. It is of use, and so is shown, where the flag is on unless it is given.
    negatable: canNegate && type === "boolean" && value.default === true && names.name.startsWith("--"),
    multiple: has(options.array) || has(options.count) || Number(words) > 1,
    variadic: Number(words) > 1 || (has(options.array) && words !== 1 && settings["greedy-arrays"] !== false),
    env: isBuiltIn ? undefined : variableOf(names.name, options.envPrefix),
    excludes: related(validation.getConflicting?.()),
    needs: related(validation.getImplied()),
    group: Object.entries(parser.getGroups())
      .find(([heading, members]) => heading !== "Options:" && has(members))?.[0]
      .replace(/:\s*$/, ""),
    deprecated: has(Object.keys(options.deprecatedOptions ?? {}))
      ? deprecationOf(lookUp(options.deprecatedOptions, keys) ?? true)
      : undefined,
  };
}

function variableOf(flag: string, prefix: string | undefined): string | undefined {
  if (typeof prefix !== "string") return undefined;
  const name = variableNameOf(flag).replaceAll(".", "__");
  return prefix === "" || prefix.endsWith("_") ? prefix + name : `${prefix}_${name}`;
}
