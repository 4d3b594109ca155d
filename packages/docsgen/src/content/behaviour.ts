import { type CommandEntry, type Effect, effectOf } from "@rungrad/manifest";
import type { Inline } from "./blocks.js";
import type { Reference } from "./reference.js";
import { fact, values } from "./sentences.js";

const SENTENCES: Record<Effect, [always: string, byInput?: string]> = {
  destructive: ["Destroys data.", "Can destroy data, depending on the input."],
  mutates: ["Changes state.", "Can change state, depending on the input."],
  "only reads": ["Only reads."],
  "effects unknown": ["Unknown. The tool does not say whether this changes state."],
};

export function effectsOf(reference: Reference, command: CommandEntry): Inline[][] {
  const [always, byInput = always] = SENTENCES[effectOf(reference, command)];
  const varies = command.effectsDependOnInput;
  // Only under a contract does silence mean no.
  const lacksDryRun = command.supportsDryRun === undefined ? reference.hasContract : !command.supportsDryRun;
  const variable = reference.auth?.env;
  return [
    [varies ? byInput : always],
    fact(command.supportsDryRun, { code: "--dry-run" }, " shows what it would do."),
    fact(command.mutates && lacksDryRun && !ownsDryRun(command), "Has no dry run."),
    fact(command.requiresConfirmation, `${varies ? "Can need" : "Needs"} confirmation before it acts.`),
    fact(
      command.requiresAuth,
      ...(variable ? values("Needs a credential, such as the one in", variable) : ["Needs a credential."]),
    ),
    fact(command.supportsMeta, { code: "--include-meta" }, " adds request metadata."),
    values("Output modes:", command.outputModes),
    fact(
      reference.mcpTools.size > 0 && !reference.mcpTools.has(command.name) && command.name !== "mcp",
      "Not an MCP tool.",
    ),
  ].filter((sentence) => sentence.length > 0);
}

/** A command's own `--dry-run` promises nothing, but it is not true that it has none. */
function ownsDryRun({ flags }: CommandEntry): boolean {
  return flags.some(({ name }) => name === "--dry-run");
}

/** How a command departs from taking flags and giving one result. */
export function streamsOf({ hasContract }: Reference, command: CommandEntry): Inline[][] {
  const { stdin, passThrough, output, endless } = command;
  const json = { code: "--json" };
  return [
    fact(stdin, "Reads stdin."),
    fact(passThrough, "Hands on all words from ", { code: "--" }, " or the first surplus positional, flags included."),
    fact(output === "items", "Gives its items one by one."),
    fact(
      output === "items" && hasContract,
      { code: "--jsonl" },
      " prints a line for each item as it comes, and last the outcome.",
    ),
    fact(output === "items" && hasContract && !endless, json, " collects the items into one list."),
    fact(endless, "Runs until it is stopped", ...fact(hasContract, ", so it refuses ", json), "."),
    fact(output === "raw", "Its output is exact, and is not redacted."),
    fact(output === "raw" && hasContract, "Under ", json, " the output is the result's ", { code: "data" }, "."),
  ].filter((sentence) => sentence.length > 0);
}

/** What the tool promises of every command, such as the shape of its JSON. */
export function termsOf({ contract }: Reference): Inline[][] {
  const { name, ...others } = contract ?? {};
  const terms = Object.values(others).flatMap((term) => (typeof term === "string" && term !== "" ? [[term]] : []));
  return name ? [...terms, values("This contract is named", name)] : terms;
}
