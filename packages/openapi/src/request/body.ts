import { basename } from "node:path";
import { UsageError } from "@rungrad/core";
import { stringify } from "@rungrad/envelope";
import type { Part, RequestOptions } from "@rungrad/http";
import { isFields } from "../fields.js";
import { type BodyKind, bodyKindOf } from "../media-type.js";
import type { Binding, Body, Operation } from "../operation.js";
import { type Context, givenValue } from "./request.js";
import { encodedPairs, pairsOf, textOf } from "./styles.js";
import { Upload } from "./upload.js";

type Encoding = Pick<RequestOptions, "body" | "form" | "multipart" | "contentType"> & { content: unknown };

const files = () => import("./files.js");

/** The body of a request, from `--input` and the flags. */
export async function bodyOf(operation: Operation, context: Context): Promise<Encoding> {
  const body = operation.body as Body;
  const { input, "content-type": chosenType } = context.flags as Record<string, string | undefined>;
  const contentType = chosenType ?? body.mediaType;
  const kind = bodyKindOf(contentType);
  const bindings = operation.inputs.filter((binding) => binding.in === "body");
  const { whole, fields } = await fromFlags(operation, bindings, context);
  const hasFlags = whole !== undefined || fields.length > 0;

  if (input === undefined && !hasFlags && (!body.required || (kind !== "json" && kind !== "form")))
    return { content: undefined };
  const hasOwnBoundary = /;\s*boundary=/i.test(chosenType ?? "");
  if (kind === "text" || kind === "bytes" || body.isBinary || hasOwnBoundary) {
    if (fields.length > 0 || (whole !== undefined && input !== undefined)) {
      throw new UsageError(`Flags cannot be laid over a body in ${contentType}.`, "Give all of it with --input.");
    }
    if (input === undefined) return { content: whole, body: textOf(whole), contentType };
    const upload = await (await files()).openUpload(input, "input", context);
    return { content: upload, body: upload.blob, contentType };
  }

  const text = input === undefined ? undefined : await (await files()).inputText(input, context);
  const layers: unknown[] = [
    text === undefined ? undefined : await parsed(text, kind, new Set(fields.map(([name]) => name))),
    whole,
    fields.length > 0 ? Object.fromEntries(fields) : undefined,
  ].filter((layer) => layer !== undefined);
  const content = layers.length > 0 ? layers.reduce(laidOver) : {};
  requireFields(body, bindings, content);
  // The file's own text keeps the digits that a number here would lose.
  if (kind === "json")
    return { content, contentType, body: text !== undefined && !hasFlags ? text : stringify(content) };
  if (!isFields(content)) throw new UsageError(`A body in ${contentType} is made from a JSON object.`);

  const bound = Object.entries(content).map(([name, value]) => {
    const binding = bindings.find((one) => one.name === name) ?? { input: name, in: "body" as const, name };
    return [value, binding] as const;
  });
  if (kind === "form")
    return {
      content,
      contentType,
      form: bound.flatMap(([value, binding]) => encodedPairs(value, formStyle(value, binding))),
    };
  return { content, contentType, multipart: bound.flatMap(([value, binding]) => partsOf(value, binding)) };
}

async function fromFlags(operation: Operation, bindings: readonly Binding[], context: Context) {
  const fields: [string, unknown][] = [];
  let whole: unknown;
  for (const binding of bindings) {
    const value = givenValue(operation, binding, context);
    if (value === undefined) continue;
    const open = async (path: unknown) => (await files()).openUpload(String(path), binding.input, context);
    if (binding.name === "") whole = value;
    else if (!binding.file || value === null) fields.push([binding.name, value]);
    else fields.push([binding.name, await (Array.isArray(value) ? Promise.all(value.map(open)) : open(value))]);
  }
  return { whole, fields };
}

/** A form may be given as it is sent, or like any other body as JSON. */
async function parsed(text: string, kind: BodyKind, replaced: ReadonlySet<string>): Promise<unknown> {
  if (kind !== "form" || text.trimStart().startsWith("{")) return (await files()).inputJson(text);
  const form = new URLSearchParams(text.trim());
  // It has `a[b]` for a part of the field `a`, and a flag replaces all of a field.
  const kept = [...form].filter(([name]) => !replaced.has(fieldOf(name)));
  return Object.fromEntries(
    kept.map(([name, value]) => [name, form.getAll(name).length > 1 ? form.getAll(name) : value]),
  );
}

function laidOver(below: unknown, above: unknown): unknown {
  if (!isFields(below) || !isFields(above))
    throw new UsageError("Flags can be laid only over a JSON object, and only as one.");
  return { ...below, ...above };
}

const fieldOf = (key: string) => key.replace(/(?!^)\[.*/s, "");

function requireFields({ requiredFields = [] }: Body, bindings: readonly Binding[], content: unknown): void {
  if (!isFields(content)) return;
  const present = new Set(Object.keys(content).flatMap((key) => [key, fieldOf(key)]));
  const missing = bindings.filter(({ name }) => requiredFields.includes(name) && !present.has(name));
  if (missing.length === 0) return;
  const flags = missing.map(({ input }) => `--${input}`).join(", ");
  throw new UsageError(`The body lacks ${missing.map(({ name }) => `"${name}"`).join(", ")}.`, `Give ${flags}.`);
}

/** Unless a form's field has a style, an object in it is JSON. */
function formStyle(value: unknown, binding: Binding): Binding {
  return isFields(value) && !binding.style && binding.explode === undefined ? { ...binding, style: "json" } : binding;
}

function partsOf(value: unknown, binding: Binding): Part[] {
  const { name, file, style, explode, contentType } = binding;
  if (!file && style !== "json" && (style || explode !== undefined)) {
    return pairsOf(value, binding, String).map(([key, text]) => ({ name: key, value: text }));
  }
  if (style === "json") return [{ name, value: stringify(value), contentType: "application/json" }];
  return [value].flat().map((one) => {
    if (!(one instanceof Upload)) {
      return { name, value: textOf(one), contentType: isFields(one) ? "application/json" : undefined };
    }
    const { path, blob } = one;
    return { name, value: blob, filename: path === "-" ? name : basename(path), contentType };
  });
}
