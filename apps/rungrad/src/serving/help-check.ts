// A document leaves hidden commands out, but a program's help knows them.
import { type Execution, execute, summarize, type Target } from "@rungrad/conformance";
import { type BaseContext, CliError } from "@rungrad/core";
import type { Given } from "@rungrad/core/host";
import type { Surface } from "@rungrad/manifest";
import { asCliError } from "../targets/errors.js";
import { firstBareWord, namesCommandError, operandsOf, type Syntax } from "./command-line.js";
import { pathOf } from "./subcommands.js";

/** Throws a usage error if the program's help shows that a positional would select a command. */
export type HelpCheck = (context: BaseContext, syntax: Syntax, given: Given) => Promise<void>;

/** The exit code of a failure, whose message would quote the word, or else the page. */
type HelpAnswer = number | string;

const HELP_COMMAND_ROW = /^ +help {2}/m;
const ARGPARSE_USAGE = /^usage: /;
/** rungrad's `help` would split a word at its spaces, and a long one may not fit on a command line. */
const POSSIBLE_NAME = /^\S{1,255}$/;

/** Gives the check for a program that is known to take `--help`. It asks nothing until a call needs it. */
export function helpCheck(target: Target, { commands }: Surface, timeoutMs: number): HelpCheck {
  const isHelpHarmless = !commands.some((entry) => pathOf(entry)[0] === "help" && (entry.mutates || entry.destructive));
  const answersToUnknownWords = new Map<Syntax, HelpAnswer>();
  let rootPage: string | undefined;

  async function ask({ env, signal }: BaseContext, argv: readonly string[]): Promise<Execution> {
    const execution = await execute(target, argv, { env, signal, timeoutMs }).catch((error) => {
      throw asCliError(error);
    });
    if (!execution.stopped && execution.exitCode !== null) return execution;
    const problem = `"${target.name} ${argv[0]}" did not say whether an input names a command: ${summarize(execution)}.`;
    throw new CliError(`${problem} Nothing was changed.`, { code: "target_failed" });
  }

  async function rootPageMatches(context: BaseContext, pattern: RegExp): Promise<boolean> {
    rootPage ??= (await ask(context, ["--help"])).stdout;
    return pattern.test(rootPage);
  }

  /** For a word that is no command, rungrad fails and cobra shows the parent. So answers are compared, and not read. */
  async function hasHelpPage(context: BaseContext, syntax: Syntax, word: string): Promise<boolean> {
    async function helpOn(last: string): Promise<HelpAnswer> {
      const { exitCode, stdout } = await ask(context, ["help", ...syntax.path, last]);
      return exitCode || stdout;
    }
    const answer = await helpOn(word);
    if (answer === answersToUnknownWords.get(syntax)) return false;
    const [unknown, otherUnknown] = await Promise.all([helpOn(crypto.randomUUID()), helpOn(crypto.randomUUID())]);
    answersToUnknownWords.set(syntax, unknown);
    // Help that differs for every word tells nothing.
    return unknown === otherUnknown && answer !== unknown;
  }

  return async (context, syntax, given) => {
    const operands = operandsOf(syntax, given);
    // argparse looks for a subcommand after the positionals, and a contract does not say which parser is behind it.
    const late = operands.find(({ text }) => syntax.subcommands.has(text));
    if (late && (await rootPageMatches(context, ARGPARSE_USAGE))) throw namesCommandError(late);

    const first = firstBareWord(syntax, operands);
    if (!first || !POSSIBLE_NAME.test(first.text) || !isHelpHarmless) return;
    // A program with no such command might take the word for a positional, and act on it.
    if (!(await rootPageMatches(context, HELP_COMMAND_ROW))) return;
    if (await hasHelpPage(context, syntax, first.text)) throw namesCommandError(first);
  };
}
