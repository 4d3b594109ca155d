// Finds the parts of either contract in what a target printed.
import {
  type Envelope,
  type JsonObject,
  type JsonValue,
  parseJson,
  readEnvelope,
  stringify,
  toJsonValue,
  type Warning,
} from "@rungrad/envelope";

const WARNING = /^warning: (.*)$/gim;
const MAX_WARNINGS = 20;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Gives nothing for text that is no JSON, or is nested too deeply to be written again. */
export function jsonIn(text: string): JsonValue | undefined {
  try {
    return toJsonValue(parseJson(text.trim()));
  } catch {
    return undefined;
  }
}

/** The JSON that ends a text, after any stray lines. It starts at the last line that opens it in the first column. */
export function lastJsonIn(text: string): { json: JsonValue | undefined; before: string } {
  const start = Math.max(text.lastIndexOf("\n{"), text.lastIndexOf("\n[")) + 1;
  const json = jsonIn(text.slice(start));
  return { json, before: json === undefined ? text : text.slice(0, start) };
}

/** The envelope that some JSON is, with only those of its optional parts that are well formed. */
export function asEnvelope(json: JsonValue | undefined): Envelope | undefined {
  if (!isObject(json) || typeof json.ok !== "boolean") return undefined;
  try {
    const { meta, warnings, ...envelope } = readEnvelope(stringify(json));
    if (!envelope.ok && typeof envelope.error.hint !== "string") delete envelope.error.hint;
    return { ...envelope, ...extrasOf(json) };
  } catch {
    return undefined;
  }
}

/** The `meta` and `warnings` of an envelope, or of the report of a failure. */
export function extrasOf({ meta, warnings }: JsonObject): Pick<Envelope, "meta" | "warnings"> {
  const sound = (Array.isArray(warnings) ? warnings : []).flatMap((one) =>
    isObject(one) && typeof one.message === "string"
      ? { code: String(one.code ?? "warning"), message: one.message }
      : [],
  );
  return { ...(isObject(meta) && { meta }), ...(sound.length > 0 && { warnings: sound }) };
}

/** Under `rungrad-spec/1` a warning is a line on stderr, and has no code. */
export function warningsIn(stderr: string): Warning[] {
  return [...stderr.matchAll(WARNING)].slice(0, MAX_WARNINGS).map(([, message = ""]) => ({ code: "warning", message }));
}
