import { type CommandEntry, type Effect, effectOf } from "@rungrad/manifest";
import type { Inline } from "./blocks.js";
import { fact, values } from "./inputs.js";
import type { Site } from "./site.js";

const SENTENCES: Record<Effect, [always: string, byInput?: string]> = {
  destructive: ["Destroys data.", "Can destroy data, depending on the input."],
  mutates: ["Changes state.", "Can change state, depending on the input."],
  "only reads": ["Only reads."],
  "effects unknown": ["The tool does not say whether this changes state."],
};

export function effectsOf(site: Site, command: CommandEntry): Inline[][] {
  const [always, byInput = always] = SENTENCES[effectOf(site, command)];
  const varies = command.effectsDependOnInput;
  const variable = site.auth?.env;
  return [
    [varies ? byInput : always],
    fact(command.supportsDryRun, { code: "--dry-run" }, " shows what it would do."),
    fact(command.mutates && !command.supportsDryRun && !ownsDryRun(command), "Has no dry run."),
    fact(command.requiresConfirmation, `${varies ? "Can need" : "Needs"} confirmation before it acts.`),
    fact(
      command.requiresAuth,
      ...(variable ? values("Needs a credential, such as the one in", variable) : ["Needs a credential."]),
    ),
    fact(command.supportsMeta, { code: "--include-meta" }, " adds request metadata."),
    values("Output modes:", command.outputModes),
    fact(site.mcpTools.size > 0 && !site.mcpTools.has(command.name) && command.name !== "mcp", "Not an MCP tool."),
  ].filter((sentence) => sentence.length > 0);
}

/** A command's own `--dry-run` promises nothing, but it is not true that it has none. */
function ownsDryRun({ flags }: CommandEntry): boolean {
  return flags.some(({ name }) => name === "--dry-run");
}

/** How a command departs from taking flags and giving one result. */
export function streamsOf({ stdin, passThrough, output, endless }: CommandEntry): Inline[][] {
  const json = { code: "--json" };
  return [
    fact(stdin, "Reads stdin."),
    fact(passThrough, "Hands on all words from ", { code: "--" }, " or the first surplus positional, flags included."),
    fact(output === "items", { code: "--jsonl" }, " prints a line for each item as it comes, and last the outcome."),
    fact(output === "items" && !endless, json, " collects the items into one list."),
    fact(endless, "Runs until it is stopped, so it refuses ", json, "."),
    fact(
      output === "raw",
      "Its output is exact, and is not redacted. Under ",
      json,
      " it is the result's ",
      { code: "data" },
      ".",
    ),
  ].filter((sentence) => sentence.length > 0);
}
