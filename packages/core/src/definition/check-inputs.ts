import { EFFECT_FLAGS } from "./effects.js";
import type { Flag, Flags, Positional } from "./input.js";

const SHARED_FIELDS = "type description required choices schema complete";
const FLAG_FIELDS = `${SHARED_FIELDS} short default multiple env config secret hidden excludes needs mcp`.split(" ");
const BOOLEAN_FIELDS = "type description required short env config hidden excludes needs mcp".split(" ");
const POSITIONAL_FIELDS = `${SHARED_FIELDS} name variadic`.split(" ");

const INPUT_NAME = /^[A-Za-z][\w.-]*$/;

const HAS_TYPE: Record<string, ((value: unknown) => boolean) | undefined> = {
  string: (value) => typeof value === "string",
  integer: Number.isSafeInteger,
  number: Number.isFinite,
};

type Mistake = string | undefined;

/** The spellings that flags have claimed so far, each with what is wrong with claiming it again. */
export type Spellings = Map<string, "reserved" | "declared twice">;

/** JavaScript has no compiler to catch a misspelt field, and `destrutive: true` must not pass for a guard. */
export function unknownField(subject: string, definition: object, known: readonly string[]): Mistake {
  for (const field in definition) {
    if (!known.includes(field) && definition[field as keyof object] !== undefined) {
      return `${subject} cannot have the field "${field}"`;
    }
  }
  return undefined;
}

/** Checks a set of flags, and adds their spellings to `taken`. */
export function flagsMistake(flags: Flags, taken: Spellings): Mistake {
  for (const name in flags) {
    const flag = flags[name] as Flag;
    const label = `--${name}`;
    if (!INPUT_NAME.test(name)) return `"${name}" cannot be a flag's name`;
    const mistake =
      claim(label, taken, Object.hasOwn(EFFECT_FLAGS, name)) ??
      (flag.short === undefined ? undefined : shortMistake(label, flag.short, taken)) ??
      (flag.type === "boolean"
        ? unknownField(`the boolean ${label}`, flag, BOOLEAN_FIELDS)
        : (unknownField(label, flag, FLAG_FIELDS) ?? typeMistake(label, flag.type ?? "none", flag))) ??
      (flag.default === undefined ? undefined : defaultMistake(label, flag)) ??
      (flag.needs || flag.excludes ? relationMistake(name, flags, taken) : undefined);
    if (mistake) return mistake;
  }
  return undefined;
}

export function positionalsMistake(positionals: readonly Positional[]): Mistake {
  for (const [index, positional] of positionals.entries()) {
    const label = `<${positional.name}>`;
    const previous = positionals[index - 1];
    if (!INPUT_NAME.test(positional.name ?? "")) return `${label} cannot be a positional's name`;
    if (positionals.findIndex(({ name }) => name === positional.name) < index) return `${label} is declared twice`;
    if (previous?.variadic) return `${label} follows a variadic positional`;
    if (previous?.required === false && positional.required !== false) {
      return `the required ${label} follows an optional positional`;
    }
    const mistake =
      unknownField(label, positional, POSITIONAL_FIELDS) ?? typeMistake(label, positional.type ?? "string", positional);
    if (mistake) return mistake;
  }
  return undefined;
}

function claim(spelling: string, taken: Spellings, isReserved = false): Mistake {
  const objection = isReserved ? "reserved" : taken.get(spelling);
  taken.set(spelling, "declared twice");
  return objection && `the flag ${spelling} is ${objection}`;
}

function shortMistake(label: string, short: string, taken: Spellings): Mistake {
  const isLetter = short.length === 1 && INPUT_NAME.test(short);
  return isLetter ? claim(`-${short}`, taken) : `the short form of ${label} must be one letter`;
}

function typeMistake(label: string, type: string, { choices, schema }: Flag | Positional): Mistake {
  const hasType = HAS_TYPE[type];
  if (!hasType) return `${label} cannot have the type "${type}"`;
  if (choices?.length === 0 || choices?.every(hasType) === false) return `the choices of ${label} are not of its type`;
  return schema && !schema["~standard"] ? `the schema of ${label} is not a Standard Schema` : undefined;
}

function defaultMistake(label: string, flag: Flag): Mistake {
  if (flag.required || flag.secret) return `the ${flag.secret ? "secret" : "required"} ${label} cannot have a default`;
  const defaults = [flag.default].flat();
  const choices: readonly unknown[] = flag.choices ?? defaults;
  const hasShape = Array.isArray(flag.default) === Boolean(flag.multiple);
  if (!hasShape || !defaults.every((value) => HAS_TYPE[flag.type]?.(value))) {
    return `the default of ${label} is not of its type`;
  }
  const isChoice = defaults.every((value) => choices.includes(value));
  return isChoice ? undefined : `the default of ${label} is not among its choices`;
}

function relationMistake(name: string, flags: Flags, taken: Spellings): Mistake {
  const { needs = [], excludes = [] } = flags[name] as Flag;
  const exists = (other: string) =>
    Object.hasOwn(flags, other) || Object.hasOwn(EFFECT_FLAGS, other) || taken.has(`--${other}`);
  const stranger = needs.concat(excludes).find((other) => other === name || !exists(other));
  return stranger && `--${name} cannot need or exclude --${stranger}`;
}
