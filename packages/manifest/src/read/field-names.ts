import { COMMAND_FIELDS, FLAG_FIELDS } from "../fields.js";
import { isObject } from "../json-object.js";
import { manifestSchema } from "../schema/manifest.js";

/** Go's decoder takes a field's name in any letter case. Read as an unknown field, `Destructive` would hide an effect. */
export function withUsualFieldNames(manifest: unknown): unknown {
  const flag = (data: unknown) => renamed(data, FLAG_FIELDS);
  const command = (data: unknown) => renamed(data, COMMAND_FIELDS, new Map([["local_flags", flag]]));
  const lists = new Map([
    ["global_flags", flag],
    ["commands", command],
  ]);
  return renamed(manifest, Object.keys(manifestSchema.shape), lists);
}

/** `lists` says what to do with each member of the fields that hold a list of objects. */
function renamed(data: unknown, fields: readonly string[], lists?: Map<string, (member: unknown) => unknown>): unknown {
  if (!isObject(data)) return data;
  const entries = Object.entries(data).map(([written, value]) => {
    const key = fields.includes(written.toLowerCase()) ? written.toLowerCase() : written;
    const rename = lists?.get(key);
    return [key, rename && Array.isArray(value) ? value.map(rename) : value];
  });
  return Object.fromEntries(entries);
}
