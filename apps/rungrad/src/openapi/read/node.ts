import { CliError } from "@rungrad/core";

/** An object in a document. Nothing is known of its fields, since real documents stray from the standard. */
export type Node = Record<string, unknown>;

export function isNode(value: unknown): value is Node {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export const asNode = (value: unknown): Node => (isNode(value) ? value : {});

export const asList = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** YAML reads a name such as `404` as a number. */
export function asText(value: unknown): string | undefined {
  return typeof value === "number" ? String(value) : typeof value === "string" && value.trim() ? value : undefined;
}

/** The JSON pointer of a place below another. */
export function below(place: string, ...keys: (string | number)[]): string {
  return [place, ...keys.map((key) => String(key).replaceAll("~", "~0").replaceAll("/", "~1"))].join("/");
}

/** The error for a document that cannot be compiled. */
export function brokenAt(place: string, reason: string, hint?: string): CliError {
  return new CliError(`${place}: ${reason}`, { code: "invalid_document", hint, details: { place } });
}
