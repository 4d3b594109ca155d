import { windowsLine } from "../argv/windows-line.js";
import { quoteForShell, toArgv } from "../argv/writing.js";
import { RANKS } from "../input/sources.js";
import { type Given, type GivenValue, textsOf } from "../model/given.js";
import type { Flag } from "../model/input.js";
import type { RoutedRun } from "./run.js";

/**
 * The command line that confirms a run. What came from a variable is written as a flag, since the variable may have
 * been set for this one run. The reminders name what the line cannot hold: secrets and stdin.
 */
export function confirmationHint(run: RoutedRun, planId: string | undefined): { line: string; reminders: string[] } {
  const { route, given, input } = run;
  const flags = new Map(given.flags);
  input.found.forEach(({ values, rank }, name) => {
    if (rank !== RANKS.variable) return;
    const { type, negatable, config } = route.flags.get(name) as Flag;
    const json = input.plain.get(`--${name}`);
    // To leave a switch out would not turn off what the config may turn on.
    const switched = !json && (negatable || config) ? { cleared: true as const } : { json };
    flags.set(name, type === "boolean" ? [switched] : [...values]);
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
  const line = lineOf(run, flags);
  const reminders = leftOut.length > 0 ? [`Give ${leftOut.join(" and ")} again: the hint leaves secrets out.`] : [];
  return { line, reminders: run.stdinReader ? [...reminders, "Give it the same stdin again."] : reminders };
}

function lineOf({ cli, route, given, host }: RoutedRun, flags: Given["flags"]): string {
  const wordsOf = (some: Given["flags"]) => [
    ...route.path,
    ...toArgv(route, { ...given, flags: some }).map(host.redactor.redactData),
  ];
  // An ordinary line has no flag that turns these off.
  const off = [...flags.keys()].filter(
    (name) => !route.flags.get(name)?.negatable && flags.get(name)?.some((value) => "cleared" in value),
  );
  if (host.isWindows) return windowsLine(cli.name, wordsOf(flags), off.length > 0);
  const words = wordsOf(new Map([...flags].filter(([name]) => !off.includes(name))));
  const assignments = off.map((name) => `${route.flags.get(name)?.env}=0`);
  return [...assignments, ...[cli.name, ...words].map(quoteForShell)].join(" ");
}

function hasPassword(values: readonly GivenValue[]): boolean {
  return textsOf(values).some((text) => /:\/\/[^/\s]*@/.test(text));
}
