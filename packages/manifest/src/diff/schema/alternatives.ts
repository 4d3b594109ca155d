import { unescape as unescapeUrl } from "node:querystring";
import { isDeepStrictEqual } from "node:util";
import { isObject } from "../../json-object.js";

/** The keywords of one JSON Schema. */
export type Keywords = Record<string, unknown>;

/** Keywords that say nothing about which values are valid. */
const ANNOTATIONS = new Set([
  ...["title", "description", "examples", "deprecated", "$comment"],
  ...["$schema", "$id", "$anchor", "$defs", "definitions"],
]);

export const listIn = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/**
 * A schema as the cases that it allows, each with at most one `type` or `const`. References and unions are taken apart
 * where that keeps their meaning. Where it would not, their keywords stay.
 */
export function alternativesOf(schema: unknown, root: unknown, followed: readonly unknown[] = []): Keywords[] {
  if (schema === false) return [];
  if (!isObject(schema)) return [{}];
  const keywords = Object.fromEntries(Object.entries(schema).filter(([key]) => !ANNOTATIONS.has(key)));

  for (const key of ["$ref", "anyOf", "oneOf", "allOf"]) {
    const { [key]: value, ...siblings } = keywords;
    const branches = key === "$ref" ? [resolve(value, root)] : listIn(value);
    if (branches.length === 0 || branches.some((branch) => branch === undefined || followed.includes(branch))) continue;
    const cases = branches.map((branch) => alternativesOf(branch, root, [...followed, branch]));
    if (key === "allOf" && cases.length > 1) continue;
    if (key === "oneOf" && !areExclusive(cases, root)) continue;
    if (cases.flat().some((one) => clashes(one, siblings))) continue;
    return cases.flat().flatMap((one) => alternativesOf({ ...siblings, ...one }, root, [...followed, ...branches]));
  }
  return byType(keywords);
}

/** What a pointer into the same document names. Any other reference gives nothing. */
export function resolve(reference: unknown, root: unknown): unknown {
  if (typeof reference !== "string" || !/^#(\/|$)/.test(reference)) return undefined;
  let node = root;
  for (const step of reference.split("/").slice(1)) {
    const key = unescapeUrl(step).replaceAll("~1", "/").replaceAll("~0", "~");
    if (typeof node !== "object" || node === null || !Object.hasOwn(node, key)) return undefined;
    node = (node as Keywords)[key];
  }
  return node;
}

/** These keywords read one another, so one from each of two schemas cannot be put side by side. */
const LINKED = [/properties$/i, /items$/i, /^(if|then|else)$/, /contains$/i];

function clashes(a: Keywords, b: Keywords): boolean {
  const linked = (family: RegExp) => [a, b].every((one) => Object.keys(one).some((key) => family.test(key)));
  return (
    LINKED.some(linked) || Object.keys(a).some((key) => Object.hasOwn(b, key) && !isDeepStrictEqual(a[key], b[key]))
  );
}

function byType({ type, enum: choices, ...rest }: Keywords): Keywords[] {
  const types: unknown[] | undefined = type === undefined ? undefined : [type].flat();
  if ("const" in rest || Array.isArray(choices)) {
    const isChoice = (value: unknown) =>
      !Array.isArray(choices) || choices.some((one) => isDeepStrictEqual(one, value));
    return ("const" in rest ? [rest.const].filter(isChoice) : listIn(choices))
      .filter((value) => types?.some((allowed) => includesType(allowed, typeOf(value))) ?? true)
      .map((value) => ({ ...rest, type: typeOf(value), const: value }));
  }
  return (types ?? [undefined]).flatMap<Keywords>((one) => {
    if (one === "boolean") return [true, false].map((value) => ({ ...rest, type: one, const: value }));
    if (one === "null") return { ...rest, type: one, const: null };
    return one === undefined ? rest : { ...rest, type: one };
  });
}

function typeOf(value: unknown): string {
  if (value === null) return "null";
  return Array.isArray(value) ? "array" : Number.isInteger(value) ? "integer" : typeof value;
}

/** Whether every value of the `narrow` type has the `wide` one. No type is any type. */
export function includesType(wide: unknown, narrow: unknown): boolean {
  return wide === undefined || wide === narrow || (wide === "number" && narrow === "integer");
}

/** `oneOf` refuses a value that fits two branches, so it is a plain union only if none can. */
function areExclusive(branches: readonly Keywords[][], root: unknown): boolean {
  const tagOf = (one: Keywords, name: unknown) => {
    const field = isObject(one.properties) ? one.properties[String(name)] : undefined;
    const tag = isObject(field) ? (resolve(field.$ref, root) ?? field) : undefined;
    if (!isObject(tag) || !listIn(one.required).includes(name)) return undefined;
    return "const" in tag ? [tag.const] : Array.isArray(tag.enum) ? tag.enum : undefined;
  };
  const differ = (a: Keywords, b: Keywords) => {
    if (!includesType(a.type, b.type) && !includesType(b.type, a.type)) return true;
    if ("const" in a && "const" in b) return !isDeepStrictEqual(a.const, b.const);
    return listIn(a.required).some((name) => {
      const [ours, theirs] = [tagOf(a, name), tagOf(b, name)];
      return ours && theirs && !ours.some((tag) => theirs.some((other) => isDeepStrictEqual(tag, other)));
    });
  };
  return branches.every((cases, index) =>
    branches.slice(0, index).every((earlier) => cases.every((a) => earlier.every((b) => differ(a, b)))),
  );
}
