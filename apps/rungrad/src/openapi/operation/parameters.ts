import type { Positional } from "@rungrad/core";
import type { Binding, Security } from "@rungrad/openapi";
import { followOptional } from "../read/document.js";
import { asNode } from "../read/node.js";
import type { Shape } from "../schema/shape.js";
import { cliKeys } from "./cli-keys.js";
import { type Entry, keyOf, type Parameter, templateNames } from "./entries.js";
import { asciiName } from "./flag-names.js";
import { DEPRECATED, type Draft, describeInput, flagFor, isOnly, type Source, scalarFor, styleOf } from "./input.js";
import { isJson } from "./media-types.js";

const FLAG_PLACES = ["query", "querystring", "header", "cookie"];
/** OpenAPI says to pass over the first three, and the transport sets the others. */
const CLIENT_HEADERS = /^(accept|content-type|authorization|content-length|transfer-encoding|host|connection)$/i;
const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;

/** A positional for each name in the path, whether or not the document declares it. */
export function positionalsOf(
  source: Source,
  entry: Entry,
): { positional: Positional; binding: Binding; draft: Draft }[] {
  const declaredAs = (name: string) => entry.parameters.find((one) => one.in === "path" && one.name === name);
  const taken = new Set<string>();
  return templateNames(entry.url).map((name, index, { length }) => {
    // A path may have `{+name}` or `{name*}` for the parameter `name`.
    const declared = declaredAs(name) ?? declaredAs(name.replace(/^\+|[+*]$/g, ""));
    const draft = draftOf(source, { in: "path", node: {}, place: entry.place, ...declared, name });
    const { binding, flag, shape, title } = draft;
    const wanted = asciiName(title, "path");
    const input = taken.has(wanted) ? `${wanted}-${index + 1}` : wanted;
    taken.add(input);

    const positional: Positional = { name: input, description: flag.description, ...scalarFor(shape, true) };
    // A positional is text, so a list that is not the last one is typed with commas, and an object as JSON.
    if (isOnly(shape, "array") && index === length - 1) positional.variadic = true;
    const structure = positional.variadic ? undefined : structureOf(shape);
    if (structure) positional.description = `${flag.description ?? ""} (${STRUCTURE_HINTS[structure]})`.trim();
    return { positional, draft, binding: { input, ...binding, schema: structure && { type: structure } } };
  });
}

const STRUCTURE_HINTS = { array: "separated by commas", object: "a JSON object" };

const structureOf = (shape: Shape) => (["array", "object"] as const).find((type) => isOnly(shape, type));

/** A flag for each parameter that is not in the path. */
export function parameterDrafts(source: Source, entry: Entry, security: Security | undefined): Draft[] {
  return entry.parameters.flatMap((parameter) => {
    const { place } = parameter;
    const reason = reasonToSkip(entry, parameter);
    if (reason) source.document.notes.push({ place, message: reason });
    if (reason || parameter.in === "path") return [];
    const draft = sharedDraft(source, parameter);
    const isCredential = security && "name" in security && keyOf(security) === keyOf(parameter);
    return isCredential
      ? { ...draft, flag: { type: "string", description: draft.flag.description, secret: true } }
      : draft;
  });
}

function reasonToSkip({ url }: Entry, { in: where, name }: Parameter): string | undefined {
  if (where === "path") {
    const isUsed = [name, `+${name}`, `${name}+`, `${name}*`].some((written) => url.includes(`{${written}}`));
    return isUsed ? undefined : `The path has no {${name}}, so that parameter has no positional.`;
  }
  if (!FLAG_PLACES.includes(where))
    return `A parameter cannot be in "${where}", so "${name}" has no flag. --input sends a body.`;
  if (where !== "header") return undefined;
  if (CLIENT_HEADERS.test(name)) return `The header ${name} has no flag, since the tool sets it.`;
  return HEADER_NAME.test(name) ? undefined : `"${name}" cannot be a header's name, and has no flag.`;
}

const drafts = new WeakMap<object, Draft>();

/** Many operations share a parameter. */
function sharedDraft(source: Source, parameter: Parameter): Draft {
  const draft = drafts.get(parameter.node) ?? draftOf(source, parameter);
  drafts.set(parameter.node, draft);
  return draft;
}

function draftOf({ document, shapes }: Source, { in: where, name, node, place }: Parameter): Draft {
  const keys = cliKeys(node, place, document.notes);
  const [mediaType, content] = Object.entries(asNode(node.content))[0] ?? [];
  // Some documents write a parameter's type beside its name, as Swagger 2 did.
  const shape = shapes(node.schema ?? (content ? followOptional(document, content, place).schema : node));
  const sendsJson = mediaType !== undefined && isJson(mediaType);
  const { flag, schema } = flagFor(shapes, shape, !sendsJson);
  const { style, explode } = styleOf(node);
  const keepsSlashes =
    where === "path" && (node["x-multi-segment"] || node["x-ms-skip-url-encoding"] || /^\+|[+*]$/.test(name));
  return {
    title: keys.name ?? name,
    isRenamed: keys.name !== undefined,
    shape,
    example: node.example,
    binding: {
      in: where as Binding["in"],
      name,
      style: sendsJson ? "json" : style,
      explode,
      allowReserved: Boolean(node.allowReserved === true || keepsSlashes) || undefined,
      schema,
    },
    flag: Object.assign(flag, {
      description: describeInput(node.description, shape),
      required: node.required === true || undefined,
      secret: (flag.type === "string" && shape.about.format === "password") || undefined,
      deprecated: node.deprecated === true ? DEPRECATED : undefined,
      hidden: (keys.hidden && node.required !== true) || undefined,
    }),
  };
}
