import type { CommandEntry } from "@rungrad/manifest";
import { isRunnable } from "../model/command.js";
import { declaredFields, fieldNames } from "../model/declared-fields.js";
import { localFlags } from "../model/effects.js";
import { resultSchemaOf } from "../model/json-schema.js";
import { childrenAt, type Place } from "../model/route.js";
import { positionalToken } from "../model/usage-line.js";
import { isOffered } from "../model/walk.js";
import { commandEntry } from "./entry.js";
import { explain, flagRows } from "./help/flag-rows.js";
import type { Row } from "./help/layout.js";

type Line = Pick<CommandEntry, "name" | "summary">;

/** One level of a tool. It loads no group below that. A command that runs comes first, with how to call it. */
export async function brief(place: Place): Promise<Line[]> {
  return [...(isRunnable(place.command) ? [await shortEntry(place)] : []), ...(await childLines(place))];
}

export async function childLines(place: Place): Promise<Line[]> {
  const children = (await childrenAt(place)).filter(isOffered);
  return children.map(({ name, summary }) => ({ name: [...place.path, name].join(" "), summary }));
}

/**
 * What a caller needs in order to call a command: its inputs as help words them, and the names of its result's fields.
 * The rest of a long description is left to `--help`.
 */
async function shortEntry(place: Place) {
  const { args, flags, description, extensions, outputModes, keywords, heading, mcp, ...entry } = commandEntry(place);
  const rows = [
    ...(place.command.args ?? []).map((arg): Row => [positionalToken(arg), explain(arg)]),
    ...localFlags(place.command).flatMap(([name, flag]) => (flag.hidden ? [] : flagRows(name, flag))),
  ];
  const schemas = [...(args ?? []), ...flags].flatMap(({ name, schema }) => (schema ? [[name, schema]] : []));
  const result = await resultSchemaOf(place);
  const declared = result && declaredFields(result);
  return {
    ...entry,
    description: description && withoutLinks(description.trim().split(/\r?\n\s*\n/)[0] ?? ""),
    inputs: Object.fromEntries(rows.map(([label, text]) => [label.trim(), withoutLinks(text)])),
    inputSchemas: schemas.length > 0 ? Object.fromEntries(schemas) : undefined,
    fields: declared && fieldNames(declared),
  };
}

/** Keeps the words of each link, in Markdown or written as `words (URL)`. */
function withoutLinks(text: string): string {
  return text.replace(/(?:\[([^[\]]+)\]| )\(https?:[^\s()]+\)/g, "$1");
}
