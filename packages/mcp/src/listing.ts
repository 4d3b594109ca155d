import type { Tool as McpTool } from "@modelcontextprotocol/server";
import type { Flag } from "@rungrad/core";
import { inputSchemaOf, isList, kindOf, PREVIEW_SCHEMA } from "@rungrad/core/host";
import type { JsonObject } from "@rungrad/envelope";
import type { Input } from "./inputs.js";
import { movedTo, shapeOf } from "./schemas.js";
import type { ServedCommand } from "./served.js";

const ERROR = {
  type: "object",
  properties: { code: { type: "string" }, message: { type: "string" }, hint: { type: "string" }, details: {} },
  required: ["code", "message"],
};

const WARNINGS = {
  type: "array",
  items: { type: "object", properties: { code: { type: "string" }, message: { type: "string" } } },
};

const RAW_RESULT: JsonObject = {
  type: "object",
  properties: { encoding: { enum: ["utf8", "base64"] }, data: { type: "string" } },
  required: ["encoding", "data"],
};

/** A command's entry in `tools/list`. */
export async function listingOf(name: string, command: ServedCommand): Promise<McpTool> {
  const result = command.isRaw ? RAW_RESULT : await command.resultSchema();
  const readOnlyHint = command.effect === "reads";
  return {
    name,
    description: descriptionOf(command),
    inputSchema: inputsSchema(command.inputs),
    ...(result && { outputSchema: envelopeSchema(result, command) }),
    // To a client, `destructiveHint: false` promises that a change only adds, which an update does not.
    annotations: { readOnlyHint, destructiveHint: command.effect === "destroys" || (readOnlyHint ? false : undefined) },
  } as McpTool;
}

export function descriptionOf({ summary, deprecated, description }: ServedCommand): string {
  return [summary, deprecated && `Deprecated. ${deprecated}`, description].filter(Boolean).join("\n\n");
}

export function inputsSchema(inputs: ServedCommand["inputs"]): object {
  return {
    type: "object",
    properties: Object.fromEntries([...inputs].map(([key, input]) => [key, inputSchema(key, input)])),
    required: [...inputs].filter(([, { required }]) => required).map(([key]) => key),
    additionalProperties: false,
  };
}

function inputSchema(key: string, { declared, required }: Input): object {
  const { description, choices, deprecated, negatable, default: fallback, type } = declared as Flag;
  const many = isList(declared);
  const own = movedTo(`#/properties/${key}${many ? "/items" : ""}`, inputSchemaOf(declared)) as JsonObject | undefined;
  const { jsonSchema } = kindOf(declared);
  // A schema may narrow a number to an integer, or the values of a map.
  const one = { ...jsonSchema, ...own, ...(type !== "number" && jsonSchema.type && { type: jsonSchema.type }) };
  if (choices) Object.assign(one, { enum: choices });
  const shape = many ? { type: "array", items: one, minItems: required ? 1 : undefined } : one;
  const isNullable = negatable && !many && type !== "boolean";
  const notes = [
    description ?? own?.description,
    isNullable && "null clears it.",
    deprecated && `Deprecated. ${deprecated}`,
  ];
  return {
    ...(isNullable ? orNull(shape) : shape),
    description: notes.filter(Boolean).join(". ").replaceAll(".. ", ". ") || undefined,
    default: fallback,
  };
}

function orNull(schema: { type?: unknown; enum?: readonly unknown[]; anyOf?: object[]; oneOf?: object[] }): object {
  const branches = schema.anyOf ?? schema.oneOf;
  if (branches && !schema.type) return { ...schema, oneOf: undefined, anyOf: [...branches, { type: "null" }] };
  if (typeof schema.type !== "string") return schema;
  return { ...schema, type: [schema.type, "null"], enum: schema.enum && [...schema.enum, null] };
}

/**
 * `structuredContent` is the whole envelope, so the declared schema moves inside it. A client throws at a result that
 * does not fit, after the change has been made, so the last branch takes anything.
 */
function envelopeSchema(declared: JsonObject, { supportsDryRun }: ServedCommand): object {
  const result = { $ref: "#/$defs/result" };
  return {
    type: "object",
    properties: {
      ok: { type: "boolean" },
      command: { type: "string" },
      result: { anyOf: [result, ...(supportsDryRun ? [PREVIEW_SCHEMA] : []), {}] },
      error: ERROR,
      meta: { type: "object" },
      warnings: WARNINGS,
    },
    required: ["ok", "command"],
    $defs: { result: movedTo(result.$ref, shapeOf(declared)) },
  };
}
