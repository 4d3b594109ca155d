import { quoteForShell, toArgv } from "../argv/writing.js";
import { RANKS } from "../input/sources.js";
import { type GivenValue, textsOf } from "../model/given.js";
import type { Flag } from "../model/input.js";
import type { RoutedRun } from "./run.js";

/**
 * The command line that confirms a run. What came from a variable is written as a flag, since the variable may have
 * been set for this one run. The reminders name what the line cannot hold: secrets and stdin.
 */
export function confirmationHint(run: RoutedRun, planId: string | undefined): { line: string; reminders: string[] } {
  const { route, given, input, host } = run;
  const flags = new Map(given.flags);
  const assignments: string[] = [];
  input.found.forEach(({ values, rank }, name) => {
    if (rank !== RANKS.variable) return;
    const { type, negatable, env, config } = route.flags.get(name) as Flag;
    const json = input.plain.get(`--${name}`);
    flags.set(name, type === "boolean" ? [{ json }] : [...values]);
    // No flag can turn off what the config may turn on.
    if (type === "boolean" && !json && !negatable && config) assignments.push(`${env}=0`);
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
  const line = [...assignments, ...[run.cli.name, ...route.path, ...words].map(quoteForShell)].join(" ");
  const reminders = leftOut.length > 0 ? [`Give ${leftOut.join(" and ")} again: the hint leaves secrets out.`] : [];
  return { line, reminders: run.stdinReader ? [...reminders, "Give it the same stdin again."] : reminders };
}

function hasPassword(values: readonly GivenValue[]): boolean {
  return textsOf(values).some((text) => /:\/\/[^/\s]*@/.test(text));
}
