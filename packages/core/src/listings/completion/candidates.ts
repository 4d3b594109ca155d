import { isFlag, readFlag } from "../../argv/flag-token.js";
import { parse } from "../../argv/parse.js";
import { findRoute } from "../../argv/routing.js";
import { textsOf } from "../../model/given.js";
import type { Candidate, Flag, Positional } from "../../model/input.js";
import { takesMany } from "../../model/kinds.js";
import { childrenAt, hasSubcommands, type Route } from "../../model/route.js";
import { isListed, type Spelling, spellingDescription, spellingTable } from "../../model/spellings.js";
import { cleanUp } from "../../pipeline/clean-up.js";
import { routeRun } from "../../pipeline/context.js";
import { readInput, registerSecrets } from "../../pipeline/read-input.js";
import { beginRun, type RoutedRun } from "../../pipeline/run.js";

export interface Offer {
  value: string;
  description?: string;
}

/** Values to offer, or the kind of path that the shell should offer by itself. */
export type Completion = Offer[] | "file" | "directory";

/** What can stand in the place of the word that is being typed. No handler runs, and no group off the way loads. */
export async function complete(outer: RoutedRun, before: readonly string[], typed: string): Promise<Completion> {
  const routing = await findRoute(outer.route.tree, before);
  const { route } = routing;
  const { given, problem } = parse(before, routing);
  const run = routeRun(beginRun(outer.host, "text"), route, given);
  const { command } = route;
  const flagsEnded = before.includes("--");
  // What is handed on is another program's business.
  if (command.passThrough && (flagsEnded || given.rest.length > 0)) return "file";

  if (!flagsEnded) {
    const spellings = spellingTable(route.flags);
    const [prefix, long = ""] = /^(--[^=]+)=/.exec(typed) ?? [];
    if (prefix) {
      const values = await flagValues(run, spellings.get(long), typed.slice(prefix.length));
      return Array.isArray(values) ? values.map((offer) => ({ ...offer, value: prefix + offer.value })) : values;
    }
    const open = openFlag(before.slice((routing.words.at(-1) ?? -1) + 1), spellings);
    if (typed.startsWith("-") && !open?.needsValue) return flagsOf(run, spellings);
    if (open) return flagValues(run, open.spelling, typed);
  }
  if (problem?.kind === "unknown-command") return [];

  if (command.builtin && command.args?.[0]?.name === "command") {
    const names = textsOf(given.args.get("command"));
    const named = await findRoute(route.tree, names);
    return named.words.length === names.length ? commandsOf(named.route) : [];
  }
  const next = command.args?.find(({ name, variadic }) => variadic || !given.args.has(name));
  const values = !next && command.passThrough ? "file" : await valuesOf(run, next, typed);
  // After a flag of the command itself, the name of a subcommand is refused.
  const hasOwnFlag = [...given.flags.keys()].some((name) => !route.tree.globalFlags.has(name));
  const commands = given.args.size > 0 || flagsEnded || hasOwnFlag ? [] : await commandsOf(route);
  if (Array.isArray(values)) return [...commands, ...values];
  // A shell offers either values or paths, and a tool's own commands must not be lost among the paths.
  const own = (await hasSubcommands(route)) ? commands.filter(({ value }) => value.startsWith(typed)) : [];
  return own.length > 0 ? own : values;
}

/** The flag that would take the next word as its value, if one would. */
function openFlag(words: readonly string[], spellings: ReadonlyMap<string, Spelling>) {
  const start = words.findLastIndex(isFlag);
  const token = words[start];
  if (token === undefined) return undefined;
  const read = (line: readonly string[]) => readFlag(token, (distance) => line[start + distance], spellings);
  const { entries, width } = read([...words, "value"]);
  if (start + width <= words.length) return undefined;
  const spelling = spellings.get(token) ?? spellings.get(`--${entries.at(-1)?.name}`);
  return { spelling, needsValue: read(words).problem?.kind === "missing-value" };
}

async function commandsOf(route: Route): Promise<Offer[]> {
  return (await childrenAt(route))
    .filter(({ hidden, deprecated }) => !hidden && !deprecated)
    .flatMap(({ name, aliases = [], summary }) => [name, ...aliases].map((value) => ({ value, description: summary })));
}

function flagsOf({ route, given }: RoutedRun, spellings: ReadonlyMap<string, Spelling>): Offer[] {
  const offers: Offer[] = [...spellings.values()]
    .filter(isListed)
    .filter(({ name, flag }) => !flag.deprecated && (takesMany(flag) || !given.flags.has(name)))
    .map((spelling) => ({ value: spelling.text, description: spellingDescription(spelling) }));
  return route.path.length > 0 ? offers : [...offers, { value: "--version", description: "Print the version" }];
}

async function flagValues(run: RoutedRun, spelling: Spelling | undefined, typed: string): Promise<Completion> {
  if (spelling?.form !== "value") return spelling?.form === "file" ? "file" : [];
  // In a list, only the part after the last separator is being typed.
  const { separator } = spelling.flag;
  const earlier =
    separator && typed.includes(separator) ? typed.slice(0, typed.lastIndexOf(separator)) + separator : "";
  const values = await valuesOf(run, spelling.flag, typed.slice(earlier.length));
  return Array.isArray(values) ? values.map((offer) => ({ ...offer, value: earlier + offer.value })) : values;
}

async function valuesOf(run: RoutedRun, input: Flag | Positional | undefined, typed: string): Promise<Completion> {
  const completer = input?.complete;
  if (typeof completer === "string") return completer;
  if (!completer) return (input?.choices ?? []).map((choice) => ({ value: String(choice) }));

  try {
    registerSecrets(run);
    await readInput(run, { flags: run.route.tree.globalFlags, partial: true });
    const candidates: readonly Candidate[] = await completer(Object.assign(run.context, { typed }));
    return candidates.map((candidate) => (typeof candidate === "string" ? { value: candidate } : candidate));
  } finally {
    await cleanUp(run);
  }
}
