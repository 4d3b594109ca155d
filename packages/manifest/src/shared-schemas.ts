import { isObject } from "./json-object.js";
import { MAX_DOCUMENT_DEPTH } from "./limits.js";
import type { Description } from "./schema/description.js";

type Schema = Record<string, unknown>;
/** `name` is the key of a definition. */
type Rewrite = (schema: Schema, name?: string) => Schema;

const POINTER = "#/sharedSchemas/";
/** A shorter schema is easier to read in place than a reference to it is. */
const MIN_SHARED_LENGTH = 100;
/** A few references to references could otherwise fill the memory. */
const MAX_INLINED_SCHEMAS = 5e6;

const DEFINITIONS = ["$defs", "definitions"];
const BY_NAME = [...DEFINITIONS, "properties", "patternProperties"];
const IN_PLACE = ["items", "prefixItems", "additionalProperties", "allOf", "anyOf", "oneOf"];

/** Writes each schema that several results have, or have a part of, once in `sharedSchemas`, and refers to it there. */
export function shareSchemas(description: Description): Description {
  const uses = new Map<string, number>();
  function count(schema: Schema): Schema {
    const text = textOf(schema);
    if (text.length < MIN_SHARED_LENGTH) return schema;
    uses.set(text, (uses.get(text) ?? 0) + 1);
    return uses.get(text) === 1 ? withParts(schema, count) : schema;
  }
  withResults(description, count);

  const names = new Map<string, string>();
  const shared = new Map<string, Schema>();
  const namesakes = new Map<string, number>();
  function share(schema: Schema, key?: string): Schema {
    const text = textOf(schema);
    const times = uses.get(text);
    if (times === undefined) return schema;
    if (times === 1) return withParts(schema, share);
    if (!names.has(text)) {
      const stem = (key ?? (typeof schema.title === "string" ? schema.title : "")).replace(/[^\w-]+/g, "-") || "schema";
      const number = (namesakes.get(stem) ?? 0) + 1;
      const name = number === 1 ? stem : `${stem}.${number}`;
      namesakes.set(stem, number);
      names.set(text, name);
      shared.set(name, withParts(schema, share));
    }
    return { $ref: POINTER + names.get(text) };
  }
  const written = withResults(description, share);
  return shared.size > 0 ? { ...written, sharedSchemas: Object.fromEntries(shared) } : description;
}

/** Puts the shared schemas back, so that each entry stands alone. Throws if one is missing, or if there is no end. */
export function inlineSchemas({ sharedSchemas, ...description }: Description): Description {
  if (!sharedSchemas) return description;
  let left = MAX_INLINED_SCHEMAS;
  function inline(schema: Schema, depth: number): Schema {
    if (--left < 0 || depth > MAX_DOCUMENT_DEPTH) throw new Error("The shared schemas are too large to write out.");
    const { $ref } = schema;
    if (typeof $ref !== "string" || !$ref.startsWith(POINTER))
      return withParts(schema, (one) => inline(one, depth + 1));
    const name = $ref.slice(POINTER.length);
    if (!sharedSchemas || !Object.hasOwn(sharedSchemas, name)) throw new Error(`There is no shared schema "${name}".`);
    return inline(sharedSchemas[name] as Schema, depth + 1);
  }
  return withResults(description, (result) => inline(result, 0));
}

function textOf(schema: Schema): string {
  return JSON.stringify(schema, (_, value) => (typeof value === "bigint" ? { bigint: String(value) } : value));
}

function withResults(description: Description, rewrite: Rewrite): Description {
  const commands = description.commands.map((one) => (one.result ? { ...one, result: rewrite(one.result) } : one));
  return { ...description, commands };
}

/** A copy of a schema in which each schema that it holds is rewritten. Data, such as a default, is left alone. */
function withParts(schema: Schema, rewrite: Rewrite): Schema {
  const one = (part: unknown, name?: string) => (isObject(part) ? rewrite(part, name) : part);
  const copy = { ...schema };
  for (const [keyword, value] of Object.entries(schema)) {
    if (IN_PLACE.includes(keyword)) copy[keyword] = Array.isArray(value) ? value.map((part) => one(part)) : one(value);
    if (!BY_NAME.includes(keyword) || !isObject(value)) continue;
    const named = ([name, part]: [string, unknown]) => [
      name,
      one(part, DEFINITIONS.includes(keyword) ? name : undefined),
    ];
    copy[keyword] = Object.fromEntries(Object.entries(value).map(named));
  }
  return copy;
}
