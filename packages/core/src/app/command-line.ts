import type { Outcome } from "@rungrad/envelope";
import { ESCAPED_ARGS, formatOf, parse } from "../argv/parse.js";
import { findRoute } from "../argv/routing.js";
import type { Cli } from "../model/cli.js";
import { isRunnable } from "../model/command.js";
import type { MaybePromise } from "../model/input.js";
import { treeOf } from "../model/tree.js";
import { routeRun } from "../pipeline/context.js";
import { registerSecrets } from "../pipeline/read-input.js";
import type { Run } from "../pipeline/run.js";
import { throwUsageError } from "../usage/problem.js";
import { execute } from "./execute.js";
import { failureOf } from "./failure.js";
import { showListing } from "./listing.js";

/** A CLI, or a function that loads one, or a module whose default or `cli` export is one. */
export type CliSource = Cli | (() => MaybePromise<Cli | { default: Cli } | { cli: Cli }>);

/** Takes argv through routing and parsing to an outcome. It touches only the run's host, and never rejects. */
export async function runCommandLine(begun: Run, source: CliSource, words: readonly string[]): Promise<Outcome> {
  try {
    const cli = typeof source === "function" ? cliOf(await source()) : source;
    noteCli(begun, cli);
    const isEscaped = words[0] === ESCAPED_ARGS;
    const argv = isEscaped ? words.slice(1).map((await import("../argv/windows-line.js")).unescapeWord) : words;
    const routing = await findRoute(treeOf(cli), argv);
    const { route } = routing;
    const { given, problem } = parse(argv, routing, isEscaped);
    const run = routeRun(begun, route, given);
    const { command } = route;
    const wantsHelp = given.flags.has("help");
    // What is handed on says nothing of the format, and `--jsonl` may be an author's own flag.
    const mayBeJsonl = !wantsHelp && (command.output === "items" || !route.flags.has("jsonl"));
    run.format = formatOf(argv.slice(0, argv.length - given.rest.length), mayBeJsonl);
    registerSecrets(run);

    if (problem && (!wantsHelp || problem.kind === "unknown-command")) await throwUsageError(problem, route);
    return await (wantsHelp || command.builtin || !isRunnable(command) ? showListing(run) : execute(run));
  } catch (thrown) {
    return failureOf(begun, thrown);
  }
}

/** Tells a run its CLI, whose credential is a secret from then on. */
export function noteCli(run: Run, cli: Cli): void {
  run.cli = cli;
  if (cli.auth?.env) run.host.redactor.add(run.host.env[cli.auth.env] ?? "");
}

function cliOf(loaded: Cli | { default: Cli } | { cli: Cli }): Cli {
  const exported: { default?: Cli; cli?: Cli } = Object(loaded);
  const cli = exported.default ?? exported.cli ?? (loaded as Cli);
  if (typeof cli?.name === "string") return cli;
  throw new TypeError('The loader must give a CLI, or a module that exports one as its default or as "cli".');
}
