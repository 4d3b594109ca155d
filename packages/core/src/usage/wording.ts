import { UsageError } from "@rungrad/envelope";
import { isRunnable } from "../model/command.js";
import { EARNED_FLAGS } from "../model/effects.js";
import { kindOf } from "../model/kinds.js";
import { examplesOf, fullName, hasSubcommands, type Route } from "../model/route.js";
import { isListed, spellingTable } from "../model/spellings.js";
import { versionSpellings } from "../model/tree.js";
import { usageLine } from "../model/usage-line.js";
import { commandHint } from "./command-hint.js";
import { FROM_CALLER, type Problem } from "./problem.js";
import { suggest } from "./suggestion.js";

type Wording = [message: string, hint?: string];

/** A longer value is not quoted back. */
const MAX_QUOTED_LENGTH = 200;

/** Words a problem. Where it has no hint of its own, the hint is the command's first example. */
export async function usageError(problem: Problem, route: Route): Promise<UsageError> {
  const [message, hint] = await word(problem, route);
  const [example] = examplesOf(route);
  return new UsageError(message, hint ?? (example ? `Example: ${example}` : `Usage: ${usageLine(route)}`));
}

async function word(problem: Problem, route: Route): Promise<Wording> {
  const here = fullName(route);
  const listHint = `Run "${here} --help" to list the commands.`;
  switch (problem.kind) {
    case "missing-command":
      return [`"${here}" needs a command.`, listHint];
    case "unknown-command": {
      if (isRunnable(route.command) && !(await hasSubcommands(route)))
        return word({ ...problem, kind: "surplus" }, route);
      return [`Unknown command: "${problem.word}".`, await commandHint(problem, route, listHint)];
    }
    case "misplaced-command":
      return [
        `"${problem.word}" is a command, but ${problem.spelling} stands before it.`,
        `Put a command's flags after its name. To pass the word as a value, put -- before it.`,
      ];
    case "unknown-flag":
      return [`Unknown flag: ${problem.spelling}.`, await unknownFlagHint(problem.spelling, route)];
    case "missing-value": {
      const { spelling, next } = problem;
      const isSecret = spellingTable(route.flags).get(spelling)?.flag.secret;
      const value = isSecret ? "VALUE" : next?.replace(/=.*/s, "=...");
      return [`${spelling} needs a value.`, next && `For a value that starts with a dash, write ${spelling}=${value}`];
    }
    case "needless-value": {
      const { name, flag, form } = spellingTable(route.flags).get(problem.spelling) ?? {};
      const off = flag?.negatable ? `or --no-${name} to turn it off` : "or leave it out";
      const how = form === "negation" ? "alone" : `alone to turn it on, ${off}`;
      const divider = route.command.passThrough ? " To hand the next word on, put -- before it." : "";
      return [`${problem.spelling} takes no value.`, `Write ${problem.spelling} ${how}.${divider}`];
    }
    case "surplus":
      return [`Unexpected argument: "${problem.word}".`, `Quote a value that has spaces. Usage: ${usageLine(route)}`];
    case "missing": {
      const flags = problem.flags.map((name) => withOtherSources(name, route));
      const args = problem.args.map((name) => `<${name}>`);
      return [[missing("flag", flags), missing("positional", args)].filter(Boolean).join(" ")];
    }
    case "repeated":
      return [`${problem.label} takes one value, but got several${from(problem.source)}.`];
    case "repeated-key":
      return [`${problem.label} got the key "${problem.key}" more than once${from(problem.source)}.`];
    case "invalid":
      return invalid(problem);
    case "excludes":
      return [`--${problem.name} cannot be used with --${problem.other}.`, "Leave one of them out."];
    case "needs":
      return [`--${problem.name} needs --${problem.other}.`, `Add --${problem.other}, or leave --${problem.name} out.`];
  }
}

async function unknownFlagHint(spelling: string, route: Route): Promise<string> {
  const here = fullName(route);
  const name = spelling.replace(/^--?/, "");
  const isGroup = await hasSubcommands(route);
  if ((Object.hasOwn(EARNED_FLAGS, name) || name === "jsonl") && !route.flags.has(name) && !isGroup) {
    return `"${here}" does not offer --${name}, and was not run.`;
  }
  const known = [...spellingTable(route.flags).values()].filter(isListed).map(({ text }) => text.slice(2));
  const meant = suggest(name, known);
  if (meant) return `Did you mean --${meant}?`;
  if (versionSpellings(route.tree).includes(spelling)) return `${spelling} works only as the first argument.`;
  const order = isGroup ? "A command's own flags go after its name. " : "";
  const divider = route.command.passThrough ? "To hand it on, put -- before it. " : "";
  return `${order}${divider}Run "${here} --help" to list the flags.`;
}

function withOtherSources(name: string, { flags }: Route): string {
  const { fromFile, env, config } = flags.get(name) ?? {};
  const others = [fromFile && `--${name}-file`, env && `the variable ${env}`, config && `the config key ${config}`];
  return others.some(Boolean) ? `--${name} (or ${others.filter(Boolean).join(", or ")})` : `--${name}`;
}

function missing(noun: string, labels: readonly string[]): string {
  return labels.length > 0 ? `Missing required ${noun}${labels.length > 1 ? "s" : ""}: ${labels.join(", ")}.` : "";
}

function from(source: string): string {
  return source === FROM_CALLER ? "" : ` from ${source}`;
}

type Invalid = Extract<Problem, { kind: "invalid" }>;

/** Only what the caller typed is quoted. A variable or a file may hold something that should stay unseen. */
function invalid(problem: Invalid): Wording {
  const { label, input, text, source, rejection } = problem;
  const isTyped = source === FROM_CALLER;
  const quoted = isTyped && text !== undefined && text.length <= MAX_QUOTED_LENGTH ? ` "${text}"` : "";
  const message = `Invalid value${quoted} for ${label}${from(source)}: ${reason(problem)}.`;
  if (!isTyped) return [message, `Correct it there, or pass ${label}.`];
  const meant = rejection.by === "choices" && text && suggest(text, input.choices?.map(String) ?? []);
  return [message, meant ? `Did you mean "${meant}"?` : undefined];
}

function reason({ input, rejection }: Invalid): string {
  const { expected, jsonSchema } = kindOf(input);
  switch (rejection.by) {
    case "text":
      // The parser's own message goes on to quote the text.
      return `expected ${expected}${rejection.reason ? ` (${rejection.reason.replace(/, (\.\.\.)?".*/s, "")})` : ""}`;
    case "json":
      return `expected a JSON ${jsonSchema.type}${jsonSchema.additionalProperties ? " whose values are strings" : ""}`;
    case "choices":
      return `expected one of ${input.choices?.join(", ")}`;
    case "schema":
      return rejection.issues
        .map(({ message, path = [] }) => {
          const keys = path.map((step) => String(typeof step === "object" ? step.key : step));
          return `${keys.length > 0 ? `${keys.join(".")}: ` : ""}${message.replace(/\.$/, "")}`;
        })
        .join("; ");
  }
}
