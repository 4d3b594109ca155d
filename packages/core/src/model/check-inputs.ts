import { EARNED_FLAGS } from "./effects.js";
import { type Flag, type Flags, type Positional, relatedName } from "./input.js";
import { KINDS, kindOf, takesMany } from "./kinds.js";
import { isLetter, isPlainName } from "./names.js";
import { spellingsOf } from "./spellings.js";

/** What `true` satisfies only if a list names every field of a type, and no other. */
export type ListsFields<Definition, List extends readonly (keyof Definition)[]> = [keyof Definition] extends [
  List[number],
]
  ? true
  : { missing: Exclude<keyof Definition, List[number]> };

const INPUT_FIELDS = [
  "type",
  "description",
  "required",
  "choices",
  "schema",
  "complete",
  "variadic",
  "bigint",
] as const;
const POSITIONAL_FIELDS = [...INPUT_FIELDS, "name"] as const;
const FLAG_FIELDS = [
  ...INPUT_FIELDS,
  ...(["short", "aliases", "negatable", "fromFile", "multiple", "separator"] as const),
  ...(["default", "implicit", "env", "config", "secret", "excludes", "needs", "unless"] as const),
  ...(["group", "deprecated", "hidden", "mcp"] as const),
];
true satisfies ListsFields<Positional, typeof POSITIONAL_FIELDS>;
true satisfies ListsFields<Flag, typeof FLAG_FIELDS>;

export type Mistake = string | undefined;

/** The spellings that flags have claimed so far, each with what is wrong with claiming it again. */
export type Claims = Map<string, "reserved" | "declared twice">;

/** JavaScript has no compiler to catch a misspelt field, and `destrutive: true` must not pass for a guard. */
export function unknownField(subject: string, definition: object, known: readonly string[]): Mistake {
  for (const field in definition) {
    if (!known.includes(field) && definition[field as keyof object] !== undefined) {
      return `${subject} cannot have the field "${field}"`;
    }
  }
  return undefined;
}

/** Checks a set of flags, and adds their spellings to `claims`. */
export function flagsMistake(flags: Flags, claims: Claims): Mistake {
  for (const name in flags) {
    const flag = flags[name] as Flag;
    const label = `--${name}`;
    const mistake =
      spellingMistake(name, flag, claims) ??
      unknownField(label, flag, FLAG_FIELDS) ??
      kindMistake(label, flag.type ?? "none", flag) ??
      combinationMistake(label, flag) ??
      valueMistake(`the default of ${label}`, flag, flag.default, Boolean(flag.multiple)) ??
      valueMistake(`the implicit value of ${label}`, flag, flag.implicit, false) ??
      (flag.needs || flag.excludes || flag.unless ? relationMistake(name, flags, claims) : undefined);
    if (mistake) return mistake;
  }
  return undefined;
}

export function positionalsMistake(positionals: readonly Positional[]): Mistake {
  for (const [index, positional] of positionals.entries()) {
    const { name, type = "string", required } = positional;
    const label = `<${name}>`;
    const previous = positionals[index - 1];
    if (!isPlainName(name)) return `${label} cannot be a positional's name`;
    if (positionals.findIndex((other) => other.name === name) < index) return `${label} is declared twice`;
    if (previous?.variadic) return `${label} follows a variadic positional`;
    if (previous?.required === false && required !== false) {
      return `the required ${label} follows an optional positional`;
    }
    if (!["string", "integer", "number"].includes(type)) return `${label} cannot have the type "${type}"`;
    const mistake = unknownField(label, positional, POSITIONAL_FIELDS) ?? kindMistake(label, type, positional);
    if (mistake) return mistake;
  }
  return undefined;
}

function spellingMistake(name: string, flag: Flag, claims: Claims): Mistake {
  const { short, aliases = [] } = flag;
  if (!Array.isArray(aliases)) return `the aliases of --${name} are not an array`;
  const badName = [name, ...aliases].find((long) => !isPlainName(long));
  if (badName !== undefined) return `"${badName}" cannot be a flag's name`;
  if (short !== undefined && !isLetter(short)) return `the short form of --${name} must be one letter`;
  for (const { text } of spellingsOf(name, flag)) {
    if (claims.has(text)) return `the flag ${text} is ${claims.get(text)}`;
    claims.set(text, "declared twice");
  }
  return undefined;
}

function kindMistake(label: string, type: string, input: Flag | Positional): Mistake {
  if (!Object.hasOwn(KINDS, type)) return `${label} cannot have the type "${type}"`;
  const { holds, forbids } = kindOf(input);
  const forbidden = forbids.find((field) => (input as Flag)[field] !== undefined);
  if (forbidden) return `the ${type} ${label} cannot have the field "${forbidden}"`;
  const { choices, schema } = input;
  if (choices?.length === 0 || choices?.every(holds) === false) return `the choices of ${label} are not of its type`;
  return schema && !schema["~standard"] ? `the schema of ${label} is not a Standard Schema` : undefined;
}

function combinationMistake(label: string, flag: Flag): Mistake {
  for (const field of ["separator", "deprecated"] as const) {
    const text = flag[field];
    if (text === "" || typeof (text ?? "") !== "string") return `${label} needs some text as its "${field}"`;
  }
  if ((flag.variadic || flag.separator) && !takesMany(flag)) {
    return `${label} needs multiple: true to ${flag.variadic ? "be variadic" : "have a separator"}`;
  }
  if (flag.default === undefined) return undefined;
  if (flag.required || flag.secret) return `the ${flag.secret ? "secret" : "required"} ${label} cannot have a default`;
  const isStuck = flag.type === "boolean" && flag.default !== false && !flag.negatable;
  return isStuck ? `the boolean ${label} needs negatable: true to have this default` : undefined;
}

function valueMistake(subject: string, flag: Flag, value: unknown, isList: boolean): Mistake {
  if (value === undefined) return undefined;
  const values = isList ? value : [value];
  if (!Array.isArray(values) || !values.every(kindOf(flag).holds)) return `${subject} is not of its type`;
  return values.every((one) => flag.choices?.includes(one) ?? true) ? undefined : `${subject} is not among its choices`;
}

function relationMistake(name: string, flags: Flags, claims: Claims): Mistake {
  const { needs = [], excludes = [], unless = [] } = flags[name] as Flag;
  const exists = (other: string) =>
    Object.hasOwn(flags, other) || Object.hasOwn(EARNED_FLAGS, other) || claims.has(`--${other}`) || other === "jsonl";
  const stranger = [needs, excludes, unless]
    .flat()
    .map(relatedName)
    .find((other) => other === name || !exists(other));
  return stranger && `--${name} cannot need or exclude --${stranger}`;
}
