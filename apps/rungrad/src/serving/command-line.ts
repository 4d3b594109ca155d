import { type Positional, UsageError } from "@rungrad/core";
import type { Given } from "@rungrad/core/host";
import type { TargetFlag } from "./declarations.js";
import { cannotWrite, flagWords } from "./flag-words.js";

/** What it takes to write the command lines of one of a target's commands. */
export interface Syntax {
  path: readonly string[];
  flags: ReadonlyMap<string, TargetFlag>;
  args: readonly Positional[];
  /** The words that every call has, by the name of their flag. A flag that the caller gives takes its place. */
  fixedFlags: ReadonlyMap<string, readonly string[]>;
  /** The words that would name another command if they came next. */
  subcommands: ReadonlySet<string>;
  /** The parser may be argparse, which looks for a subcommand after the positionals. */
  mayTakeLateSubcommand: boolean;
  /** The words after `--` are handed on, and are no positionals. */
  passThrough: boolean;
  /**
   * It reads every word after `--` as a value. Without a contract that is not known: yargs gives those words to no
   * positional, and commander drops the `--` when it hands a command to another program.
   */
  hasContract: boolean;
}

/** One word that is no flag, and the input that it comes from. */
interface Operand {
  input: string;
  text: string;
  isNumber?: boolean;
}

/** The argv of a call. It throws a usage error rather than let a value be read as anything but that value. */
export function commandLine(syntax: Syntax, given: Given): string[] {
  const { path, passThrough, hasContract } = syntax;
  const options = optionsOf(syntax, given);
  const operands = operandsOf(syntax, given);
  const values = operands.map(({ text }) => text);
  checkCharacters("rest", given.rest);

  checkNamesNoCommand(syntax, operands, given.rest);
  if (dividesPositionals(syntax)) return [...path, ...options, ...(values.length > 0 ? ["--", ...values] : [])];

  for (const operand of operands) checkWithoutDivider(operand, hasContract);
  const rest = given.rest.length > 0 ? ["--", ...given.rest] : [];
  // A flag may take the word after it. But some parsers hand on all that follows the first positional, flags included.
  const words = passThrough && !hasContract ? [...options, ...values] : [...values, ...options];
  return [...path, ...words, ...rest];
}

/** Whether the positionals follow `--`. */
function dividesPositionals({ hasContract, passThrough }: Syntax): boolean {
  return hasContract && !passThrough;
}

/** The positional before any `--` that a parser may take for a command. cobra passes over `-` and an empty word. */
export function firstBareWord(syntax: Syntax, operands: readonly Operand[]): Operand | undefined {
  return dividesPositionals(syntax) ? undefined : operands.find(({ text }) => /^[^-]/.test(text));
}

/** commander and argparse look for a subcommand even after `--`. */
function checkNamesNoCommand(syntax: Syntax, operands: readonly Operand[], rest: readonly string[]): void {
  const words = [...operands, ...rest.map((text) => ({ input: "rest", text }))];
  for (const word of syntax.mayTakeLateSubcommand ? words : [words[0], firstBareWord(syntax, operands)]) {
    if (word && syntax.subcommands.has(word.text)) throw namesCommandError(word);
  }
}

export function namesCommandError({ input, text }: Operand): Error {
  return cannotWrite(input, `"${text}" names a command`);
}

function checkWithoutDivider({ input, text, isNumber }: Operand, hasContract: boolean): void {
  const isPlainValue = hasContract && (isNumber || text === "-");
  if (text.startsWith("-") && !isPlainValue) {
    throw cannotWrite(input, "it would read a value that starts with a dash as a flag");
  }
  // yargs looks for it at the end of any command line.
  if (text === "help" && !hasContract) throw cannotWrite(input, '"help" may name a command');
}

function optionsOf({ flags, fixedFlags, hasContract }: Syntax, given: Given): string[] {
  const options = new Map(fixedFlags);
  for (const [name, values] of given.flags) {
    const flag = flags.get(name) as TargetFlag;
    const hasEmptyItem = flag.multiple && values.some((value) => "json" in value && value.json === "");
    // yargs reads `--tag=` as an empty list.
    if (hasEmptyItem && !hasContract) throw cannotWrite(name, "it may drop an empty item");
    const words = flagWords(name, flag, values);
    checkCharacters(name, words);
    if (words.length > 0) options.set(name, words);
  }
  return [...options.values()].flat();
}

export function operandsOf({ args }: Syntax, given: Given): Operand[] {
  const gap = args.findIndex(({ name }) => !given.args.has(name));
  const afterGap = gap < 0 ? undefined : args.slice(gap).find(({ name }) => given.args.has(name));
  if (afterGap) throw new UsageError(`The input "${afterGap.name}" needs "${args[gap]?.name}", which comes before it.`);

  return args.flatMap(({ name, type }) => {
    const texts = (given.args.get(name) ?? []).flatMap((value) => ("json" in value ? String(value.json) : []));
    checkCharacters(name, texts);
    return texts.map((text) => ({ input: name, text, isNumber: type !== "string" }));
  });
}

function checkCharacters(input: string, words: readonly string[]): void {
  if (words.some((word) => /[\0\p{Surrogate}]/u.test(word))) {
    throw cannotWrite(input, "a command line cannot hold NUL, or half of a surrogate pair");
  }
}
