import type { Target } from "@rungrad/conformance";
import type { Flag } from "@rungrad/core";
import type { JsonObject } from "@rungrad/envelope";
import { type CommandEntry, effectOf, type Surface } from "@rungrad/manifest";
import { type Effect, inputsOf, type ServedCommand, type ServedTool } from "@rungrad/mcp/serving";
import { callTarget, relay } from "./call.js";
import type { Syntax } from "./command-line.js";
import type { HelpCheck } from "./help-check.js";
import { syntaxReader } from "./syntax.js";

const SELECTIONS = ["fields", "jq"];

/** Commands that serve a shell or a protocol. */
const NEVER_TOOLS = ["help", "completion", "mcp"];
/** Through these a caller could choose the endpoint and the credential, as the global flags do. */
const OPERATOR_COMMANDS = ["auth", "config", "login", "logout"];

interface Setting {
  /** The target's global flags, for every call. */
  words: readonly string[];
  /** The words that lead to commands, where more is known than the document lists. */
  commandPaths: readonly string[][] | undefined;
  /** Finds the commands that are in neither the document nor those paths. */
  checkWithHelp: HelpCheck | undefined;
  /** Takes a manifest's word that the commands which it does not mark change nothing. */
  trustsMarks: boolean;
}

/** A target's commands, for a server to offer. */
export function servedTarget(target: Target, surface: Surface, setting: Setting): ServedTool {
  const { words, commandPaths, checkWithHelp, trustsMarks } = setting;
  const { name, version, commands, contract } = surface;
  const entries = new Map(commands.map((entry) => [entry.name, entry]));
  const syntaxOf = syntaxReader(surface, words, commandPaths);
  // A `describe` document with a contract says for itself which of its commands are no tools.
  const isAmong = (names: readonly string[], entry: CommandEntry) =>
    contract?.name === undefined && names.includes(entry.name.split(" ")[0] ?? "");

  function servedCommand(entry: CommandEntry): ServedCommand {
    const { summary, description, deprecated } = entry;
    const syntax = syntaxOf(entry);
    const above = syntax.path.slice(1).map((_, depth) => syntax.path.slice(0, depth + 1));
    const lineage = [...above.flatMap((path) => entries.get(path.join(" ")) ?? []), entry];
    const effect = servedEffect(surface, entry, trustsMarks);
    const command = { target, contract: contract?.name, entry, syntax, onlyReads: effect === "reads", checkWithHelp };
    return {
      path: syntax.path,
      summary,
      description,
      deprecated,
      effect,
      keywords: lineage.flatMap(({ keywords = [], aliases = [] }) => [...keywords, ...aliases]),
      groups: above.filter((path) => entries.get(path.join(" "))?.group ?? !entries.has(path.join(" "))),
      isOptIn: isAmong(OPERATOR_COMMANDS, entry),
      supportsDryRun: entry.supportsDryRun === true,
      inputs: targetInputs(syntax, entry),
      isRaw: entry.output === "raw" || !syntax.fixedFlags.has("json"),
      resultSchema: async () => entry.result as JsonObject | undefined,
      call: (server, call) => callTarget(server, command, call),
    };
  }

  const tools = commands.filter(
    (entry) => !entry.group && !entry.endless && entry.mcp !== false && !isAmong(NEVER_TOOLS, entry),
  );
  return { name, version, about: commands[0]?.summary ?? "", commands: tools.map(servedCommand) };
}

/** A command's inputs, with the `fields` and `jq` of this process where the target has none for callers. */
function targetInputs({ args, flags: own, passThrough }: Syntax, entry: CommandEntry): ServedCommand["inputs"] {
  const selections = [...relay.globalFlags].filter(([name]) => SELECTIONS.includes(name) && !own.has(name));
  return inputsOf({
    args,
    flags: new Map<string, Flag>([...own, ...selections]),
    globalFlags: new Map(),
    displayFlags: SELECTIONS.filter((name) => !entry.flags.some((flag) => flag.name === `--${name}`)),
    passThrough,
    stdin: entry.stdin,
  });
}

function servedEffect(surface: Surface, entry: CommandEntry, trustsMarks: boolean): Effect {
  const effect = effectOf(surface, entry);
  if (effect === "destructive" || entry.requiresConfirmation) return "destroys";
  if (effect !== "effects unknown") return effect === "mutates" ? "changes" : "reads";
  if (surface.source !== "manifest") return "unknown";
  return trustsMarks ? "reads" : "unmarked";
}
