import type { z } from "zod";
import { type Fault, type Issue, toIssue } from "../issue.js";
import { MAX_ISSUES, SCHEMA_VERSION } from "../limits.js";
import { type Description, descriptionSchema } from "../schema/description.js";
import { type Manifest, manifestSchema } from "../schema/manifest.js";
import { inlineSchemas } from "../shared-schemas.js";
import { withUsualFieldNames } from "./field-names.js";
import { readJsonText, type Source } from "./json-text.js";

interface Invalid {
  status: "invalid";
  issues: Issue[];
}

/** The verdict on a manifest. */
export type ParsedManifest =
  { status: "valid"; manifest: Manifest } | Invalid | { status: "unsupported"; schemaVersion: string };

/** The verdict on a `describe` document. */
export type ParsedDescription = { status: "valid"; description: Description } | Invalid;

type Json = ReturnType<typeof readJsonText>;

/** Reads a manifest. It keeps unknown fields, and fills in those that were left out. It never throws. */
export function parseManifest(source: Source): ParsedManifest {
  return parseWith(source, judgeManifest);
}

/** Reads what `describe` printed, with its shared schemas put back into the entries. It never throws. */
export function parseDescription(source: Source): ParsedDescription {
  return parseWith(source, judgeDescription);
}

/** Reads what may be a manifest or a `describe` document. It never throws. */
export function parseDocument(source: Source): ParsedManifest | ParsedDescription {
  return parseWith(source, (json) => {
    const isDescription = fieldOf(json.data, "globalFlags") && !fieldOf(json.data, "schema_version");
    return isDescription ? judgeDescription(json) : judgeManifest(json);
  });
}

function parseWith<Verdict>(source: Source, judge: (json: Json) => Verdict): Verdict | Invalid {
  let json: Json;
  try {
    json = readJsonText(source);
  } catch (error) {
    return invalid([{ path: [], message: (error as Error).message }]);
  }
  return judge(json);
}

function judgeManifest({ data: written, duplicates }: Json): ParsedManifest {
  const data = withUsualFieldNames(written);
  const schemaVersion = fieldOf(data, "schema_version");
  if (typeof schemaVersion === "string" && schemaVersion !== "" && schemaVersion !== SCHEMA_VERSION) {
    return { status: "unsupported", schemaVersion };
  }
  const { data: manifest, error } = manifestSchema.safeParse(data);
  return invalidIfAny(duplicates, error) ?? { status: "valid", manifest: manifest as Manifest };
}

function judgeDescription(json: Json): ParsedDescription {
  const verdict = invalidIfAny(json.duplicates, descriptionSchema.safeParse(json.data).error);
  try {
    return verdict ?? { status: "valid", description: inlineSchemas(json.data as Description) };
  } catch (error) {
    return invalid([{ path: ["sharedSchemas"], message: (error as Error).message }]);
  }
}

function invalidIfAny(duplicates: readonly Fault[], error: z.ZodError | undefined): Invalid | undefined {
  const faults = [...duplicates, ...(error?.issues ?? [])];
  return faults.length > 0 ? invalid(faults) : undefined;
}

function fieldOf(data: unknown, name: string): unknown {
  return (data as Record<string, unknown> | null)?.[name];
}

function invalid(faults: readonly Fault[]): Invalid {
  return { status: "invalid", issues: faults.slice(0, MAX_ISSUES).map(toIssue) };
}
