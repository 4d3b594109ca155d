import { type Command, isRunnable } from "../../model/command.js";
import { localFlags } from "../../model/effects.js";
import type { Flag } from "../../model/input.js";
import { childrenAt, commandsOver, examplesOf, fullName, type Route } from "../../model/route.js";
import { spellingTable } from "../../model/spellings.js";
import { versionSpellings } from "../../model/tree.js";
import { positionalToken, usageLine } from "../../model/usage-line.js";
import { explain, flagRows } from "./flag-rows.js";
import type { Row, Section } from "./layout.js";
import { variableRows } from "./variables.js";

/** Rows that belong under a heading of the author's, or else under the usual one. */
type Grouped = [heading: string | undefined, rows: Row[]];

/** What a command's help says. It loads a group's own commands, but none below them. */
export async function helpSections(route: Route): Promise<Section[]> {
  const { command, tree } = route;
  const here = fullName(route);
  const children = (await childrenAt(route)).filter(({ hidden }) => !hidden);
  const hasOwnChildren = children.some(({ builtin }) => !builtin);
  const advice = commandsOver(route).findLast(({ deprecated }) => deprecated)?.deprecated;
  const childRows = children.map(({ name, summary, group, deprecated }): Grouped => {
    return [group, [[name, deprecated ? `${summary} (deprecated)` : summary]]];
  });
  const isRoot = route.path.length === 0;
  const subcommandUsage = hasOwnChildren && isRunnable(command) && !command.usage;

  return [
    { prose: command.summary },
    { prose: advice && `Deprecated. ${advice}` },
    { prose: command.description },
    { title: "Usage", lines: [usageLine(route), ...(subcommandUsage ? [`${here} <command> [flags]`] : [])] },
    { title: "Aliases", lines: command.aliases?.length ? [command.aliases.join(", ")] : [] },
    { title: "Positionals", rows: command.args?.map((arg) => [positionalToken(arg), explain(arg)]) },
    ...underHeadings({ Commands: childRows }),
    ...underHeadings({
      Flags: groupedFlags(route, localFlags(command)),
      "Global flags": [...groupedFlags(route, tree.globalFlags), [undefined, versionRows(route)]],
    }),
    { title: "Examples", lines: examplesOf(route) },
    { title: "Errors", rows: Object.entries(command.errors ?? {}) },
    {
      title: "Exit codes",
      rows: Object.entries({ ...(isRoot && tree.contract.terms.exitCodes), ...command.exitCodes }),
    },
    { title: "Variables", rows: isRoot ? variableRows(tree, children) : [] },
    { title: "Related commands", lines: command.related?.map((path) => `${tree.cli.name} ${path}`) },
    { prose: notesOn(route).join(" ") },
    { prose: hasOwnChildren ? `Run "${here} <command> --help" for more about a command.` : undefined },
    { prose: isRoot && mayBeLarge(children) ? `Run "${here} help --search WORDS" to find one.` : undefined },
    { prose: command.epilogue },
  ];
}

/** Whether a tool has commands that its help does not show. */
function mayBeLarge(children: readonly Command[]): boolean {
  return children.some(({ commands }) => commands) && children.some(({ builtin, flags }) => builtin && flags?.search);
}

/** The author's headings come before each usual one, in the order in which they appear. No heading comes twice. */
function underHeadings(byUsualHeading: Record<string, readonly Grouped[]>): Section[] {
  const sections = new Map<string, Row[]>();
  for (const [usual, grouped] of Object.entries(byUsualHeading)) {
    for (const [heading = usual, rows] of grouped.toSorted(([one], [other]) => Number(!one) - Number(!other))) {
      const title = heading.replace(/:$/, "");
      sections.set(title, [...(sections.get(title) ?? []), ...rows]);
    }
  }
  return [...sections].map(([title, rows]) => ({ title, rows }));
}

function groupedFlags(route: Route, flags: Iterable<[string, Flag]>): Grouped[] {
  const spellings = spellingTable(route.flags);
  return [...flags]
    .filter(([, { hidden }]) => !hidden)
    .map(([name, flag]) => {
      // The command may have `-h` for a flag of its own.
      const short = spellings.get(`-${flag.short}`)?.name === name ? flag.short : undefined;
      return [flag.group, flagRows(name, { ...flag, short })];
    });
}

function versionRows({ path, tree }: Route): Row[] {
  const label = versionSpellings(tree).join(", ");
  return path.length > 0 ? [] : [[label.startsWith("--") ? `    ${label}` : label, "Print the version"]];
}

function notesOn({ command, tree }: Route): string[] {
  const variable = tree.cli.auth?.env;
  const notes = [
    command.requiresAuth && `This command needs a credential${variable ? `, such as one in ${variable}` : ""}.`,
    command.stdin && "It can read its input from stdin.",
    command.endless && "It goes on until it is stopped, so use --jsonl in place of --json.",
    command.output === "raw" && "Its output is raw. With --json it is the result, as { encoding, data }.",
  ];
  return notes.filter((note) => typeof note === "string");
}
