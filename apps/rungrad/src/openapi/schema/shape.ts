import type { Document } from "../read/document.js";
import { asList, asNode, asText, isNode, type Node } from "../read/node.js";
import { remembered } from "../remembered.js";

/** What a schema says of a value, once its references, `allOf` and unions have been worked in. */
export interface Shape {
  /** The JSON types that it may have, but for null. None means any. */
  types: string[];
  nullable: boolean;
  choices?: unknown[];
  /** Some branch of it is a string with no choices. */
  takesAnyText?: boolean;
  /** Each field's schema. That of a union has the fields of all its branches. */
  fields: Map<string, unknown>;
  required: string[];
  items?: unknown;
  /** It names a schema for fields other than its own. */
  isMap: boolean;
  /** Keywords that only describe, such as `description`, `format` and `readOnly`. */
  about: Node;
}

/** Gives the shape of any schema of one document. Fields and items stay schemas, so a cycle costs nothing. */
export type Shapes = (schema: unknown) => Shape;

const TYPES = ["string", "integer", "number", "boolean", "array", "object"];
const ABOUT = new Set([
  ...["description", "format", "default", "example", "deprecated", "readOnly", "contentMediaType", "contentEncoding"],
  ...["x-cli-name", "x-cli-hidden", "x-collectionFormat"],
]);

const ANY: Shape = { types: [], nullable: false, fields: new Map(), required: [], isMap: false, about: {} };

export function shapesOf(document: Document): Shapes {
  const shapes = new Map<Node, Shape>();
  const targetOf = remembered((reference: string) => {
    const target = document.targetOf(reference);
    const message = "There is no such schema, so any value passes.";
    if (target === undefined) document.notes.push({ place: reference, message });
    return target;
  });

  const dereferenced = (schema: unknown) =>
    isNode(schema) && typeof schema.$ref === "string" ? targetOf(schema.$ref) : schema;

  function shapeOf(schema: unknown): Shape {
    if (!isNode(schema)) return ANY;
    const known = shapes.get(schema);
    if (known) return known;
    shapes.set(schema, ANY);
    const isBareReference = typeof schema.$ref === "string" && Object.keys(schema).length === 1;
    let shape = isBareReference ? shapeOf(dereferenced(schema)) : baseOf(schema);
    // A branch that extends its own union finds this.
    shapes.set(schema, shape);
    for (const union of [schema.oneOf, schema.anyOf]) {
      if (asList(union).length === 0) continue;
      const branches = either(asList(union).map(shapeOf));
      // What one branch says of a field that they all share must not bind the others.
      const fields = new Map([...branches.fields].filter(([name]) => !shape.fields.has(name)));
      shape = both(shape, { ...branches, fields });
    }
    shapes.set(schema, shape);
    return shape;
  }

  /** A schema without its own unions. One that extends a union of which it is a branch gets none of its siblings. */
  function baseOf(schema: Node): Shape {
    if (!schema.$ref && !schema.allOf) return ownShape(schema);
    const parents = [...(typeof schema.$ref === "string" ? [dereferenced(schema)] : []), ...asList(schema.allOf)];
    const inherited = parents.map((parent) => {
      const { oneOf, anyOf, ...rest } = asNode(dereferenced(parent));
      return shapeOf(asList(oneOf ?? anyOf).some((branch) => dereferenced(branch) === schema) ? rest : parent);
    });
    return inherited.reduce(both, ownShape(schema));
  }

  return shapeOf;
}

