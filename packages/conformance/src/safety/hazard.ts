import type { CommandEntry, Surface } from "@rungrad/manifest";
import type { Role, Subject } from "../target/subject.js";
import { commandsUnder, flagsOf, hasSwitch, type Reading, readingsOf } from "./command-line.js";
import { changesState } from "./listing.js";

type Knowledge = Pick<Subject, "listing" | "answered" | "manifestCommand">;

/**
 * Why a line may make a real change, by what the tool says of itself. `role` is that of the named command that the line
 * was made from. A line that the scorer made up has none.
 */
export function hazardOf(known: Knowledge, argv: readonly string[], role?: Role): string | undefined {
  const { listing, answered } = known;
  if (!listing || (!role && answered.includes(argv[0] ?? ""))) return undefined;
  for (const reading of readingsOf(listing, argv)) {
    const has = (name: string) => hasSwitch(listing, reading, argv, name);
    if (has("--help")) continue;
    const hazard =
      (role && unlistedHazard(known, listing, reading)) || effectHazard(listing, reading.command, has, role);
    if (hazard) return hazard;
  }
  return undefined;
}

/** With discovery off, a caller may vouch for a word, but not where it could be an alias of a command that acts. */
function unlistedHazard({ manifestCommand }: Knowledge, listing: Surface, { command, unlisted }: Reading) {
  // Both documents leave out the `help` command.
  if (unlisted === undefined || (unlisted === "help" && command.name === "")) return undefined;
  const isVouched = manifestCommand === undefined || (!command.group && Boolean(command.args?.length));
  if (isVouched && !commandsUnder(listing, command).some(changesState)) return undefined;
  return `The tool does not list "${`${command.name} ${unlisted}`.trim()}", so it may change state.`;
}

function effectHazard(listing: Surface, command: CommandEntry, has: (name: string) => boolean, role?: Role) {
  const isNamedToAct = (role === "mutate" || role === "destructive") && !command.group;
  if (!changesState(command) && !isNamedToAct) return undefined;
  const title = `"${`${listing.name} ${command.name}`.trim()}"`;
  const takes = (flag: string) => flagsOf(listing, command).some(({ name }) => name === flag);
  // Where a document is silent on effects, its flags are all that there is to go by.
  const offers = (claim: boolean | undefined, flag: string) => claim ?? (command.mutates === undefined && takes(flag));

  if (has("--dry-run")) return offers(command.supportsDryRun, "--dry-run") ? undefined : `${title} has no dry run.`;
  if (role === "update" && has("--check")) return takes("--check") ? undefined : `${title} has no --check.`;
  if (role !== "destructive") return `${title} changes state.`;
  if (!offers(command.requiresConfirmation, "--confirm")) return `${title} needs no confirmation.`;
  return command.effectsDependOnInput ? `${title} needs confirmation only for some inputs.` : undefined;
}
