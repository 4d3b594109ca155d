import type { FlagEntry, PositionalEntry } from "@rungrad/manifest";
import { commandEntry, flagEntries } from "../builtins/entry.js";
import type { Route } from "../routing/route.js";
import type { Tool } from "../routing/tool.js";
import type { Row, Section } from "./layout.js";
import { positionalToken } from "./usage-line.js";

/** What a command's help says. It loads a group's own commands, but none below them. */
export async function helpSections(tool: Tool, route: Route): Promise<Section[]> {
  const entry = commandEntry(tool, route);
  const here = [tool.name, ...route.path].join(" ");
  const children = (await tool.childrenOf(route.command, route.path)).filter(({ hidden }) => !hidden);
  const hasOwnChildren = children.some(({ builtin }) => !builtin);
  const isRoot = route.path.length === 0;
  const versionRow: Row = ["-v, --version", "Print the version"];

  return [
    { prose: entry.summary },
    { prose: entry.description },
    { title: "Usage", lines: [entry.usage, ...(hasOwnChildren && !entry.group ? [`${here} <command> [flags]`] : [])] },
    { title: "Aliases", lines: entry.aliases && [entry.aliases.join(", ")] },
    { title: "Positionals", rows: entry.args?.map((arg) => [positionalToken(arg), explain(arg)]) },
    { title: "Commands", rows: children.map(({ name, summary }) => [name, summary]) },
    { title: "Flags", rows: entry.flags.map(flagRow) },
    { title: "Global flags", rows: [...flagEntries(tool.globalFlags).map(flagRow), ...(isRoot ? [versionRow] : [])] },
    { title: "Examples", lines: entry.examples },
    { title: "Errors", rows: Object.entries(entry.errors ?? {}) },
    { title: "Related commands", lines: entry.related?.map((path) => `${tool.name} ${path}`) },
    { prose: entry.requiresAuth ? credentialNote(tool) : undefined },
    { prose: hasOwnChildren ? `Run "${here} <command> --help" for more about a command.` : undefined },
  ];
}

function credentialNote({ cli }: Tool): string {
  return `This command needs a credential${cli.auth?.env ? `, such as one in ${cli.auth.env}` : ""}.`;
}

function flagRow(flag: FlagEntry): Row {
  const value = flag.type === "boolean" ? "" : ` <${flag.type}>`;
  const note = (label: string, items: unknown) =>
    items !== undefined && `${label} ${[items].flat().join(", ") || '""'}`;
  const notes = [
    flag.required && "required",
    flag.multiple && "repeatable",
    note("default:", flag.default),
    note("env:", flag.env),
    note("config:", flag.config),
    note("needs", flag.needs),
    note("not with", flag.excludes),
  ];
  return [`${flag.short ? `${flag.short}, ` : "    "}${flag.name}${value}`, explain(flag, notes)];
}

function explain({ description, choices }: FlagEntry | PositionalEntry, notes: unknown[] = []): string {
  const remarks = [choices && `one of: ${choices.join(", ")}`, ...notes].filter(Boolean).join("; ");
  return [description, remarks && `(${remarks})`].filter(Boolean).join(" ");
}
