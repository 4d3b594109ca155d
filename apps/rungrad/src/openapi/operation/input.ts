import type { Flag, Positional } from "@rungrad/core";
import type { Binding } from "@rungrad/openapi";
import { plainText } from "../plain-text.js";
import type { Document } from "../read/document.js";
import { asText, type Node } from "../read/node.js";
import { outlineOf } from "../schema/outline.js";
import type { Shape, Shapes } from "../schema/shape.js";
import { lineOf } from "../words.js";

/** What each step of compiling works from. */
export interface Source {
  document: Document;
  shapes: Shapes;
}

/** An input that has no name yet. */
export interface Draft {
  binding: Omit<Binding, "input">;
  flag: Flag;
  /** What its name is made from. */
  title: string;
  /** An author gave it that title. */
  isRenamed?: boolean;
  shape: Shape;
  /** A value that the document gives beside the schema. */
  example?: unknown;
}

type Scalar = Pick<Positional, "type" | "choices" | "bigint">;

const MAX_DESCRIPTION = 240;
const SCALARS = ["string", "integer", "number", "boolean"];

export const DEPRECATED = "The API may stop supporting it.";

/**
 * The kind of flag for a shape. `isTextOnly` is for places that have only text, such as a query: there a union of scalars
 * needs no JSON to tell its branches apart.
 */
export function flagFor(
  shapes: Shapes,
  shape: Shape,
  isTextOnly: boolean,
): Pick<Draft, "flag"> & Pick<Binding, "schema"> {
  if (isOnly(shape, "boolean")) return { flag: { type: "boolean", negatable: true } };
  const scalar = scalarFor(shape, isTextOnly);
  if (scalar) return { flag: { type: "string", ...scalar } };

  const outline = (described: Shape) => outlineOf(shapes, described, "input");
  // "One or a list of them" is a list where all is text. So is Stripe's "a list, or an empty string to clear it".
  const isList =
    isOnly(shape, "array") || (isTextOnly && shape.types.includes("array") && !shape.types.includes("object"));
  const items = shapes(shape.items);
  const item = isList && scalarFor(items, isTextOnly);
  if (item) return { flag: { type: "string", ...(isOnly(shape, "array") && item), multiple: true } };
  if (!isOnly(shape, "array") || items.types.includes("array"))
    return { flag: { type: "json" }, schema: outline(shape) };
  return { flag: { type: "json", multiple: true }, schema: outline(items) };
}

export const isOnly = ({ types }: Shape, type: string) => types.length === 1 && types[0] === type;

/** The kind of a value that is typed as one word, if it is one. */
export function scalarFor(shape: Shape, isTextOnly: boolean): Scalar | undefined {
  const { types, choices, about } = shape;
  if (!types.every((type) => SCALARS.includes(type)) || (types.length === 0 && !isTextOnly)) return undefined;
  if (types.length > 0 && types.every((type) => type === "integer" || type === "number")) {
    const isWhole = isOnly(shape, "integer");
    const numbers = choices?.map(Number);
    return {
      type: isWhole ? "integer" : "number",
      bigint: (isWhole && !choices && about.format !== "int32") || undefined,
      choices: numbers?.every(isWhole ? Number.isSafeInteger : Number.isFinite) ? [...new Set(numbers)] : undefined,
    };
  }
  // A title that "may be a number too" should not need the quotes of JSON.
  const isTextEnough =
    isOnly(shape, "string") || (types[0] === "string" && shape.takesAnyText && !types.includes("boolean"));
  if (!isTextOnly && !isTextEnough) return undefined;
  const isListable = choices?.every((choice) => typeof choice !== "object");
  return { type: "string", choices: isListable ? [...new Set(choices?.map(String))] : undefined };
}

/** A default is told, and never sent. */
export function describeInput(description: unknown, { about }: Shape): string | undefined {
  const line = lineOf(plainText(description ?? about.description), MAX_DESCRIPTION);
  const fallback = typeof about.default === "object" ? undefined : lineOf(String(about.default ?? ""), 40);
  return [line, fallback && `(the server's default: ${fallback})`].filter(Boolean).join(" ") || undefined;
}

const SWAGGER_STYLES: Record<string, string> = { ssv: "spaceDelimited", tsv: "tabDelimited", pipes: "pipeDelimited" };

/** How a parameter or a form's field is written, by OpenAPI 3's keywords or by that of Swagger 2. */
export function styleOf({ style, explode, "x-collectionFormat": format }: Node): Pick<Binding, "style" | "explode"> {
  if (typeof format === "string") return { style: asText(SWAGGER_STYLES[format]), explode: format === "multi" };
  return { style: asText(style), explode: typeof explode === "boolean" ? explode : undefined };
}
