// OpenAPI's ways to write a parameter, which are mostly those of RFC 6570.
import { stringify } from "@rungrad/envelope";
import type { Encoded } from "@rungrad/http";
import { isFields } from "../fields.js";
import type { Binding } from "../operation.js";

type Style = Pick<Binding, "name" | "style" | "explode" | "allowReserved">;
type Escape = (text: string) => string;

const DELIMITERS: Record<string, string> = { spaceDelimited: " ", pipeDelimited: "|", tabDelimited: "\t" };

/** Where there is only text, an empty one stands for null, and JSON for what is nested. */
export function textOf(value: unknown): string {
  return value === null ? "" : typeof value === "object" ? stringify(value) : String(value);
}

/** Through bytes, since half a surrogate pair would make the encoder throw. */
export const percentEncode: Escape = (text) => encodeURIComponent(Buffer.from(text).toString());

/** Those reserved characters that would end a value, or change it, are encoded all the same. */
export const encodeUnreserved: Escape = (text) =>
  percentEncode(text).replace(/%(2F|3A|3F|40|24|2C|3B|3D|5B|5D)/g, decodeURIComponent);

/** A value as a list of words. An object gives its keys and values in turn, or `key=value` if it is exploded. */
function wordsOf(value: unknown, explode: boolean, encode: Escape): string[] {
  const word = (one: unknown) => encode(textOf(one));
  if (!isFields(value)) return (Array.isArray(value) ? value : [value]).map(word);
  return Object.entries(value).flatMap((pair) => (explode ? pair.map(word).join("=") : pair.map(word)));
}

/** The styles `simple`, `label` and `matrix`, for a path or a header. */
export function inline(value: unknown, { name, style, explode = false }: Style, encode: Escape): string {
  if (style === "json") return encode(stringify(value));
  const words = wordsOf(value, explode, encode);
  if (style === "label") return `.${words.join(explode ? "." : ",")}`;
  if (style !== "matrix") return words.join(delimiterOf(style, encode));
  if (explode && isFields(value)) return `;${words.join(";")}`;
  return (explode ? words : [words.join(",")]).map((word) => `;${encode(name)}${word && "="}${word}`).join("");
}

const delimiterOf = (style = "", encode: Escape) =>
  Object.hasOwn(DELIMITERS, style) ? encode(DELIMITERS[style] as string) : ",";

/** The styles `form`, `deepObject` and the delimited ones, for a query, a cookie or a form. Names are not encoded. */
export function pairsOf(value: unknown, binding: Style, encode: Escape): [name: string, value: string][] {
  const { name, style = "form" } = binding;
  if (style === "json") return [[name, encode(stringify(value))]];
  const isEmptyList = Array.isArray(value) && value.length === 0;
  if (typeof value !== "object" || value === null || isEmptyList)
    return [[name, isEmptyList ? "" : encode(textOf(value))]];
  if (style === "deepObject") return nested(name, value, encode);
  const { explode = style === "form" || style === "cookie" } = binding;
  if (!explode) return [[name, wordsOf(value, false, encode).join(delimiterOf(style, encode))]];
  if (Array.isArray(value)) return value.map((one) => [name, encode(textOf(one))]);
  return Object.entries(value).flatMap(([key, one]) =>
    [one].flat().map((part): [string, string] => [key, encode(textOf(part))]),
  );
}

/** The standard stops at one level. Below it, and for lists, this is the form that Rails, PHP and Stripe read. */
function nested(name: string, value: unknown, encode: Escape): [string, string][] {
  if (typeof value !== "object" || value === null) return [[name, encode(textOf(value))]];
  const entries = Object.entries(value);
  return entries.length === 0 ? [[name, ""]] : entries.flatMap(([key, one]) => nested(`${name}[${key}]`, one, encode));
}

/** Pairs for a query or a form, which the client takes as they are. */
export function encodedPairs(value: unknown, binding: Style): [string, Encoded][] {
  const encode = binding.allowReserved ? encodeUnreserved : percentEncode;
  return pairsOf(value, binding, encode).map(([name, encoded]) => [name, { encoded }]);
}
