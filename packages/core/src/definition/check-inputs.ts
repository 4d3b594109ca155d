import { EFFECT_FLAGS } from "./effects.js";
import type { Flag, Positional } from "./input.js";

type Entries = readonly (readonly [name: string, flag: Flag])[];

const SHARED_FIELDS = "type description required choices schema complete".split(" ");
const FLAG_FIELDS = SHARED_FIELDS.concat(
  "short default multiple env config secret hidden excludes needs mcp".split(" "),
);
const POSITIONAL_FIELDS = SHARED_FIELDS.concat("name", "variadic");

const HAS_TYPE: Record<string, ((value: unknown) => boolean) | undefined> = {
  string: (value) => typeof value === "string",
  integer: Number.isSafeInteger,
  number: Number.isFinite,
};

/** JavaScript has no compiler to catch a misspelt field, and `destrutive: true` must not pass for a guard. */
export function unknownField(subject: string, definition: object, known: readonly string[]): string | undefined {
  for (const [field, value] of Object.entries(definition)) {
    if (value !== undefined && !known.includes(field)) return `${subject} cannot have the field "${field}"`;
  }
  return undefined;
}

/** `atRoot` says that these flags can be the first argument, where `--version` and `-v` are taken. */
export function flagMistake(inherited: Entries, own: Entries, atRoot: boolean): string | undefined {
  const taken = new Set(inherited.flatMap(spellings));
  const reserved = ["--json", "--help", "-h", ...(atRoot ? ["--version", "-v"] : [])];
  const isKnown = (other: string) =>
    other === "json" || Object.hasOwn(EFFECT_FLAGS, other) || [...inherited, ...own].some(([name]) => name === other);

  for (const [name, flag] of own) {
    if (!/^[a-z][\w.-]*$/i.test(name)) return `"${name}" cannot be a flag's name`;
    if (flag.short !== undefined && !/^[a-z]$/i.test(flag.short))
      return `the short form of --${name} must be one letter`;
    for (const spelling of spellings([name, flag])) {
      if (reserved.includes(spelling) || Object.hasOwn(EFFECT_FLAGS, name)) return `the flag ${spelling} is reserved`;
      if (taken.has(spelling)) return `the flag ${spelling} is declared twice`;
      taken.add(spelling);
    }
    const stranger = [...(flag.needs ?? []), ...(flag.excludes ?? [])].find(
      (other) => other === name || !isKnown(other),
    );
    if (stranger) return `--${name} cannot need or exclude --${stranger}`;
    const mistake = unknownField(`--${name}`, flag, FLAG_FIELDS) ?? valueMistake(`--${name}`, flag);
    if (mistake) return mistake;
  }
  return undefined;
}

export function positionalMistake(positionals: readonly Positional[]): string | undefined {
  for (const [index, positional] of positionals.entries()) {
    const label = `<${positional.name}>`;
    const previous = positionals[index - 1];
    if (!/^[a-z][\w.-]*$/i.test(positional.name ?? "")) return `${label} cannot be a positional's name`;
    if (positionals.findIndex(({ name }) => name === positional.name) < index) return `${label} is declared twice`;
    if (previous?.variadic) return `${label} follows a variadic positional`;
    if (previous?.required === false && positional.required !== false) {
      return `the required ${label} follows an optional positional`;
    }
    const mistake =
      unknownField(label, positional, POSITIONAL_FIELDS) ?? typeMistake(label, positional.type, positional);
    if (mistake) return mistake;
  }
  return undefined;
}

function spellings([name, { short }]: Entries[number]): string[] {
  return short ? [`--${name}`, `-${short}`] : [`--${name}`];
}

function valueMistake(label: string, flag: Flag): string | undefined {
  if (flag.type === "boolean") {
    const field = (["default", "multiple", "secret", "choices", "schema"] as const).find((key) => key in flag);
    return field && `the boolean ${label} cannot have the field "${field}"`;
  }
  const mistake = typeMistake(label, flag.type ?? "none", flag);
  if (mistake || flag.default === undefined) return mistake;
  if (flag.required || flag.secret) return `the ${flag.secret ? "secret" : "required"} ${label} cannot have a default`;

  const defaults = [flag.default].flat();
  if (
    Array.isArray(flag.default) !== Boolean(flag.multiple) ||
    !defaults.every((value) => HAS_TYPE[flag.type]?.(value))
  ) {
    return `the default of ${label} is not of its type`;
  }
  const choices: readonly unknown[] = flag.choices ?? defaults;
  return defaults.every((value) => choices.includes(value))
    ? undefined
    : `the default of ${label} is not among its choices`;
}

function typeMistake(label: string, type = "string", { choices, schema }: Flag | Positional): string | undefined {
  const hasType = HAS_TYPE[type];
  if (!hasType) return `${label} cannot have the type "${type}"`;
  if (choices && (choices.length === 0 || !choices.every(hasType)))
    return `the choices of ${label} are not of its type`;
  return schema && !schema["~standard"] ? `the schema of ${label} is not a Standard Schema` : undefined;
}
