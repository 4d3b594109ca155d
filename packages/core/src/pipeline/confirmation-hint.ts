import { quoteForShell, toArgv } from "../argv/writing.js";
import { RANKS } from "../input/sources.js";
import { type GivenValue, textsOf } from "../model/given.js";
import { toBoolean } from "../model/kinds.js";
import type { RoutedRun } from "./run.js";

/**
 * The command line that confirms a run. What came from a variable is written as a flag, since the variable may have
 * been set for this one run. Secrets are left out, and named.
 */
export function confirmationHint(run: RoutedRun, planId: string | undefined): { line: string; leftOut: string[] } {
  const { route, given, input, host } = run;
  const flags = new Map(given.flags);
  input.found.forEach(({ values, rank }, name) => {
    if (rank !== RANKS.variable) return;
    const isSwitch = route.flags.get(name)?.type === "boolean";
    flags.set(name, isSwitch ? [{ json: toBoolean(textsOf(values).join()) }] : [...values]);
  });

  const leftOut: string[] = [];
  for (const [name, values] of flags) {
    const isSecret = route.flags.get(name)?.secret && !values.every((value) => "file" in value);
    if (!isSecret && !(hasPassword(values) && !given.flags.has(name))) continue;
    flags.delete(name);
    leftOut.push(given.flags.has(name) ? `--${name}` : String(route.flags.get(name)?.env));
  }

  flags.set("confirm", [{ json: true }]);
  if (planId) flags.set("expect-plan", [{ text: planId }]);
  const words = toArgv(route, { ...given, flags }).map(host.redactor.redactData);
  return { line: [run.cli.name, ...route.path, ...words].map(quoteForShell).join(" "), leftOut };
}

function hasPassword(values: readonly GivenValue[]): boolean {
  return textsOf(values).some((text) => /:\/\/[^/\s]*@/.test(text));
}
