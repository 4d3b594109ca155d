import { isRunnable } from "../definition/command.js";
import type { Route } from "../routing/route.js";
import type { Problem } from "../usage/problem.js";
import { isFlag, readFlag } from "./flag-token.js";

/** What a caller gave, by declared name, as text that has yet to be validated. */
export interface Given {
  flags: Map<string, string[]>;
  args: Map<string, string[]>;
}

/**
 * Sorts argv into flags and positionals, passing over the `words` that name the command. It reads on after the first
 * problem, so that a later `--help` still counts and a later secret is still known.
 */
export function parse(
  argv: readonly string[],
  { command, flags, words }: Route & { words: readonly number[] },
): { given: Given; problem?: Problem } {
  const given: Given = { flags: new Map(), args: new Map() };
  let problem: Problem | undefined;
  let position = 0;
  let flagsEnded = false;

  for (let index = 0; index < argv.length; index++) {
    const token = argv[index] as string;
    if (words.includes(index)) continue;
    if (!flagsEnded && token === "--") {
      flagsEnded = true;
    } else if (!flagsEnded && isFlag(token)) {
      const reading = readFlag(token, argv[index + 1], flags);
      for (const { name, text } of reading.entries) append(given.flags, name, text);
      problem ??= reading.problem;
      index += reading.width - 1;
    } else {
      const positional = command.args?.[position];
      if (positional) append(given.args, positional.name, token);
      else if (!isRunnable(command) || (command.commands && !command.args?.length)) {
        problem ??= { kind: "unknown-command", word: token };
      } else problem ??= { kind: "surplus", word: token };
      if (!positional?.variadic) position++;
    }
  }
  return { given, problem };
}

/** Whether the caller asked for JSON. It needs no definition, so it holds even for a CLI that fails to load. */
export function wantsJson(argv: readonly string[]): boolean {
  const end = argv.indexOf("--");
  return argv.some((token, index) => (end < 0 || index < end) && (token === "--json" || token.startsWith("--json=")));
}

function append(lists: Map<string, string[]>, name: string, text: string): void {
  const list = lists.get(name);
  if (list) list.push(text);
  else lists.set(name, [text]);
}
