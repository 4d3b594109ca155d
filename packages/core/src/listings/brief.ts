import type { CommandEntry } from "@rungrad/manifest";
import { isRunnable } from "../model/command.js";
import { declaredFields, fieldNames } from "../model/declared-fields.js";
import { resultSchemaOf } from "../model/json-schema.js";
import { childrenAt, type Place } from "../model/route.js";
import { isOffered } from "../model/walk.js";
import { commandEntry } from "./entry.js";

type Line = Pick<CommandEntry, "name" | "summary">;

/** One level of a tool. It loads no group below that. A command that runs comes first, with how to call it. */
export async function brief(place: Place): Promise<Line[]> {
  return [...(isRunnable(place.command) ? [await shortEntry(place)] : []), ...(await childLines(place))];
}

export async function childLines(place: Place): Promise<Line[]> {
  const children = (await childrenAt(place)).filter(isOffered);
  return children.map(({ name, summary }) => ({ name: [...place.path, name].join(" "), summary }));
}

/** An entry without what a caller can do without, and with the names of the result's fields in place of its schema. */
async function shortEntry(place: Place) {
  const { flags, extensions, outputModes, keywords, heading, mcp, ...entry } = commandEntry(place);
  const schema = await resultSchemaOf(place);
  const declared = schema && declaredFields(schema);
  return {
    ...entry,
    flags: flags.map(({ group, mcp, ...flag }) => ({ ...flag, required: flag.required || undefined })),
    fields: declared && fieldNames(declared),
  };
}
