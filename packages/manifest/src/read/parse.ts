import type { z } from "zod";
import { type Finding, type Issue, toIssue } from "../issue.js";
import { MAX_ISSUES, SCHEMA_VERSION } from "../limits.js";
import { type Description, descriptionSchema } from "../schema/description.js";
import { type Manifest, manifestSchema } from "../schema/manifest.js";
import { inlineSchemas } from "../shared-schemas.js";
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

/** Reads a manifest, keeping its unknown fields. It never throws. */
export function parseManifest(source: Source): ParsedManifest {
  return parseWith(source, judgeManifest);
}

/** Reads what `describe` printed, with its shared schemas put back into the entries. It never throws. */
export function parseDescription(source: Source): ParsedDescription {
  return parseWith(source, judgeDescription);
}

/** Reads what may be a manifest or a `describe` document. It never throws. */
export function parseDocument(source: Source): ParsedManifest | ParsedDescription {
  return parseWith(source, (json) => (fieldOf(json, "globalFlags") ? judgeDescription(json) : judgeManifest(json)));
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

function judgeManifest(json: Json): ParsedManifest {
  const schemaVersion = fieldOf(json, "schema_version");
  if (typeof schemaVersion === "string" && schemaVersion !== "" && schemaVersion !== SCHEMA_VERSION) {
    return { status: "unsupported", schemaVersion };
  }
  return faultsOf(json, manifestSchema) ?? { status: "valid", manifest: json.data as Manifest };
}

function judgeDescription(json: Json): ParsedDescription {
  const faults = faultsOf(json, descriptionSchema);
  try {
    return faults ?? { status: "valid", description: inlineSchemas(json.data as Description) };
  } catch (error) {
    return invalid([{ path: ["sharedSchemas"], message: (error as Error).message }]);
  }
}

function faultsOf({ data, duplicates }: Json, schema: z.ZodType): Invalid | undefined {
  const findings = [...duplicates, ...(schema.safeParse(data).error?.issues ?? [])];
  return findings.length > 0 ? invalid(findings) : undefined;
}

function fieldOf({ data }: Json, name: string): unknown {
  return (data as Record<string, unknown> | null)?.[name];
}

function invalid(findings: readonly Finding[]): Invalid {
  return { status: "invalid", issues: findings.slice(0, MAX_ISSUES).map(toIssue) };
}
