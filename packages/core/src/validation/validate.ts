import type { Flag, Positional } from "../definition/input.js";
import type { Settings } from "../definition/plugin.js";
import type { Session } from "../run/host.js";
import { refuse } from "../usage/problem.js";
import { relate } from "./relations.js";
import { FROM_CALLER, type RankedSetting, sourceOf } from "./sources.js";
import { toValue } from "./value.js";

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
  /** Only converts what is there, for a command line that is incomplete. */
  partial?: boolean;
}

/** Turns what a caller gave into the values that a handler gets, or throws a usage error. */
export async function validate(session: Session, { flags, args = [], settings, partial }: Inputs): Promise<Values> {
  const { tool, route, given, host } = session;
  const found = new Map<string, RankedSetting>();
  const missing = { flags: [] as string[], args: [] as string[] };
  let hasRelations = false;

  flags.forEach((flag, name) => {
    const setting = sourceOf(name, flag, session, settings);
    if (flag.required && !setting?.texts.length) missing.flags.push(name);
    if (!setting) return;
    found.set(name, setting);
    if (flag.secret) setting.texts.forEach(host.redactor.add);
    if (flag.needs || flag.excludes) hasRelations = true;
  });
  for (const { name, required } of args) if (required !== false && !given.args.has(name)) missing.args.push(name);

  const isMissing = missing.flags.length + missing.args.length > 0;
  const problem = isMissing ? { kind: "missing" as const, ...missing } : hasRelations && relate(flags, found);
  if (problem && !partial) return refuse(problem, tool, route);

  const values: Values = { flags: {}, args: {} };
  for (const name of flags.keys()) {
    values.flags[name] = await toValue(session, `--${name}`, flags.get(name) as Flag, found.get(name));
  }
  for (const positional of args) {
    const { name } = positional;
    const texts = given.args.get(name);
    values.args[name] = await toValue(session, `<${name}>`, positional, texts && { texts, source: FROM_CALLER });
  }
  return values;
}
