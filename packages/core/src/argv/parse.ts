import { isRunnable } from "../model/command.js";
import { type Given, type GivenValue, nothingGiven } from "../model/given.js";
import type { Format } from "../model/plugin.js";
import { type Spelling, spellingTable } from "../model/spellings.js";
import type { Problem } from "../usage/problem.js";
import { isFlag, readFlag } from "./flag-token.js";
import type { Routing } from "./routing.js";

/** As the first word, it says that the line is a hint that was written for the shells of Windows. */
export const ESCAPED_ARGS = "--escaped-args";

/**
 * Sorts argv into flags, positionals and the rest, passing over the words that name the command. It reads on after the
 * first problem, so that a later `--help` still counts and a later secret is still known.
 */
export function parse(
  argv: readonly string[],
  routing: Routing,
  isEscaped = false,
): { given: Given; problem?: Problem } {
  const { route, words } = routing;
  const { command } = route;
  const spellings = spellingTable(route.flags);
  if (isEscaped) addOffSwitches(spellings, route.flags);
  const lastWord = words.at(-1) ?? -1;
  const given = nothingGiven();
  let { problem } = routing;
  let position = 0;
  let flagsEnded = false;

  for (let index = 0; index < argv.length; index++) {
    const token = argv[index] as string;
    if (words.includes(index)) continue;
    if (!flagsEnded && isFlag(token)) {
      const ahead = (distance: number) => (words.includes(index + distance) ? undefined : argv[index + distance]);
      // Before the command's name `-h` asks for help, even if the command has an `-h` of its own.
      const reading = readFlag(token, ahead, index < lastWord ? spellingTable(route.tree.globalFlags) : spellings);
      for (const { name, value } of reading.entries) append(given.flags, name, value);
      problem ??= reading.problem;
      index += reading.width - 1;
      continue;
    }

    const isDivider: boolean = !flagsEnded && token === "--";
    const positional = command.args?.[position];
    if (command.passThrough && (isDivider || !positional)) {
      given.rest = argv.slice(isDivider ? index + 1 : index);
      break;
    }
    if (isDivider) flagsEnded = true;
    else if (positional) {
      append(given.args, positional.name, { text: token });
      if (!positional.variadic) position++;
    } else {
      const expectsCommand = !isRunnable(command) || (command.commands && !command.args?.length);
      problem ??= {
        kind: expectsCommand ? "unknown-command" : "surplus",
        word: token,
        following: argv.slice(index + 1),
      };
    }
  }
  return { given, problem };
}

/** Those shells share no way to set a variable, so a switch that its variable turned off is written as `--no-NAME`. */
function addOffSwitches(spellings: Map<string, Spelling>, flags: Routing["route"]["flags"]): void {
  for (const [name, flag] of flags) {
    const text = `--no-${name}`;
    if (flag.type === "boolean" && flag.env && !spellings.has(text)) {
      spellings.set(text, { text, name, flag, form: "negation" });
    }
  }
}

/** The format that a command line asks for. It needs no definition, so it holds even for a CLI that fails to load. */
export function formatOf(argv: readonly string[], mayBeJsonl = true): Format {
  const end = argv.indexOf("--");
  const flags = end < 0 ? argv : argv.slice(0, end);
  const has = (flag: string) => flags.some((token) => token === flag || token.startsWith(`${flag}=`));
  return has("--json") ? "json" : mayBeJsonl && has("--jsonl") ? "jsonl" : "text";
}

function append(lists: Map<string, GivenValue[]>, name: string, value: GivenValue): void {
  const list = lists.get(name);
  if (list) list.push(value);
  else lists.set(name, [value]);
}
