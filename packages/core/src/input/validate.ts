import { type Flag, type Positional, relatedName } from "../model/input.js";
import type { Settings } from "../model/plugin.js";
import { throwUsageError } from "../usage/problem.js";
import { relate } from "./relations.js";
import { type Found, fromCaller, type Sources, sourceOf } from "./sources.js";
import { absent, type Converted, registerSecret, toValue } from "./value.js";

/** Validated input. */
export interface Input {
  /** What a handler gets, by declared name. */
  flags: Record<string, unknown>;
  args: Record<string, unknown>;
  /** Each value before its schema saw it, by its label: `--name` or `<name>`. */
  plain: Map<string, unknown>;
  /** Where each flag that has a value got it. */
  found: Map<string, Found>;
}

/** What to validate, and what to go by. */
export interface Declared {
  flags: ReadonlyMap<string, Flag>;
  args?: readonly Positional[];
  settings?: Settings;
  /** For a command line that is not going to run: nothing has to be there, and no file is read. */
  partial?: boolean;
}

export function noInput(): Input {
  return { flags: {}, args: {}, plain: new Map(), found: new Map() };
}

/** Turns what a caller gave into the values that a handler gets, or throws a usage error. */
export async function validate(sources: Sources, { flags, args = [], settings, partial }: Declared): Promise<Input> {
  const { route, given, host } = sources;
  const input = noInput();
  const missing = { flags: [] as string[], args: [] as string[] };
  let hasRelations = false;

  flags.forEach((flag, name) => {
    const found = sourceOf(name, flag, sources, settings);
    const isWaived = flag.unless !== undefined && given.flags.has(relatedName(flag.unless));
    if (flag.required && !found?.values.length && !isWaived) missing.flags.push(name);
    if (!found || (partial && found.values.some((value) => "file" in value))) return;
    input.found.set(name, found);
    if (flag.secret) for (const value of found.values) registerSecret(host, "text" in value && value.text);
    if (flag.needs || flag.excludes) hasRelations = true;
  });
  for (const { name, required } of args) if (required !== false && !given.args.has(name)) missing.args.push(name);

  const isMissing = missing.flags.length + missing.args.length > 0;
  const problem = isMissing ? { kind: "missing" as const, ...missing } : hasRelations && relate(flags, input.found);
  if (problem && !partial) return throwUsageError(problem, route);

  function keep(label: string, { plain, value }: Converted): unknown {
    input.plain.set(label, plain);
    return value;
  }
  for (const [name, flag] of flags) {
    const [label, found] = [`--${name}`, input.found.get(name)];
    input.flags[name] = keep(label, found ? await toValue(sources, label, flag, found) : absent(flag));
  }
  for (const positional of args) {
    const [label, values] = [`<${positional.name}>`, given.args.get(positional.name)];
    const converted = values ? await toValue(sources, label, positional, fromCaller(values)) : absent(positional);
    input.args[positional.name] = keep(label, converted);
  }
  return input;
}
