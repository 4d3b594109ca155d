import type { Tool as McpTool } from "@modelcontextprotocol/server";
import { effectsOf, resultSchemaOf, type Tool } from "@rungrad/core/host";
import type { Exposed } from "./catalogue.js";
import type { Input } from "./inputs.js";

const PREVIEW = {
  type: "object",
  properties: { dryRun: { const: true }, plan: {}, planId: { type: "string" } },
  required: ["dryRun", "plan", "planId"],
};

const ERROR = {
  type: "object",
  properties: { code: { type: "string" }, message: { type: "string" }, hint: { type: "string" }, details: {} },
  required: ["code", "message"],
};

/** A command's entry in `tools/list`. */
export async function listingOf(tool: Tool, name: string, { route, inputs }: Exposed): Promise<McpTool> {
  const { summary, description } = route.command;
  const { mutates, destructive, supportsDryRun } = effectsOf(route.command);
  const result = await resultSchemaOf(tool, route);
  return {
    name,
    description: [summary, description].filter(Boolean).join("\n\n"),
    inputSchema: {
      type: "object",
      properties: Object.fromEntries([...inputs].map(([key, input]) => [key, inputSchema(input)])),
      required: [...inputs].filter(([, { required }]) => required).map(([key]) => key),
      additionalProperties: false,
    },
    ...(result && { outputSchema: envelopeSchema(result, supportsDryRun) }),
    annotations: { readOnlyHint: !mutates, destructiveHint: destructive },
  } as McpTool;
}

function inputSchema({ declared, type, many, required }: Input): object {
  const one = { type, enum: declared.choices };
  const shape = many ? { type: "array", items: one, minItems: required ? 1 : undefined } : one;
  return { ...shape, description: declared.description, default: "default" in declared ? declared.default : undefined };
}

/** `structuredContent` is the whole envelope, so the declared schema moves inside it, and its references along. */
function envelopeSchema({ $schema, $id, ...result }: Record<string, unknown>, hasPreview: boolean): object {
  const declared = { $ref: "#/$defs/result" };
  const rebase = (key: string, value: unknown) =>
    key === "$ref" && typeof value === "string" ? value.replace(/^#(?=\/|$)/, declared.$ref) : value;
  return {
    type: "object",
    properties: {
      ok: { type: "boolean" },
      command: { type: "string" },
      result: hasPreview ? { anyOf: [declared, PREVIEW] } : declared,
      error: ERROR,
      meta: { type: "object" },
    },
    required: ["ok", "command"],
    $defs: { result: JSON.parse(JSON.stringify(result, rebase)) },
  };
}
