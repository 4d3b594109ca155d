import type { CommandEntry } from "@rungrad/manifest";
import { effectOf } from "../content/behaviour.js";
import { type Block, heading, type Inline, oneLine, paragraph } from "../content/blocks.js";
import { codeTable, linkTo, summaryOf } from "../content/command.js";
import { values } from "../content/inputs.js";
import type { Site } from "../content/site.js";
import { markdownComment, toMarkdown } from "../markup/markdown.js";
import type { Format } from "./format.js";
import { allCommands, anchorsOf } from "./markdown.js";

/** A skill stays short: past this many commands it lists only the top level. */
const MAX_SKILL_COMMANDS = 30;

/** `llms.txt`, an index, and `llms-full.txt`, the whole reference that it points into. */
export const llmsFormat: Format = {
  comment: markdownComment,
  pages(site) {
    const anchors = anchorsOf(site);
    const href = (command: string) => `llms-full.txt#${anchors.get(command)}`;
    const items = site.commands.map((command) => [
      linkTo(site, command.name),
      summaryOf(command) && `: ${summaryOf(command)}`,
    ]);
    const index = [
      toMarkdown([heading(1, site.name)], href),
      `> ${toMarkdown([paragraph(oneLine(site.root.summary || site.name))], href)}`,
      toMarkdown([{ kind: "list", items: advice(site) }, heading(2, "Commands"), { kind: "list", items }], href),
    ];
    return [
      { path: "llms.txt", content: index.join("\n") },
      { path: "llms-full.txt", content: allCommands(site, 1) },
    ];
  },
};

/** An agent's `SKILL.md`: how to drive the tool, and how to ask it for the rest. */
export const skillFormat: Format = {
  comment: markdownComment,
  pages(site) {
    const all = site.commands.filter(({ group }) => !group);
    const listed = all.length <= MAX_SKILL_COMMANDS ? all : site.childrenOf("");
    const blocks: Block[] = [
      heading(1, site.name),
      heading(2, "How to use it"),
      { kind: "list", items: advice(site) },
      heading(2, "Commands"),
      { kind: "list", items: listed.map((command) => skillLine(site, command)) },
      ...(site.contract ? [heading(2, "Exit codes"), codeTable(site.contract.exitCodes)] : []),
    ];
    // The skill format allows a name of 64 characters, without underscores, and a description of 1,024.
    const name =
      site
        .slugOf("")
        ?.match(/[a-z0-9]+/g)
        ?.join("-")
        .slice(0, 64) ?? "tool";
    const about = oneLine(`Use the ${site.name} command-line tool: ${site.root.summary ?? ""}`).slice(0, 1024);
    const frontMatter = `---\nname: ${name}\ndescription: ${JSON.stringify(about)}\n---\n\n`;
    return [{ path: "SKILL.md", content: frontMatter + toMarkdown(blocks, () => "") }];
  },
};

/** Every line has its marks, since one without would be taken for a command that only reads. */
function skillLine(site: Site, command: CommandEntry): Inline[] {
  const marks = [
    command.group ? "a group of commands" : effectOf(site, command),
    command.effectsDependOnInput && "depending on the input",
    command.endless ? "endless" : command.output === "items" && "streams items",
    command.output === "raw" && "raw output",
    command.stdin && "reads stdin",
    command.passThrough && "passes words through",
    command.deprecated !== undefined && "deprecated",
  ];
  return [{ code: site.titleOf(command.name) }, `: ${command.summary ?? ""} (${marks.filter(Boolean).join(", ")})`];
}

function advice(site: Site): Inline[][] {
  const any = (field: keyof CommandEntry) => site.commands.some((command) => command[field]);
  const describe = [{ code: `${site.name} describe` }, " prints every command, flag and example as JSON, and "];
  const narrow = [{ code: `${site.name} describe <command>` }, " narrows that to one command or group."];
  // A manifest does not say whether its tool has `describe`, and the Go ones have not.
  const otherwise = [" If the tool has no such command, use ", { code: `${site.name} <command> --help` }, "."];
  const items: [unknown, Inline[]][] = [
    [true, ["Do not guess flags. ", ...describe, ...narrow, ...(site.source === "manifest" ? otherwise : [])]],
    [
      site.globalFlags.some(({ name }) => name === "--json"),
      ["Pass ", { code: "--json" }, ` and check the exit code. ${site.contract?.json ?? ""}`],
    ],
    [any("endless"), ["An endless command takes ", { code: "--jsonl" }, " instead, and runs until you stop it."]],
    [any("passThrough"), ["Where a command passes words through, put its own flags before them."]],
    [any("supportsDryRun"), ["Preview a change with ", { code: "--dry-run" }, " before you make it."]],
    [
      any("requiresConfirmation"),
      ["Add ", { code: "--confirm" }, " to a destructive command only if the user wants it."],
    ],
    [
      any("requiresAuth"),
      ["Some commands need a credential. Never print it.", ...values(" Its variable is", site.auth?.env)],
    ],
  ];
  return items.filter(([applies]) => applies).map(([, item]) => item);
}
