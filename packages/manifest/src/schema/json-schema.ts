import { z } from "zod";
import { NAMESPACE, RESERVED_NAMESPACE } from "../extension-rules.js";
import { CORE_FIELDS } from "../fields.js";
import { descriptionSchema } from "./description.js";
import { manifestSchema } from "./manifest.js";

const value = { $ref: "#/$defs/extensionValue" };

const $defs = {
  extensions: {
    type: "object",
    propertyNames: { pattern: NAMESPACE.source, not: { pattern: RESERVED_NAMESPACE.source } },
    additionalProperties: {
      type: "object",
      propertyNames: { not: { enum: CORE_FIELDS } },
      additionalProperties: value,
    },
  },
  extensionValue: {
    anyOf: [
      { type: "string" },
      { type: "number" },
      { type: "boolean" },
      { type: "array", items: value },
      { type: "object", additionalProperties: value },
    ],
  },
};

/** The manifest's JSON Schema. It cannot see duplicate keys or paths, or a missing root; `parseManifest` can. */
export function manifestJsonSchema(): Record<string, unknown> {
  return {
    title: "rungrad-manifest/1",
    ...z.toJSONSchema(manifestSchema, { io: "input", unrepresentable: "any" }),
    $defs,
  };
}

/** The JSON Schema of a `describe` document. Like `parseDescription`, it allows fields that it does not know. */
export function descriptionJsonSchema(): Record<string, unknown> {
  return {
    title: "rungrad describe document",
    ...z.toJSONSchema(descriptionSchema, { unrepresentable: "any", io: "input" }),
    $defs,
  };
}
