import type { Flag } from "../definition/input.js";
import type { Setting, Settings } from "../definition/plugin.js";
import type { Session } from "../run/host.js";

export const FROM_CALLER = "the command line";
export const FROM_DEFAULT = "the default";

/** A setting and the rank of its source. A lower rank wins. */
export type RankedSetting = Setting & { rank: number };

/** Finds a flag's text in the first source that has it: the flag, its variable, the config, its default. */
export function sourceOf(
  name: string,
  flag: Flag,
  { given, host }: Pick<Session, "given" | "host">,
  settings?: Settings,
): RankedSetting | undefined {
  const texts = given.flags.get(name);
  if (texts) return { texts, source: FROM_CALLER, rank: 0 };
  // `NAME= tool` is how a shell unsets a variable for one run.
  const variable = flag.env && host.env[flag.env];
  if (variable) return { texts: [variable], source: `the variable ${flag.env}`, rank: 1 };
  const setting = flag.config && settings?.(flag.config);
  return setting ? { ...setting, rank: 2 } : defaultOf(flag);
}

export function defaultOf({ default: value }: Flag): RankedSetting | undefined {
  return value === undefined ? undefined : { texts: [value].flat().map(String), source: FROM_DEFAULT, rank: 3 };
}
