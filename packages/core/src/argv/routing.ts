import { VERSION_COMMAND } from "../model/builtins.js";
import { checkCommand, clashError } from "../model/check.js";
import type { Command } from "../model/command.js";
import { childrenAt, placeBelow, type Route, rootOf, routeTo } from "../model/route.js";
import { spellingTable } from "../model/spellings.js";
import { type Tree, versionSpellings } from "../model/tree.js";
import type { Problem } from "../usage/problem.js";
import { isFlag, readFlag } from "./flag-token.js";

/** Where the leading words of a command line lead. */
export interface Routing {
  route: Route;
  /** The positions in argv of the words that name the command. Global flags may stand between them. */
  words: readonly number[];
  problem?: Problem;
}

/** Follows the leading words of argv as far as they name commands, and loads no group off that way. */
export async function findRoute(tree: Tree, argv: readonly string[]): Promise<Routing> {
  let place = rootOf(tree);
  const first = argv[0] === "--json" ? 1 : 0;
  if (argv[first]?.startsWith("-") && versionSpellings(tree).includes(argv[first])) {
    return { route: routeTo(placeBelow(place, VERSION_COMMAND)), words: [first] };
  }

  const words: number[] = [];
  /** A flag of the command that has been reached. After it, no subcommand can be meant for certain. */
  let ownFlag: string | undefined;
  for (let index = 0; place.command.commands && index < argv.length && argv[index] !== "--"; ) {
    const word = argv[index] as string;
    const children = await childrenAt(place);
    const named = (name: string | undefined) => children.filter((child) => answersTo(child, name));

    if (isFlag(word)) {
      // A flag that can do without a word leaves it to be the name of a command.
      const ahead = (distance: number, isOptional: boolean) =>
        isOptional && named(argv[index + distance]).length > 0 ? undefined : argv[index + distance];
      const { entries, problem, width } = readFlag(word, ahead, spellingTable(routeTo(place).flags));
      if (problem?.kind === "unknown-flag") break;
      ownFlag ??= entries.find(({ name }) => !tree.globalFlags.has(name))?.name;
      index += width;
      continue;
    }

    const [child, ...rivals] = named(word);
    if (!child || (ownFlag && child.builtin)) break;
    if (rivals.length > 0) throw clashError(tree.cli, place.path, word, [child, ...rivals]);
    if (ownFlag) {
      return { route: routeTo(place), words, problem: { kind: "misplaced-command", word, spelling: `--${ownFlag}` } };
    }
    place = placeBelow(place, child.load ? await tree.loadCommand(child, [...place.path, child.name]) : child);
    words.push(index++);
    checkCommand(tree, place.path, place.command);
  }
  return { route: routeTo(place), words };
}

function answersTo({ name, aliases }: Command, word: string | undefined): boolean {
  return name === word || aliases?.includes(word as string) === true;
}
