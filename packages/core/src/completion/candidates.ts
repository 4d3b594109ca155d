import type { Candidate, Flag, Positional } from "../definition/input.js";
import { isFlag, readFlag } from "../parsing/flag-token.js";
import { parse } from "../parsing/parse.js";
import { type Route, route } from "../routing/route.js";
import { createState, readInput } from "../run/context.js";
import type { Session } from "../run/host.js";
import { registerSecrets } from "../run/invoke.js";

export interface Offer {
  value: string;
  description?: string;
}

/** Values to offer, or the kind of path that the shell should offer by itself. */
export type Completion = Offer[] | "file" | "directory";

/** What can stand in the place of the word that is being typed. No handler runs, and no group off the way loads. */
export async function complete(outer: Session, before: readonly string[], typed: string): Promise<Completion> {
  const found = await route(outer.tool, before);
  const { given, problem } = parse(before, found);
  const session = { ...outer, route: found, given };
  const { command, flags } = found;

  if (!before.includes("--")) {
    const last = before.at(-1) ?? "";
    const pending = isFlag(last) ? readFlag(last, undefined, flags).problem : undefined;
    if (pending?.kind === "missing-value") return valuesOf(session, flags.get(pending.name), typed);
    const [prefix, name = ""] = /^--([^=]+)=/.exec(typed) ?? [];
    if (prefix) {
      const values = await valuesOf(session, flags.get(name), typed.slice(prefix.length));
      return Array.isArray(values) ? values.map((offer) => ({ ...offer, value: prefix + offer.value })) : values;
    }
    if (typed.startsWith("-")) return flagsOf(session);
  }
  if (problem?.kind === "unknown-command") return [];

  if (command.builtin && command.args?.[0]?.name === "command") {
    const names = given.args.get("command") ?? [];
    const named = await route(outer.tool, names);
    return named.words.length === names.length ? commandsOf(session, named) : [];
  }
  const next = command.args?.find(({ name, variadic }) => variadic || !given.args.has(name));
  const values = await valuesOf(session, next, typed);
  if (!Array.isArray(values) || given.args.size > 0 || before.includes("--")) return values;
  return [...(await commandsOf(session, found)), ...values];
}

async function commandsOf({ tool }: Session, { command, path }: Route): Promise<Offer[]> {
  return (await tool.childrenOf(command, path))
    .filter(({ hidden }) => !hidden)
    .flatMap(({ name, aliases = [], summary }) => [name, ...aliases].map((value) => ({ value, description: summary })));
}

function flagsOf({ route: { flags, path }, given }: Session): Offer[] {
  const offers: Offer[] = [...flags]
    .filter(([name, { hidden, multiple }]) => !hidden && (multiple || !given.flags.has(name)))
    .map(([name, { description }]) => ({ value: `--${name}`, description }));
  return path.length > 0 ? offers : [...offers, { value: "--version", description: "Print the version" }];
}

async function valuesOf(session: Session, input: Flag | Positional | undefined, typed: string): Promise<Completion> {
  const completer = input?.complete;
  if (typeof completer === "string") return completer;
  if (!completer) return (input?.choices ?? []).map((choice) => ({ value: String(choice) }));

  const state = createState(session);
  registerSecrets(session);
  await readInput(state, { flags: session.tool.globalFlags, partial: true });
  const candidates: readonly Candidate[] = await completer(Object.assign(state.context, { typed }));
  return candidates.map((candidate) => (typeof candidate === "string" ? { value: candidate } : candidate));
}
