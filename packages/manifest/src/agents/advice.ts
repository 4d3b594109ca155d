import type { CommandEntry } from "../schema/description.js";
import { hasContract, type Surface } from "../surface.js";
import { code, plain } from "./markdown.js";

const WITHOUT_CONTRACT = `- Do not guess flags. Read the tool's own help for a command before you run it.
- Take a command with unknown effects for one that can change state.
`;

/** How to drive a tool while reading little, as a Markdown list. It has only what applies to this tool. */
export function adviceOf(surface: Surface): string {
  if (!hasContract(surface)) return WITHOUT_CONTRACT;
  const { name, source, commands, globalFlags, contract, auth } = surface;
  const any = (field: keyof CommandEntry) => commands.some((command) => command[field]);
  const takes = (flag: string) => globalFlags.some(({ name }) => name === flag);
  const run = (words: string) => code(`${name} ${words}`);
  const items = [
    `Find a command with ${run('describe --search "what you want to do"')}, or list one level with ${run("describe --brief [group]")}.`,
    `Do not guess flags. ${run("describe --brief <command>")} gives a command's inputs and the fields of its result. Plain ${run("describe")} is the whole tool, and can be long.`,
    // A manifest does not say whether its tool has `describe`, and the Go ones have not.
    source === "manifest" && `If the tool has no \`describe\`, use ${run("--help")} and ${run("<command> --help")}.`,
    takes("--json") && `Pass \`--json\` and check the exit code. ${plain(contract?.json ?? "")}`.trimEnd(),
    takes("--fields") && "Ask only for the fields that you need, as in `--fields id,owner.name`.",
    takes("--jq") && "`--jq` filters or counts a result before you read it.",
    any("endless") && "An endless command takes `--jsonl` instead of `--json`, and runs until you stop it.",
    any("passThrough") && "Where a command passes words through, put its own flags before them.",
    any("supportsDryRun") && "Preview a change with `--dry-run` before you make it.",
    any("requiresConfirmation") && "Add `--confirm` to a destructive command only if the user wants it.",
    any("requiresAuth") &&
      `Some commands need a credential. Never print it.${auth?.env ? ` Its variable is ${code(auth.env)}.` : ""}`,
  ];
  return items.flatMap((item) => (item ? `- ${item}\n` : [])).join("");
}
