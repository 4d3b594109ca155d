import type { CommandEntry, Surface } from "@rungrad/manifest";
import { callerFlags, takesJson } from "./command-flags.js";
import type { Syntax } from "./command-line.js";
import { declaredPositionals } from "./declarations.js";
import { readFixedFlags } from "./fixed-flags.js";

/** Global flags that change how a result is shown, which is for each call to say. The contracts give these that meaning. */
const DISPLAY_FLAGS = ["help", "plain", "quiet", "fields", "jq", "template"];

/** What the root of a tool with a contract answers to, though no listing has it. */
const BUILT_IN = ["help", "describe", "completion", "skill", "__complete", "__rungrad_manifest"];

/** Gives the function that works out the syntax of a target's commands. `words` are its global flags for every call. */
export function syntaxReader(surface: Surface, words: readonly string[]): (entry: CommandEntry) => Syntax {
  const { source, contract, globalFlags } = surface;
  const hasContract = source === "manifest" || contract?.name !== undefined;
  const children = childrenByParent(surface.commands);
  const sharedFlags = readFixedFlags(words, globalFlags);
  for (const name of ["json", ...(hasContract ? DISPLAY_FLAGS : [])]) sharedFlags.delete(name);
  if (hasContract && globalFlags.some(({ name }) => name === "--no-prompt"))
    sharedFlags.set("no-prompt", ["--no-prompt"]);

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
      ...{ path: pathOf(entry), flags, fixedFlags, passThrough, hasContract },
      args: declaredPositionals(entry.args ?? []),
      subcommands: new Set([...(children.get(entry.name) ?? []), ...builtIn]),
    };
  };
}

function pathOf({ name }: CommandEntry): string[] {
  return name.split(" ").filter(Boolean);
}

/** The names and aliases of each command's subcommands. A group need not have an entry of its own. */
function childrenByParent(commands: readonly CommandEntry[]): Map<string, Set<string>> {
  const children = new Map<string, Set<string>>();
  for (const entry of commands) {
    const path = pathOf(entry);
    for (const [depth, word] of path.entries()) {
      const parent = path.slice(0, depth).join(" ");
      const words = (children.get(parent) ?? new Set<string>()).add(word);
      if (depth === path.length - 1) for (const alias of entry.aliases ?? []) words.add(alias);
      children.set(parent, words);
    }
  }
  return children;
}
