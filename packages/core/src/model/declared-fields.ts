import type { JsonObject, JsonValue } from "@rungrad/envelope";

/** The fields that a result schema names, in its order. */
export interface DeclaredFields {
  /** Those of a result that is one object. */
  object: string[];
  /** Those of the rows of a result that is a list. */
  row: string[];
  /** Whether the schema says that there may be others. */
  isOpen: boolean;
  /** The fields inside a field, or inside its elements. */
  inside(field: string): DeclaredFields | undefined;
}

/** The keywords whose schemas describe the same value as the schema that holds them. */
const BRANCHES = ["allOf", "anyOf", "oneOf", "then", "else"];

const isRecord = (value: unknown): value is JsonObject => typeof value === "object" && !!value && !Array.isArray(value);

const ownField = (parent: JsonValue | undefined, name: string) =>
  typeof parent === "object" && parent && Object.hasOwn(parent, name) ? (parent as JsonObject)[name] : undefined;

/** Reads the fields from a JSON Schema. Gives nothing if it names none, or refers to a part that it does not hold. */
export function declaredFields(root: JsonObject): DeclaredFields | undefined {
  return fieldsOf([root], root);
}

/** The fields of the rows and of the object, each once. */
export function fieldNames({ row, object }: DeclaredFields): string[] {
  return [...new Set([...row, ...object])];
}

function fieldsOf(schemas: readonly JsonValue[], root: JsonObject): DeclaredFields | undefined {
  const results = withBranches(schemas, root);
  const elements = results?.flatMap(({ prefixItems, items }) => [prefixItems, items].flat() as JsonValue[]);
  const rows = elements && withBranches(elements, root);
  if (!results || !rows) return undefined;

  const [object, row] = [namesIn(results), namesIn(rows)];
  if (object.length + row.length === 0) return undefined;
  const holders = [...results, ...rows];
  const schemasOf = (field: string) => holders.map(({ properties }) => ownField(properties, field) ?? null);
  return { object, row, isOpen: holders.some(allowsOthers), inside: (field) => fieldsOf(schemasOf(field), root) };
}

/** The schemas with all that they refer to or branch into, each once, in the order in which they are written. */
function withBranches(schemas: readonly JsonValue[], root: JsonObject): JsonObject[] | undefined {
  const found = new Set<JsonObject>();
  let isWhole = true;
  function visit(schema: JsonValue | undefined): void {
    if (!isRecord(schema) || found.has(schema)) return;
    found.add(schema);
    if (typeof schema.$ref === "string") {
      const target = resolve(schema.$ref, root);
      if (target === undefined) isWhole = false;
      visit(target);
    }
    for (const keyword of BRANCHES) ([schema[keyword]].flat() as JsonValue[]).forEach(visit);
  }
  schemas.forEach(visit);
  return isWhole ? [...found] : undefined;
}

function resolve(reference: string, root: JsonObject): JsonValue | undefined {
  const [start, ...steps] = reference.split("/");
  if (start !== "#") return undefined;
  return steps.reduce<JsonValue | undefined>((parent, step) => {
    const name = step.replaceAll("~1", "/").replaceAll("~0", "~");
    // A reference is a URL, but not every library encodes it as one.
    const decoded = () => process.getBuiltinModule("node:querystring").unescape(name);
    return ownField(parent, name) ?? ownField(parent, decoded());
  }, root);
}

function namesIn(schemas: readonly JsonObject[]): string[] {
  const names = schemas.flatMap(({ properties, propertyNames }) => [
    ...(isRecord(properties) ? Object.keys(properties) : []),
    // This is how a record with a fixed set of keys is written.
    ...(isRecord(propertyNames) && Array.isArray(propertyNames.enum) ? propertyNames.enum.map(String) : []),
  ]);
  return [...new Set(names)];
}

function allowsOthers({ additionalProperties, patternProperties, propertyNames }: JsonObject): boolean {
  const hasFixedKeys = isRecord(propertyNames) && Array.isArray(propertyNames.enum);
  return !hasFixedKeys && Boolean(additionalProperties || patternProperties);
}
