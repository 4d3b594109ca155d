import { type JsonObject, messageOf, toJsonValue } from "@rungrad/envelope";
import type { StandardJSONSchemaV1 } from "@standard-schema/spec";
import { definitionError } from "./check.js";
import type { Place } from "./route.js";

/** The result of a dry run. */
export const PREVIEW_SCHEMA: JsonObject = {
  type: "object",
  properties: { dryRun: { const: true }, plan: {}, planId: { type: "string" } },
  required: ["dryRun", "plan", "planId"],
};

/** What tells each library to loosen a schema, rather than throw, where JSON Schema has no word for something. */
const LENIENT = {
  // zod
  unrepresentable: "any",
  override({ zodSchema, jsonSchema }: { zodSchema: { type?: string }; jsonSchema: JsonObject }) {
    if (zodSchema.type === "date") Object.assign(jsonSchema, { type: "string", format: "date-time" });
  },
  // valibot
  errorMode: "ignore",
  // arktype
  fallback: { default: ({ base }: { base: object }) => base },
};

/**
 * The JSON Schema of what a Standard Schema takes or gives. One that has none, or cannot make one, gives the schema
 * that anything fits: a listing must not fail for want of a description.
 */
export function jsonSchemaOf(schema: object, side: "input" | "output"): JsonObject {
  try {
    const standard = (schema as Partial<StandardJSONSchemaV1>)["~standard"];
    // What a converter returns is a JSON Schema already, though zod's carries the standard mark as well.
    const isConverted = !standard || "$schema" in schema;
    const json = isConverted ? schema : standard.jsonSchema[side]({ target: "draft-2020-12", libraryOptions: LENIENT });
    return toJsonValue(json) as JsonObject;
  } catch {
    return {};
  }
}

/** The JSON Schema of a command's result, if it declares one. `onMistake` hears of a loader that throws. */
export async function resultSchemaOf(
  { tree, path, command: { result } }: Place,
  onMistake?: (error: Error) => void,
): Promise<JsonObject | undefined> {
  try {
    return (
      result &&
      jsonSchemaOf(typeof result === "function" && !("~standard" in result) ? await result() : result, "output")
    );
  } catch (error) {
    onMistake?.(definitionError(tree.cli, path, `its result schema cannot be made (${messageOf(error)})`));
    return {};
  }
}
