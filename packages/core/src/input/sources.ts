import type { Given, GivenValue } from "../model/given.js";
import type { Host } from "../model/host.js";
import type { Flag } from "../model/input.js";
import type { Setting, Settings } from "../model/plugin.js";
import type { Route } from "../model/route.js";
import { FROM_CALLER } from "../usage/problem.js";

/** What validation works from. */
export interface Sources {
  route: Route;
  given: Given;
  host: Host;
  /** The input that has read stdin, if one has. */
  stdinReader?: string;
}

/** The sources of a flag's value, the strongest first. */
export const RANKS = { caller: 0, variable: 1, config: 2, default: 3 };

/** An input's values, and where they were found. */
export interface Found {
  values: readonly GivenValue[];
  source: string;
  rank: number;
}

/** Finds a flag's value in the first source that has it: the flag, its variable, the config, its default. */
export function sourceOf(name: string, flag: Flag, { given, host }: Sources, settings?: Settings): Found | undefined {
  const values = given.flags.get(name);
  if (values) return fromCaller(values);
  // `NAME= tool` is how a shell unsets a variable for one run.
  const text = flag.env && host.env[flag.env];
  if (text) return { values: [{ text }], source: `the variable ${flag.env}`, rank: RANKS.variable };
  const setting = flag.config && settings?.(flag.config, flag);
  if (!setting) return defaultOf(flag);
  return { values: storedValues(flag, setting), source: setting.source, rank: RANKS.config };
}

function storedValues(flag: Flag, setting: Setting): GivenValue[] {
  if ("texts" in setting) return setting.texts.map((text) => ({ text }));
  return setting.json === null && flag.negatable ? [{ cleared: true }] : jsonValues(flag, setting.json);
}

export function fromCaller(values: readonly GivenValue[]): Found {
  return { values, source: FROM_CALLER, rank: RANKS.caller };
}

export function defaultOf(flag: Flag): Found | undefined {
  if (flag.default === undefined) return undefined;
  return { values: jsonValues(flag, flag.default), source: "the default", rank: RANKS.default };
}

function jsonValues({ multiple }: Flag, json: unknown): GivenValue[] {
  return multiple && Array.isArray(json) ? json.map((one) => ({ json: one })) : [{ json }];
}
