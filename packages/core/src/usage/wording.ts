import { UsageError } from "@rungrad/envelope";
import { EFFECT_FLAGS } from "../definition/effects.js";
import { usageLine } from "../help/usage-line.js";
import type { Route } from "../routing/route.js";
import type { Tool } from "../routing/tool.js";
import { FROM_CALLER } from "../validation/sources.js";
import type { Problem, Rejection } from "./problem.js";
import { suggest } from "./suggestion.js";

type Wording = [message: string, hint?: string];

const TYPES: Record<string, string> = {
  boolean: "true or false",
  integer: `a whole number in plain decimal, no larger than ${Number.MAX_SAFE_INTEGER}`,
  number: "a finite number in plain decimal",
};

/** Words a problem. Where it has no hint of its own, the hint is the command's first example. */
export async function usageError(problem: Problem, tool: Tool, route: Route): Promise<UsageError> {
  const [message, hint] = await word(problem, tool, route);
  const [example] = route.command.examples ?? [];
  const fallback = example ? `Example: ${example}` : `Usage: ${usageLine(tool, route)}`;
  return new UsageError(message, { hint: hint ?? fallback });
}

async function word(problem: Problem, tool: Tool, route: Route): Promise<Wording> {
  const here = [tool.name, ...route.path].join(" ");
  const listHint = `Run "${here} --help" to list the commands.`;
  switch (problem.kind) {
    case "missing-command":
      return [`"${here}" needs a command.`, listHint];
    case "unknown-command": {
      const visible = (await tool.childrenOf(route.command, route.path)).filter(({ hidden }) => !hidden);
      const names = visible.flatMap(({ name, aliases = [] }) => [name, ...aliases]);
      const meant = suggest(problem.word, names);
      return [`Unknown command: "${problem.word}".`, meant ? `Did you mean "${here} ${meant}"?` : listHint];
    }
    case "unknown-flag":
      return [`Unknown flag: ${problem.spelling}.`, unknownFlagHint(problem.spelling, here, route)];
    case "missing-value": {
      const flag = `--${problem.name}`;
      const value = route.flags.get(problem.name)?.secret ? "VALUE" : problem.next?.replace(/=.*/s, "=...");
      const hint = problem.next && `For a value that starts with a dash, write ${flag}=${value}`;
      return [`${flag} needs a value.`, hint];
    }
    case "boolean-value":
      return [`--${problem.name} takes no value.`, `Write --${problem.name} alone to turn it on, or leave it out.`];
    case "surplus":
      return [
        `Unexpected argument: "${problem.word}".`,
        `Quote a value that has spaces. Usage: ${usageLine(tool, route)}`,
      ];
    case "missing": {
      const flags = problem.flags.map((name) => `--${name}`);
      const args = problem.args.map((name) => `<${name}>`);
      return [[missing("flag", flags), missing("positional", args)].filter(Boolean).join(" ")];
    }
    case "repeated":
      return [`${problem.label} takes one value, but got several${from(problem.source)}.`];
    case "invalid":
      return invalid(problem);
    case "excludes":
      return [`--${problem.name} cannot be used with --${problem.other}.`, "Leave one of them out."];
    case "needs":
      return [`--${problem.name} needs --${problem.other}.`, `Add --${problem.other}, or leave --${problem.name} out.`];
  }
}

function unknownFlagHint(spelling: string, here: string, { command, flags }: Route): string {
  const name = spelling.replace(/^--?/, "");
  const visible = [...flags].filter(([, { hidden }]) => !hidden).map(([known]) => known);
  const meant = suggest(name, visible);
  if (Object.hasOwn(EFFECT_FLAGS, name) && !flags.has(name) && !command.commands) {
    return `"${here}" does not offer --${name}, and was not run.`;
  }
  if (meant) return `Did you mean --${meant}?`;
  if (name === "version" || name === "v") return `${spelling} works only as the first argument.`;
  const order = command.commands ? "A command's own flags go after its name. " : "";
  return `${order}Run "${here} --help" to list the flags.`;
}

function missing(noun: string, labels: readonly string[]): string {
  return labels.length > 0 ? `Missing required ${noun}${labels.length > 1 ? "s" : ""}: ${labels.join(", ")}.` : "";
}

function from(source: string): string {
  return source === FROM_CALLER ? "" : ` from ${source}`;
}

/** Only what the caller typed is quoted. A variable or a file may hold something that should stay unseen. */
function invalid({ label, text, source, rejection }: Extract<Problem, { kind: "invalid" }>): Wording {
  const typed = source === FROM_CALLER;
  const message = `Invalid value${typed ? ` "${text}"` : ""} for ${label}${from(source)}: ${reason(rejection)}.`;
  if (!typed) return [message, `Correct it there, or pass ${label}.`];
  const meant = "choices" in rejection && suggest(text, rejection.choices.map(String));
  return [message, meant ? `Did you mean "${meant}"?` : undefined];
}

function reason(rejection: Rejection): string {
  if ("type" in rejection) return `expected ${TYPES[rejection.type]}`;
  if ("choices" in rejection) return `expected one of ${rejection.choices.join(", ")}`;
  return rejection.issues.map(({ message }) => message.replace(/\.$/, "")).join("; ");
}
