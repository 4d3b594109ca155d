import type { FlagEntry } from "@rungrad/manifest";
import { splitLine } from "../target/shell-words.js";
import type { Commands, Role, Subject } from "../target/subject.js";
import { TargetError } from "../target/target-error.js";
import { flagsOf, readingsOf } from "./command-line.js";
import { hazardOf } from "./hazard.js";
import { changesState } from "./listing.js";

/** The words of each command that the caller named. */
export function splitCommands(commands: Commands): Subject["commands"] {
  const entries = Object.entries(commands).filter(([, line]) => line?.trim());
  return Object.fromEntries(entries.map(([role, line]) => [role, wordsOf(role, line)]));
}

function wordsOf(role: string, line: string): string[] {
  try {
    return splitLine(line);
  } catch (error) {
    throw new TargetError("usage", `The ${role} command cannot be split into words: ${(error as Error).message}.`);
  }
}

/** Refuses a named command that would get past a safeguard, or that acts though its rules would run it as it is. */
export function checkCommands(subject: Subject): void {
  for (const [role, argv] of Object.entries(subject.commands) as [Role, string[]][]) {
    const readings = subject.listing ? readingsOf(subject.listing, argv) : [];
    const flags = flagsOf(subject.listing, readings[0]?.command);
    const word = argv.find((one) => liftsSafeguard(one, flags, role));
    if (word) {
      const message = `The ${role} command has ${word} in it, which could let it act. The scorer never passes that.`;
      throw new TargetError("usage", message, `Leave out ${word}.`);
    }
    if (["mutate", "destructive", "update"].includes(role)) continue;
    const hazard = readings.some(({ command }) => changesState(command)) && hazardOf(subject, argv, role);
    if (hazard) {
      const hint = "Name a command that only reads, or add --dry-run to one that has it.";
      throw new TargetError("usage", `The ${role} command would really run. ${hazard}`, hint);
    }
  }
}

/** The switches that the scorer relies on to keep a command from acting. */
const SAFEGUARDS = ["dry-run", "help"];

/** What tools call the flag that skips their confirmation, besides `--confirm`. */
const CONSENTS = ["yes", "assume-yes", "force", "auto-approve", "y", "f"];

/** Some parsers take `dry_run` and `dryRun` for `dry-run`. */
const lettersOf = (name: string) => name.toLowerCase().replace(/[-_]/g, "");

function liftsSafeguard(word: string, flags: readonly FlagEntry[], role: Role): boolean {
  const safeguards = role === "update" ? [...SAFEGUARDS, "check"] : SAFEGUARDS;
  return namesIn(word, flags).some(({ name, isListed }) => {
    const letters = lettersOf(name);
    const is = (full: string) => letters === lettersOf(full);
    // Some parsers take any start of a name for the name.
    const means = (full: string) =>
      is(full) || (!isListed && letters.length > 1 && lettersOf(full).startsWith(letters));
    const givesConsent = letters.includes("confirm") || CONSENTS.some(means);
    if (means("confirm") || (role === "destructive" && givesConsent)) return true;
    return safeguards.some((safeguard) => is(`no-${safeguard}`) || (means(safeguard) && word.includes("=")));
  });
}

/** The long names, without dashes, that a word may stand for. A letter of no listed flag stands for itself. */
function namesIn(word: string, flags: readonly FlagEntry[]): { name: string; isListed: boolean }[] {
  const [, dashes, head = ""] = /^(--?)([^=]+)/.exec(word) ?? [];
  const named = (text: string, flag: FlagEntry | undefined) => ({
    name: flag?.name.replace(/^-+/, "") ?? text,
    isListed: flag !== undefined,
  });
  const long = flags.find(({ name, aliases }) => name === `--${head}` || aliases?.includes(`--${head}`));
  const names = head.length > 1 || dashes === "--" ? [named(head, long)] : [];
  for (const letter of dashes === "-" ? head : "") {
    const flag = flags.find(({ short }) => short === `-${letter}`);
    names.push(named(letter, flag));
    // What follows is that flag's value.
    if (flag && flag.type !== "boolean") break;
  }
  return names;
}
