import { CliError } from "@rungrad/envelope";
import {
  type Claims,
  flagsMistake,
  type ListsFields,
  type Mistake,
  positionalsMistake,
  unknownField,
} from "./check-inputs.js";
import type { Cli } from "./cli.js";
import { type Command, type Descriptive, isRunnable } from "./command.js";
import type { Flags } from "./input.js";
import { isPlainName } from "./names.js";
import type { Tree } from "./tree.js";

/** Needs no quotes in any shell, so a name is safe in a hint and in a completion script. */
const NAME = /^[\w\xa1-\uffff][\w\xa1-\uffff.:+-]*$/;

const CLI_FIELDS = [
  ...(["name", "version", "about", "examples", "usage", "epilogue", "versionFlag", "extensions"] as const),
  ...(["commands", "command", "globalFlags", "auth", "manifest", "plugins", "middleware", "contract"] as const),
];
const GROUP_FIELDS = [
  ...(["name", "summary", "description", "aliases", "group", "deprecated", "usage", "epilogue", "hidden"] as const),
  ...(["examples", "related", "extensions", "mcp", "middleware", "commands", "keywords", "outline"] as const),
];
const COMMAND_FIELDS = [
  ...GROUP_FIELDS,
  ...(["flags", "args", "stdin", "passThrough", "requiresAuth", "supportsMeta"] as const),
  ...(["mutates", "destructive", "graceSeconds", "errors", "exitCodes", "output", "endless", "result"] as const),
  ...(["run", "plan", "apply", "render", "renderItem", "renderPlan", "builtin", "load"] as const),
];
true satisfies ListsFields<Cli, typeof CLI_FIELDS>;
true satisfies ListsFields<Descriptive & Pick<Command, "commands" | "outline">, typeof GROUP_FIELDS>;
true satisfies ListsFields<Command, typeof COMMAND_FIELDS>;

const ALWAYS_RESERVED = ["--json", "--help", "--expect-plan", "--confirm", "--include-meta"];

/** The error for an author's mistake. It names the command. */
export function definitionError(cli: Cli, path: readonly string[], mistake: string): CliError {
  const message = `The definition of "${[cli.name, ...path].join(" ")}" is wrong: ${mistake}.`;
  return new CliError(message, { code: "internal" });
}

/** The error for a name or alias that two commands of one group share. */
export function clashError(cli: Cli, path: readonly string[], name: string, commands: readonly Command[]): CliError {
  const mistake = commands.some(({ builtin }) => builtin) ? "is reserved" : "belongs to more than one command";
  return definitionError(cli, [...path, name], `the name "${name}" ${mistake}`);
}

/** Throws the first mistake in a CLI's own fields or in its global flags. Returns the spellings of them all. */
export function checkGlobalFlags(cli: Cli, sets: readonly Flags[]): Claims {
  // These are reserved for global flags, but a command may have some of them as its own.
  const negotiable = ["-h", "--dry-run", "--version"];
  const claims: Claims = new Map([...ALWAYS_RESERVED, ...negotiable].map((spelling) => [spelling, "reserved"]));
  let mistake = typeof cli.version === "string" ? unknownField("it", cli, CLI_FIELDS) : "it has no version";
  mistake ??= middlewareMistake(cli);
  for (const flags of sets) mistake ??= flagsMistake(flags, claims);
  if (mistake) throw definitionError(cli, [], mistake);
  for (const spelling of negotiable) claims.delete(spelling);
  return claims;
}

/** Throws the first mistake in one command. */
export function checkCommand(tree: Tree, path: readonly string[], command: Command): void {
  const { flags, args } = command;
  const mistake =
    shapeMistake(command) ??
    outputMistake(tree, command) ??
    effectMistake(tree, command) ??
    middlewareMistake(command) ??
    (flags && flagsMistake(flags, claimsOn(tree, command, path.length === 0))) ??
    (args && positionalsMistake(args));
  if (mistake) throw definitionError(tree.cli, path, mistake);
}

function claimsOn({ globalClaims }: Tree, { plan, output }: Command, isRoot: boolean): Claims {
  const claims = new Map(globalClaims);
  if (plan) claims.set("--dry-run", "reserved");
  if (output === "items") claims.set("--jsonl", "reserved");
  // Only there could a flag of its own be the first argument.
  return isRoot ? claims.set("--version", "reserved") : claims;
}

function shapeMistake(command: Command): Mistake {
  const names = [command.name].concat(command.aliases ?? []);
  const bad = names.findIndex((name) => !isPlainName(name) && (typeof name !== "string" || !NAME.test(name)));
  if (bad >= 0) return `"${names[bad]}" cannot be a name`;
  if (typeof command.summary !== "string") return "it has no summary";
  const { keywords = [] } = command;
  if (!Array.isArray(keywords) || keywords.some((word) => typeof word !== "string"))
    return "its keywords are not an array of strings";
  if (command.run && (command.plan || command.apply)) return "it needs either run, or plan with apply, but not both";
  if (!command.plan !== !command.apply) return "plan and apply must come together";
  if (isRunnable(command)) return unknownField("it", command, COMMAND_FIELDS);
  // A group's `destructive` or `requiresAuth` would look like a guard for its commands, and guard nothing.
  return command.commands ? unknownField("a group", command, GROUP_FIELDS) : "it has no run, plan or commands";
}

function outputMistake({ globalClaims }: Tree, { output, endless, render, renderItem, exitCodes }: Command): Mistake {
  if (![undefined, "items", "raw"].includes(output)) return 'its output must be "items" or "raw"';
  if (output !== "items" && (endless || renderItem))
    return `${endless ? "endless" : "renderItem"} needs output: "items"`;
  if (output === "items" && globalClaims.has("--jsonl")) return "its items need --jsonl, which is a global flag";
  if (render && (endless || output === "raw")) return `${endless ? "an endless" : "a raw"} command cannot have render`;
  const badCode = exitCodes && Object.keys(exitCodes).find((code) => !/^\d+$/.test(code) || Number(code) > 255);
  return badCode && `"${badCode}" cannot be an exit code`;
}

function effectMistake({ cli, plugins }: Tree, command: Command): Mistake {
  const { mutates, plan, destructive, requiresAuth, graceSeconds = 0 } = command;
  if (mutates === false && (plan || destructive)) return "it says mutates: false, but has a plan or is destructive";
  if (requiresAuth && !cli.auth?.env && !cli.auth?.resolve && !plugins.some(({ credential }) => credential)) {
    return "it has requiresAuth, but the CLI has no auth";
  }
  return graceSeconds >= 0 ? undefined : "its graceSeconds is not a number of seconds";
}

function middlewareMistake({ middleware }: Cli | Command): Mistake {
  const isSound = !middleware || (Array.isArray(middleware) && middleware.every((one) => typeof one === "function"));
  return isSound ? undefined : "its middleware is not an array of functions";
}
