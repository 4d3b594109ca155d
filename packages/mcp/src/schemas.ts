import type { JsonObject, JsonValue } from "@rungrad/envelope";

const TYPES: unknown[] = ["null", "boolean", "integer", "number", "string", "array", "object"];
const DEFINITIONS = ["$defs", "definitions"];

const isObject = (value: unknown): value is JsonObject =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const nonEmptyList = (value: JsonValue | undefined) => (Array.isArray(value) && value.length > 0 ? value : undefined);

function validType(type: JsonValue | undefined): JsonValue | undefined {
  const names = nonEmptyList(type);
  if (!names) return TYPES.includes(type) ? type : undefined;
  return names.every((name) => TYPES.includes(name)) ? [...new Set(names)] : undefined;
}

/** Moves a schema's references along with it, to its place inside another schema. */
export function movedTo(pointer: string, schema: unknown): unknown {
  if (Array.isArray(schema)) return schema.map((member) => movedTo(pointer, member));
  if (!isObject(schema)) return schema;
  const moved = (key: string, value: unknown) =>
    key === "$ref" && typeof value === "string" ? value.replace(/^#(?=\/|$)/, () => pointer) : movedTo(pointer, value);
  return Object.fromEntries(Object.entries(schema).map(([key, value]) => [key, moved(key, value)]));
}

/**
 * Keeps the keywords that describe a shape, and only where they are well formed. A client compiles every output schema,
 * and throws at a pattern, a format, a draft or a reference that its validator does not know.
 */
export function shapeOf(root: JsonObject): JsonObject {
  const each = (schemas: JsonObject) =>
    Object.fromEntries(Object.entries(schemas).map(([key, one]) => [key, shape(one)]));

  function shape(schema: JsonValue | undefined): JsonObject {
    if (!isObject(schema)) return {};
    const { type, title, description, required, properties, items, additionalProperties: others, $ref } = schema;
    const branches = schema.anyOf ?? schema.oneOf;
    const choices = nonEmptyList(schema.enum)?.filter((choice) => typeof choice !== "object" || choice === null);
    return {
      $ref: typeof $ref === "string" && canFollow($ref) ? $ref : undefined,
      type: validType(type),
      title: typeof title === "string" ? title : undefined,
      description: typeof description === "string" ? description : undefined,
      const: schema.const,
      enum: nonEmptyList(choices && [...new Set(choices)]),
      properties: isObject(properties) ? each(properties) : undefined,
      required: nonEmptyList(required) && [...new Set((required as JsonValue[]).map(String))],
      additionalProperties: isObject(others) ? shape(others) : undefined,
      items: isObject(items) && !schema.prefixItems ? shape(items) : undefined,
      prefixItems: nonEmptyList(schema.prefixItems ?? items)?.map(shape),
      anyOf: nonEmptyList(branches)?.map(shape),
      allOf: nonEmptyList(schema.allOf)?.map(shape),
    };
  }

  function canFollow(reference: string): boolean {
    const [start, section = "", name = "", ...deeper] = reference.split("/");
    const definitions = root[section];
    const isDefined = DEFINITIONS.includes(section) && isObject(definitions) && Object.hasOwn(definitions, name);
    return reference === "#" || (start === "#" && isDefined && /^[\w.-]+$/.test(name) && deeper.length === 0);
  }

  const definitions = DEFINITIONS.flatMap((section) =>
    isObject(root[section]) ? [[section, each(root[section])]] : [],
  );
  return { ...shape(root), ...Object.fromEntries(definitions) };
}
