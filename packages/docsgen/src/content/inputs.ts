import type { FlagEntry, PositionalEntry } from "@rungrad/manifest";
import { type Block, type Inline, underHeadings } from "./blocks.js";
import { fact, values } from "./sentences.js";

/** A table for each heading that the flags have. */
export function flagTables(flags: readonly FlagEntry[]): Block[] {
  return underHeadings(
    flags,
    ({ group }) => group,
    (some) => ({
      kind: "table",
      columns: ["Flag", "Description"],
      rows: some.map((flag) => [[{ code: flagTerm(flag) }], explain(flag.description, flagNotes(flag))]),
    }),
  );
}

function flagTerm({ short, name, aliases = [], type, implicit, variadic }: FlagEntry): string {
  const names = [short, name, ...aliases].filter(Boolean).join(", ");
  if (type === "boolean") return names;
  const value = `<${type === "map" ? "key=value" : type}>${variadic ? "..." : ""}`;
  return `${names} ${implicit === undefined ? value : `[${value}]`}`;
}

function flagNotes(flag: FlagEntry): Inline[][] {
  const negation = flag.type === "boolean" ? " turns it off." : " clears it.";
  return [
    fact(flag.required, "Required."),
    fact(flag.multiple || flag.type === "map", "Repeatable."),
    fact(flag.variadic, "Takes the words that follow it."),
    values("Each value is split at", flag.separator),
    values("One of", flag.choices),
    schemaNote(flag),
    values("Default:", shown(flag, flag.default)),
    values("With no value:", shown(flag, flag.implicit)),
    fact(flag.negatable, { code: `--no-${flag.name.slice(2)}` }, negation),
    fact(
      flag.fromFile,
      { code: `${flag.name}-file <path>` },
      " reads it from a file, or from stdin for ",
      { code: "-" },
      ".",
    ),
    values("Variable:", flag.env),
    values("Config key:", flag.config),
    values("Needs", flag.needs),
    values("Not with", flag.excludes),
    fact(flag.secret, "Never printed."),
    fact(flag.mcp !== undefined, flag.mcp && !flag.secret ? "An MCP input too." : "Not an MCP input."),
    fact(flag.deprecated !== undefined, `Deprecated. ${flag.deprecated}`.trim()),
  ];
}

/** A JSON value is shown whole, where a list's items are shown one by one. */
function shown({ type }: FlagEntry | PositionalEntry, value: unknown): unknown {
  return value !== undefined && (type === "json" || value === null) ? JSON.stringify(value) : value;
}

/** The part of an input's schema that its type does not say already. */
function schemaNote({ schema = {}, type }: FlagEntry | PositionalEntry): Inline[] {
  const news = Object.entries(schema).filter(
    ([key, value]) => key !== "$schema" && !(key === "type" && value === type),
  );
  return news.length > 0 ? values("Schema:", Object.fromEntries(news)) : [];
}

export function positionalTable(positionals: readonly PositionalEntry[]): Block {
  return {
    kind: "table",
    columns: ["Positional", "Description"],
    rows: positionals.map((positional) => {
      const { name, description, required, variadic, type, choices } = positional;
      const notes = [
        fact(required !== undefined, required ? "Required." : "Optional."),
        fact(variadic, "Takes many values."),
        values("Type:", type === "string" ? undefined : type),
        values("One of", choices),
        schemaNote(positional),
        values("Default:", shown(positional, positional.default)),
      ];
      return [[{ code: name }], explain(description, notes)];
    }),
  };
}

function explain(description = "", notes: Inline[][]): Inline[] {
  const text = description.trim();
  const tail = notes.filter((note) => note.length > 0).flatMap((note) => [" ", ...note]);
  if (text === "") return tail.slice(1);
  return [tail.length === 0 || /[.!?。]$/.test(text) ? text : `${text}.`, ...tail];
}
