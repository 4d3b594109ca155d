import { isJoinedList } from "../input/joined-list.js";
import { RANKS } from "../input/sources.js";
import { stdinOf } from "../input/stdin.js";
import { type Declared, validate } from "../input/validate.js";
import { textsOf } from "../model/given.js";
import type { Flag } from "../model/input.js";
import type { Settings } from "../model/plugin.js";
import { commandsOver, fullName } from "../model/route.js";
import { type RoutedRun, warn } from "./run.js";

/** Makes the secrets in the environment and in argv known, before anything can echo them. */
export function registerSecrets({ cli, route, given, host }: RoutedRun): void {
  const register = (variable: string | undefined) => variable && host.redactor.add(host.env[variable] ?? "");
  register(cli.auth?.env);
  route.flags.forEach(({ secret, env }, name) => {
    if (!secret) return;
    register(env);
    textsOf(given.flags.get(name)).forEach(host.redactor.add);
  });
}

/** Validates the input into the run and its context. */
export async function readInput(run: RoutedRun, declared: Omit<Declared, "settings">): Promise<void> {
  const { context, route, cli } = run;
  const settings = route.tree.plugins.length > 0 ? await readSettings(run, declared.partial === true) : undefined;
  run.input = await validate(run, { settings, ...declared });
  context.args = run.input.args;
  for (const name in { ...route.command.flags, ...cli.globalFlags }) context.flags[name] = run.input.flags[name];
  if (route.command.passThrough) context.rest = [...run.given.rest];
  if (route.command.stdin) context.stdin = stdinOf(run);
}

/** A plugin's own flags are validated ahead of the rest, since they say where its settings are. */
async function readSettings(run: RoutedRun, partial: boolean): Promise<Settings | undefined> {
  const { tree, flags } = run.route;
  for (const plugin of tree.plugins) {
    if (!plugin.settings) continue;
    const own = new Map([...tree.globalFlags].filter(([name]) => plugin.globalFlags?.[name]));
    run.input = await validate(run, { flags: own, partial: true });
    const keys = [...flags.values()].flatMap(({ config }) => config ?? []);
    const settings = await plugin.settings(run.context, { keys, flags, partial });
    if (settings) return settings;
  }
  return undefined;
}

export function warnOfDeprecations(run: RoutedRun): void {
  const { route, input } = run;
  const report = (subject: string, advice: string) =>
    warn(run, { code: "deprecated", message: `${subject} is deprecated. ${advice}` });
  const advice = commandsOver(route).findLast(({ deprecated }) => deprecated)?.deprecated;
  if (advice) report(`"${fullName(route)}"`, advice);
  input.found.forEach(({ rank }, name) => {
    const { deprecated } = route.flags.get(name) ?? {};
    if (deprecated && rank < RANKS.default) report(`--${name}`, deprecated);
  });
}

/** Only the caller knows whether `a b` was typed, or is what PowerShell made of `a,b`. */
export function warnOfJoinedLists(run: RoutedRun): void {
  const { route, given, host } = run;
  // cmd sets the first of these, and Git Bash the second.
  if (!host.isWindows || host.env.PROMPT || host.env.MSYSTEM) return;
  given.flags.forEach((values, name) => {
    const flag = route.flags.get(name) as Flag;
    if (!textsOf(values).some((text) => isJoinedList(host, flag, text) === "maybe")) return;
    const message = `--${name} got one value with spaces in it. If you typed a list in PowerShell, quote it, as in "a,b".`;
    warn(run, { code: "joined_list", message });
  });
}
