import type { CommandEntry, Surface } from "@rungrad/manifest";
import { callerFlags, takesJson } from "./command-flags.js";
import type { Syntax } from "./command-line.js";
import { declaredPositionals } from "./declarations.js";
import { readFixedFlags } from "./fixed-flags.js";
import { pathOf, subcommandsReader } from "./subcommands.js";

/** Global flags that change how a result is shown, which is for each call to say. The contracts give these that meaning. */
const DISPLAY_FLAGS = ["help", "plain", "quiet", "fields", "jq", "template"];

/** What the root of a tool with a contract answers to, though no listing has it. */
const BUILT_IN = ["help", "describe", "completion", "skill", "__complete", "__rungrad_manifest"];

/**
 * Gives the function that works out the syntax of a target's commands. `words` are its global flags for every call, and
 * `commandPaths` are there if an adapter has read the program.
 */
export function syntaxReader(
  surface: Surface,
  words: readonly string[],
  commandPaths?: readonly string[][],
): (entry: CommandEntry) => Syntax {
  const { source, contract, globalFlags } = surface;
  const hasContract = source === "manifest" || contract?.name !== undefined;
  const subcommandsOf = subcommandsReader(surface.commands, commandPaths ?? []);
  const sharedFlags = readFixedFlags(words, globalFlags);
  for (const name of ["json", ...(hasContract ? DISPLAY_FLAGS : [])]) sharedFlags.delete(name);
  const takesNoPrompt = hasContract && globalFlags.some(({ name }) => name === "--no-prompt");
  if (takesNoPrompt) sharedFlags.set("no-prompt", ["--no-prompt"]);

  return (entry) => {
    const flags = callerFlags(surface, entry);
    // A flag of the command's own may have the name of one that has been set for all calls.
    for (const { name } of entry.flags) if (sharedFlags.has(name.slice(2))) flags.delete(name.slice(2));
    const fixedFlags = new Map(sharedFlags);
    if (takesJson(surface, entry)) fixedFlags.set("json", ["--json"]);

    // A manifest shows it only in its `use` line.
    const passThrough = entry.passThrough ?? (source === "manifest" && /\[-- [^\]]*\]/.test(entry.usage));
    // Elsewhere a divider keeps a positional from being read as one of these.
    const builtIn = entry.name === "" && hasContract && passThrough ? BUILT_IN : [];
    return {
      path: pathOf(entry),
      flags,
      fixedFlags,
      passThrough,
      hasContract,
      mayTakeLateSubcommand: !hasContract && commandPaths === undefined,
      args: declaredPositionals(entry.args ?? []),
      subcommands: new Set([...subcommandsOf(entry.name), ...builtIn]),
    };
  };
}
