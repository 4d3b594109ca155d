import { type CommandEntry, type FlagEntry, type Surface, spellingsOf } from "@rungrad/manifest";
import { declaredFlags, type TargetFlag } from "./declarations.js";

/** Switches that decide what is printed, where a call needs the JSON result. */
const OUTPUT_SWITCHES = ["--json", "--jsonl", "--help"];

const DRY_RUN: FlagEntry = { name: "--dry-run", type: "boolean", description: "Show the plan and change nothing" };

/** The flags of a command that a caller may be able to set: its own, and those global ones that are open to callers. */
export function callerFlags({ source, globalFlags }: Surface, entry: CommandEntry): Map<string, TargetFlag> {
  const names = new Set(entry.flags.map(({ name }) => name));
  // A manifest lists the `--NAME-file` of a flag as a flag, and through that a caller could read any file.
  const isFileForm = ({ name }: FlagEntry) =>
    source === "manifest" && name.endsWith("-file") && names.has(name.slice(0, -"-file".length));

  // In Go these are global flags. They are a caller's to set on the commands that honour them.
  const honoured: Record<string, boolean | undefined> = {
    "--dry-run": entry.supportsDryRun,
    "--confirm": entry.requiresConfirmation,
    "--include-meta": entry.supportsMeta,
  };
  const isOpen = ({ name, mcp }: FlagEntry) => mcp || honoured[name];
  const open = globalFlags.filter((flag) => isOpen(flag) && !names.has(flag.name));
  // A command may list a global flag again, and commander gives the root a flag that both have.
  const closed = new Set(
    globalFlags.flatMap((flag) => (isOpen(flag) ? [] : spellingsOf(flag))).map(({ name }) => name),
  );
  const own = entry.flags.filter((flag) => !isFileForm(flag) && !closed.has(flag.name));

  const flags = [...own, ...open].filter(({ name, type }) => type !== "boolean" || !OUTPUT_SWITCHES.includes(name));
  if (entry.supportsDryRun && !flags.some(({ name }) => name === DRY_RUN.name)) flags.push(DRY_RUN);
  return declaredFlags(flags, source);
}

/** Whether a command gives its result as JSON under `--json`. */
export function takesJson({ globalFlags }: Surface, { flags, outputModes = [] }: CommandEntry): boolean {
  if (outputModes.length > 0) return outputModes.includes("json");
  return [...flags, ...globalFlags].find(({ name }) => name === "--json")?.type === "boolean";
}