function ownShape(schema: Node): Shape {
  const declared = (Array.isArray(schema.type) ? schema.type : [schema.type]).map((type) =>
    type === null ? "null" : asText(type)?.toLowerCase(),
  );
  const listed = "const" in schema ? [schema.const] : asList(schema.enum);
  const choices = listed.filter((choice) => choice !== null);
  const fields = isNode(schema.properties) ? new Map(Object.entries(schema.properties)) : ANY.fields;
  const types = unique(declared.filter((type) => TYPES.includes(type ?? "")) as string[]);
  const about: Node = {};
  for (const keyword in schema) if (ABOUT.has(keyword)) about[keyword] = schema[keyword];
  const isMap = Boolean(schema.additionalProperties ?? schema.patternProperties);
  const implied = () =>
    fields.size > 0 || isMap ? ["object"] : schema.items ? ["array"] : unique(choices.map(typeOf));
  return {
    types: types.length > 0 ? types : implied(),
    nullable: schema.nullable === true || declared.includes("null") || listed.includes(null),
    choices: choices.length > 0 ? choices : undefined,
    takesAnyText: types.includes("string") && choices.length === 0,
    fields,
    required: asList(schema.required).map(String),
    items: schema.items,
    isMap,
    about,
  };
}

/** What holds of a value that has two shapes. */
function both(one: Shape, other: Shape): Shape {
  const common = <T>(first: T[] = [], second: T[] = []) => {
    const shared = first.filter((member) => second.includes(member));
    return shared.length > 0 ? shared : first.length > 0 ? first : second;
  };
  const choices = common(one.choices, other.choices);
  return {
    types: common(one.types, other.types),
    nullable: one.nullable || other.nullable,
    choices: choices.length > 0 ? choices : undefined,
    takesAnyText: one.takesAnyText || other.takesAnyText,
    fields: joinFields([one, other], "allOf"),
    required: [...one.required, ...other.required],
    items: joined([one.items, other.items], "allOf"),
    isMap: one.isMap || other.isMap,
    about: Object.assign({}, other.about, one.about),
  };
}

/** What holds of a value that has one of several shapes. */
function either(all: Shape[]): Shape {
  const branches = all.filter(({ types, nullable }) => types.length > 0 || !nullable);
  const nullable = all.some((branch) => branch.nullable);
  if (branches.length <= 1) return { ...(branches[0] ?? ANY), nullable };
  const isEach = (holds: (branch: Shape) => unknown) => branches.every(holds);
  const [{ about, required }] = branches as [Shape];
  const description = branches.find((branch) => branch.about.description)?.about.description;
  const isShared = ([keyword, value]: [string, unknown]) => isEach((branch) => branch.about[keyword] === value);
  return {
    types: isEach(({ types }) => types.length) ? unique(branches.flatMap(({ types }) => types)) : [],
    nullable,
    choices: isEach(({ choices }) => choices) ? unique(branches.flatMap(({ choices }) => choices)) : undefined,
    takesAnyText: branches.some(({ takesAnyText }) => takesAnyText),
    fields: joinFields(branches, "anyOf"),
    required: required.filter((name) => isEach((branch) => branch.required.includes(name))),
    items: joined(
      branches.map(({ items }) => items),
      "anyOf",
    ),
    isMap: branches.some(({ isMap }) => isMap),
    about: {
      ...(description !== undefined && { description }),
      ...Object.fromEntries(Object.entries(about).filter(isShared)),
    },
  };
}

function joinFields(shapes: Shape[], keyword: string): Shape["fields"] {
  const filled = shapes.filter(({ fields }) => fields.size > 0);
  if (filled.length <= 1) return (filled[0] ?? ANY).fields;
  const schemas = new Map<string, unknown[]>();
  for (const { fields } of filled) {
    for (const [name, schema] of fields) {
      if (!schemas.has(name)) schemas.set(name, []);
      schemas.get(name)?.push(schema);
    }
  }
  return new Map([...schemas].map(([name, list]) => [name, joined(list, keyword)]));
}

function joined(schemas: unknown[], keyword: string): unknown {
  const given = schemas.length === 1 ? schemas : unique(schemas.filter((schema) => schema !== undefined));
  return given.length > 1 ? { [keyword]: given } : given[0];
}

const unique = <T>(values: T[]): T[] => (values.length > 1 ? [...new Set(values)] : values);

function typeOf(value: unknown): string {
  return Array.isArray(value) ? "array" : Number.isInteger(value) ? "integer" : typeof value;
}
