// How a tool may read a command line. Its parser is unknown, so whatever some common parser would do counts.
import { type CommandEntry, type FlagEntry, type Surface, spellingsOf } from "@rungrad/manifest";

/** A command that a line may run. */
export interface Reading {
  command: CommandEntry;
  /** The index after the last word that names the command. */
  end: number;
  /** A word in the place of a subcommand that the tool does not list, such as an alias or a hidden command. */
  unlisted?: string;
}

/** Every command that a line may run, the likeliest first. */
export function readingsOf(listing: Surface, argv: readonly string[]): Reading[] {
  function read(command: CommandEntry, end: number, index: number, valuesOf?: FlagEntry | "unknown"): Reading[] {
    const word = argv[index];
    const children = childrenOf(listing, command);
    if (word === undefined || children.length === 0) return [{ command, end }];
    // Some parsers look for the command after `--` too.
    if (word === "--") return [{ command, end }, ...read(command, end, index + 1).filter((one) => one.end > end)];
    if (isFlag(word)) return read(command, end, index + 1, awaitsValue(word, flagsOf(listing, command)));

    const child = children.find(({ name, aliases }) => name.split(" ").at(-1) === word || aliases?.includes(word));
    const takesWords = !command.group && (command.passThrough || command.args?.length);
    const unlisted = listing.source === "describe" && takesWords ? undefined : word;
    const asWord = child ? read(child, index + 1, index + 1) : [{ command, end, unlisted }];
    if (!valuesOf) return asWord;
    // A manifest does not show that a flag's value is optional, so the name of a command may always be that command.
    const asValue = read(command, end, index + 1, valuesOf !== "unknown" && valuesOf.variadic ? valuesOf : undefined);
    if (valuesOf === "unknown") return child ? [...asWord, ...asValue] : [...asValue, ...asWord];
    return child ? [...asValue, ...asWord] : asValue;
  }
  return listing.commands.slice(0, 1).flatMap((root) => read(root, 0, 0));
}

/** The commands at any depth below one. */
export function commandsUnder({ commands }: Surface, { name }: CommandEntry): CommandEntry[] {
  return commands.filter((other) => other.name !== name && (name === "" || other.name.startsWith(`${name} `)));
}

/** A `describe` document may list `item get` and leave out the group `item`. */
function childrenOf(listing: Surface, parent: CommandEntry): CommandEntry[] {
  const depth = parent.name === "" ? 1 : parent.name.split(" ").length + 1;
  const children = new Map<string, CommandEntry>();
  for (const command of commandsUnder(listing, parent)) {
    const name = command.name.split(" ", depth).join(" ");
    if (name === command.name) children.set(name, command);
    else if (!children.has(name)) children.set(name, { name, usage: "", group: true, flags: [] });
  }
  return [...children.values()];
}

/** Every spelling of every flag that a command takes, its own first. */
export function flagsOf(listing: Surface | undefined, command: CommandEntry | undefined): FlagEntry[] {
  return [...(command?.flags ?? []), ...(listing?.globalFlags ?? [])].flatMap(spellingsOf);
}

const isFlag = (word: string) => word.startsWith("-") && word !== "-";

/** These take no value in any tool that keeps either contract. */
const SWITCHES = ["--json", "--jsonl", "--dry-run", "--help"];

/** The flag that may take the next word as its value, if there is one. */
function awaitsValue(word: string, flags: readonly FlagEntry[]): FlagEntry | "unknown" | undefined {
  if (!isFlag(word) || word.includes("=") || SWITCHES.includes(word)) return undefined;
  const names = word.startsWith("--") ? [word] : [...word.slice(1)].map((letter) => `-${letter}`);
  for (const [index, spelling] of names.entries()) {
    const flag = flags.find(({ name, short }) => name === spelling || short === spelling);
    if (!flag) return "unknown";
    if (flag.type !== "boolean") return index === names.length - 1 ? flag : undefined;
  }
  return undefined;
}

/** The index from which a flag may no longer be read as one. */
function endOfFlags(argv: readonly string[], reading: Reading | undefined): number {
  const isPassedOn = (index: number) => reading?.command.passThrough && index >= reading.end;
  const end = argv.findIndex((word, index) => word === "--" || (isPassedOn(index) && !isFlag(word)));
  return end < 0 ? argv.length : end;
}

/** Whether a switch stands where it is sure to be read as one. */
export function hasSwitch(listing: Surface, reading: Reading, argv: readonly string[], name: string): boolean {
  const flags = flagsOf(listing, reading.command);
  const words = argv.slice(0, endOfFlags(argv, reading));
  const isUndone = (index: number) => /^false$/i.test(argv[index + 1] ?? "");
  return words.some((word, index) => word === name && !awaitsValue(words[index - 1] ?? "", flags) && !isUndone(index));
}

/** Adds flags at the last place where they cannot be taken for positionals, or for the value of another flag. */
export function addFlags(listing: Surface | undefined, argv: readonly string[], added: readonly string[]): string[] {
  const [reading] = listing ? readingsOf(listing, argv) : [];
  const flags = flagsOf(listing, reading?.command);
  let place = endOfFlags(argv, reading);
  while (awaitsValue(argv[place - 1] ?? "", flags)) place--;
  // A word such as `true` would be taken for the value of the last added switch.
  const isRest = reading?.command.passThrough && !reading.command.args?.length && !isFlag(argv[place] ?? "--");
  return argv.toSpliced(place, 0, ...added, ...(isRest && added.length > 0 ? ["--"] : []));
}
