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
  /** What the target makes of the words after `--`. One that does not keep a contract is given `--` only at need. */
  afterDivider: "positionals" | "rest" | "nothing";
  /** It keeps the output contract, so it reads `--` and flags in any place, and checks its own input. */
  hasContract: boolean;
}

/** One word that is no flag, and the input that it comes from. */
interface Operand {
  input: string;
  text: string;
  looksLikeFlag: boolean;
}

/** The argv of a call. It throws a usage error rather than let a value be read as anything but that value. */
export function commandLine(syntax: Syntax, given: Given): string[] {
  const { path, afterDivider } = syntax;
  const options = optionsOf(syntax, given);
  const operands = operandsOf(syntax, given);
  const values = operands.map(({ text }) => text);
  checkCharacters("rest", given.rest);

  // commander and argparse look for a subcommand even after `--`.
  const [input, first] = operands[0] ? [operands[0].input, operands[0].text] : ["rest", given.rest[0]];
  if (first !== undefined && syntax.subcommands.has(first)) throw cannotWrite(input, `"${first}" names a command`);

  const flaglike = operands.find(({ looksLikeFlag }) => looksLikeFlag);
  if (afterDivider === "positionals" && (flaglike || (syntax.hasContract && values.length > 0))) {
    return [...path, ...options, "--", ...values];
  }
  if (flaglike) throw cannotWrite(flaglike.input, "it would read a value that starts with a dash as a flag");
  if (afterDivider !== "rest") return [...path, ...values, ...options];
  const rest = given.rest.length > 0 ? ["--", ...given.rest] : [];
  // Other parsers hand on all that follows the first positional, flags included.
  return syntax.hasContract ? [...path, ...values, ...options, ...rest] : [...path, ...options, ...values, ...rest];
}

function optionsOf({ flags, fixedFlags }: Syntax, given: Given): string[] {
  const options = new Map(fixedFlags);
  for (const [name, values] of given.flags) {
    const words = flagWords(name, flags.get(name) as TargetFlag, values);
    checkCharacters(name, words);
    if (words.length > 0) options.set(name, words);
  }
  return [...options.values()].flat();
}

function operandsOf({ args }: Syntax, given: Given): Operand[] {
  const gap = args.findIndex(({ name }) => !given.args.has(name));
  const afterGap = gap < 0 ? undefined : args.slice(gap).find(({ name }) => given.args.has(name));
  if (afterGap) throw new UsageError(`The input "${afterGap.name}" needs "${args[gap]?.name}", which comes before it.`);

  return args.flatMap(({ name, type }) => {
    const texts = (given.args.get(name) ?? []).flatMap((value) => ("json" in value ? String(value.json) : []));
    checkCharacters(name, texts);
    const looksLikeFlag = (text: string) => /^-./s.test(text) && (type === "string" || !/^-[\d.]+$/.test(text));
    return texts.map((text) => ({ input: name, text, looksLikeFlag: looksLikeFlag(text) }));
  });
}

function checkCharacters(input: string, words: readonly string[]): void {
  if (words.some((word) => /[\0\p{Surrogate}]/u.test(word))) {
    throw cannotWrite(input, "a command line cannot hold NUL, or half of a surrogate pair");
  }
}
