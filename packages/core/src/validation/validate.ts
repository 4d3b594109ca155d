import type { Flag, Positional } from "../definition/input.js";
import type { Setting, Settings } from "../definition/plugin.js";
import type { Session } from "../run/host.js";
import { refuse } from "../usage/problem.js";
import { relate } from "./relations.js";
import { FROM_CALLER, type RankedSetting, sourceOf } from "./sources.js";
import { toValues } from "./value.js";

/** Typed values by declared name. */
export interface Values {
  flags: Record<string, unknown>;
  args: Record<string, unknown>;
}

/** What to validate, and what to go by. */
export interface Inputs {
  flags: ReadonlyMap<string, Flag>;
  args?: readonly Positional[];
  settings?: Settings;
  /** Only converts what is there, for a command line that is incomplete or whose environment is not known. */
  partial?: boolean;
}

/** Turns what a caller gave into the values that a handler gets, or throws a usage error. */
export async function validate(session: Session, { flags, args = [], settings, partial }: Inputs): Promise<Values> {
  const { tool, route, given, host } = session;
  const found = new Map<string, RankedSetting>();
  for (const [name, flag] of flags) {
    const setting = sourceOf(name, flag, session, settings);
    if (!setting) continue;
    found.set(name, setting);
    if (flag.secret) for (const text of setting.texts) host.redactor.add(text);
  }

  if (!partial) {
    const missing = {
      flags: [...flags]
        .filter(([name, { required }]) => required && !found.get(name)?.texts.length)
        .map(([name]) => name),
      args: args.filter(({ name, required }) => required !== false && !given.args.has(name)).map(({ name }) => name),
    };
    if (missing.flags.length + missing.args.length > 0) await refuse({ kind: "missing", ...missing }, tool, route);
    const problem = relate(flags, found);
    if (problem) await refuse(problem, tool, route);
  }

  async function valueOfInput(label: string, input: Flag | Positional, many = false, setting?: Setting) {
    if (!setting) return many ? [] : input.type === "boolean" ? false : undefined;
    const { texts, source } = setting;
    if (!many && texts.length > 1 && (input.type !== "boolean" || source !== FROM_CALLER)) {
      return refuse({ kind: "repeated", label, source }, tool, route);
    }
    const values = await toValues(label, input, setting);
    if (!Array.isArray(values)) return refuse(values, tool, route);
    // A number can print differently from how it was typed.
    if ("secret" in input && input.secret && input.type !== "string")
      for (const value of values) host.redactor.add(String(value));
    return many ? values : values[0];
  }

  const values: Values = { flags: {}, args: {} };
  for (const [name, flag] of flags) {
    values.flags[name] = await valueOfInput(`--${name}`, flag, flag.multiple, found.get(name));
  }
  for (const positional of args) {
    const { name, variadic } = positional;
    const texts = given.args.get(name);
    values.args[name] = await valueOfInput(`<${name}>`, positional, variadic, texts && { texts, source: FROM_CALLER });
  }
  return values;
}
