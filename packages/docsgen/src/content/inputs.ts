import type { FlagEntry, PositionalEntry } from "@rungrad/manifest";
import type { Block, Inline } from "./blocks.js";

export function flagTable(flags: readonly FlagEntry[]): Block {
  return {
    kind: "table",
    columns: ["Flag", "Description"],
    rows: flags.map((flag) => {
      const value = flag.type === "boolean" ? "" : ` <${flag.type}>`;
      const names = [flag.short, flag.name].filter(Boolean).join(", ");
      const notes = [
        fact(flag.required, "Required."),
        fact(flag.multiple, "Repeatable."),
        values("One of", flag.choices),
        values("Default:", flag.default),
        values("Variable:", flag.env),
        values("Config key:", flag.config),
        values("Needs", flag.needs),
        values("Not with", flag.excludes),
        fact(flag.secret, "Never printed."),
      ];
      return [[{ code: names + value }], explain(flag.description, notes)];
    }),
  };
}

export function positionalTable(positionals: readonly PositionalEntry[]): Block {
  return {
    kind: "table",
    columns: ["Positional", "Description"],
    rows: positionals.map(({ name, description, required, variadic, type, choices }) => {
      const notes = [
        [required ? "Required." : "Optional."],
        fact(variadic, "Takes many values."),
        values("Type:", type === "string" ? undefined : type),
        values("One of", choices),
      ];
      return [[{ code: name }], explain(description, notes)];
    }),
  };
}

/** A sentence such as "One of `a`, `b`.", or nothing if there are no values. */
export function values(label: string, items: unknown): Inline[] {
  const codes = [items ?? []].flat().map((item) => ({
    code: typeof item === "string" && item !== "" ? item : JSON.stringify(item),
  }));
  return codes.length > 0 ? [`${label} `, ...codes.flatMap((code) => [", ", code]).slice(1), "."] : [];
}

function fact(holds: boolean | undefined, sentence: string): Inline[] {
  return holds ? [sentence] : [];
}

function explain(description = "", notes: Inline[][]): Inline[] {
  const text = description.trim();
  const tail = notes.filter((note) => note.length > 0).flatMap((note) => [" ", ...note]);
  if (text === "") return tail.slice(1);
  return [tail.length === 0 || /[.!?。]$/.test(text) ? text : `${text}.`, ...tail];
}
