import type { Flag } from "@rungrad/core";
import { type Body, type BodyKind, bodyKindOf } from "@rungrad/openapi";
import { type Document, followNeeded, followOptional } from "../read/document.js";
import { asNode, asText, below, type Node } from "../read/node.js";
import { outlineOf } from "../schema/outline.js";
import type { Shape } from "../schema/shape.js";
import { cliKeys } from "./cli-keys.js";
import type { Entry } from "./entries.js";
import { DEPRECATED, type Draft, describeInput, flagFor, type Source, styleOf } from "./input.js";
import { isJson, isRange, jsonRank } from "./media-types.js";

/** A body, the flags for what it holds, and those that say where it comes from. */
export interface BodyInputs {
  body?: Body;
  drafts: Draft[];
  flags: Record<string, Flag>;
}

/** One of the media types that an operation takes. */
interface Offer {
  mediaType: string;
  kind: BodyKind;
  shape: Shape;
  encoding: Node;
  /** The operation takes no other. */
  isOnly?: boolean;
}

const PREFERENCE: BodyKind[] = ["json", "form", "multipart", "text", "bytes"];
const MAX_LISTED_TYPES = 8;
/** A field with such a name gets a `-file` form. */
const LONG_TEXT = /body|content|description|text|message|note|comment|query|script|key|value|data/i;

const INPUT: Flag = {
  type: "string",
  description: "A file with the whole body, or - for stdin. Flags are laid over it",
  complete: "file",
  mcp: false,
};

export function bodyOf(source: Source, entry: Entry): BodyInputs {
  const { document } = source;
  const place = below(entry.place, "requestBody");
  const node = entry.node.requestBody ? followNeeded(document, entry.node.requestBody, place) : {};
  const offers = Object.entries(asNode(node.content)).map(([type, media]) => offerOf(source, type, media, place));
  const [offer] = offers.toSorted((one, other) => rankOf(source, one) - rankOf(source, other));
  // Documents leave out bodies that their servers take.
  if (!offer && !/^(POST|PUT|PATCH)$/.test(entry.method)) return { drafts: [], flags: {} };
  if (!offer)
    return { body: { mediaType: "application/json" }, drafts: [], flags: { input: { ...INPUT, hidden: true } } };

  const { mediaType, kind, shape } = offer;
  const required = node.required === true;
  const drafts = draftsOf(source, { ...offer, isOnly: offers.length === 1 }, required, place);
  // Stripe gives each GET an empty form.
  if (drafts.length === 0 && !required && entry.method === "GET") return { drafts, flags: {} };
  const requiredFields = drafts.flatMap(({ binding: { name } }) => (shape.required.includes(name) ? name : []));
  noteWhatHasNoFlag(document, offer, drafts, place);
  const body = {
    mediaType,
    required: required || undefined,
    isBinary: (kind === "bytes" && offers.every((one) => one.kind === "bytes")) || undefined,
    requiredFields: requiredFields.length ? requiredFields : undefined,
  };
  const flags: Record<string, Flag> = { input: INPUT };
  if (drafts.length === 0) {
    flags.input = { ...INPUT, description: "A file with the body, or - for stdin", required: required || undefined };
  }
  if (offers.length > 1 || kind === "bytes" || kind === "multipart") {
    flags["content-type"] = contentTypeFlag(mediaType, offers);
  }
  return { body, drafts, flags };
}

function contentTypeFlag(usual: string, offers: Offer[]): Flag {
  const others = [...new Set(offers.map(({ mediaType }) => mediaType))].filter((type) => type !== usual);
  const ending = others.length > 0 ? `. Others: ${others.slice(0, MAX_LISTED_TYPES).join(", ")}` : "";
  return { type: "string", description: `The body's media type, ${usual} unless given${ending}` };
}

function noteWhatHasNoFlag(
  { notes }: Document,
  { mediaType, kind, shape }: Offer,
  drafts: Draft[],
  place: string,
): void {
  const note = (message: string) => notes.push({ place, message });
  const hasFieldFlags = drafts.some(({ binding }) => binding.name !== "");
  if (hasFieldFlags) {
    if (shape.types.some((type) => type !== "object")) note("A body that is no object has no flag. --input sends it.");
    if (shape.isMap) note("The body may have fields that are not named, and have no flags. --input sends them.");
  } else if (kind !== "json" && shape.fields.size > 0) {
    note(`The fields of a body in ${mediaType} have no flags. --input sends it.`);
  }
}

function offerOf({ document, shapes }: Source, written: string, media: unknown, place: string): Offer {
  const { schema, encoding } = followOptional(document, media, place);
  const shape = shapes(schema);
  const mediaType = isRange(written) ? typeInRange(written, shape) : written;
  return { mediaType, kind: isBinary(shape) ? "bytes" : bodyKindOf(mediaType), shape, encoding: asNode(encoding) };
}

function typeInRange(range: string, { types }: Shape): string {
  if (isJson(range) || types.some((type) => type !== "string")) return "application/json";
  return range.startsWith("text") ? "text/plain" : "application/octet-stream";
}

const isBinary = ({ types, about }: Shape) =>
  about.format === "binary" ||
  (types.every((type) => type === "string") && about.contentMediaType !== undefined && !about.contentEncoding);

const isFile = ({ shapes }: Source, shape: Shape) => isBinary(shape) || isBinary(shapes(shape.items));

/** The lowest is the best: JSON, unless only a multipart body can carry the operation's files. */
function rankOf(source: Source, { kind, mediaType, shape }: Offer): number {
  const hasFiles =
    kind === "multipart" && [...shape.fields.values()].some((field) => isFile(source, source.shapes(field)));
  return hasFiles ? -1 : PREFERENCE.indexOf(kind) * 10 + (kind === "json" ? jsonRank(mediaType) : 0);
}

function draftsOf(source: Source, offer: Offer, isRequired: boolean, place: string): Draft[] {
  const { shapes } = source;
  const { kind, shape } = offer;
  const hasFields = kind === "json" || kind === "form" || kind === "multipart";
  const fields = hasFields ? [...shape.fields].filter(([name, field]) => name && !shapes(field).about.readOnly) : [];
  if (fields.length > 0)
    return fields.map(([name, field]) => fieldDraft(source, offer, name, shapes(field), isRequired, place));
  if (kind === "bytes" || (kind !== "json" && kind !== "text" && !isRequired && !shape.isMap)) return [];

  const flag: Flag = {
    type: kind === "text" ? "string" : "json",
    description: describeInput(undefined, shape) ?? "The whole body",
    ...(isRequired && { required: true, unless: "input" }),
  };
  // What is declared for one media type says nothing of another, such as a JSON Patch.
  const declared = outlineOf(shapes, shape, "input");
  const outline = offer.isOnly ? declared : { ...declared, type: undefined };
  return [
    { title: "body", shape, flag, binding: { in: "body", name: "", schema: kind === "text" ? undefined : outline } },
  ];
}

function fieldDraft(
  source: Source,
  offer: Offer,
  name: string,
  shape: Shape,
  isRequired: boolean,
  place: string,
): Draft {
  const { kind } = offer;
  const encoding = asNode(offer.encoding[name]);
  const { contentType } = encoding;
  const { style, explode } = kind === "json" ? {} : styleOf(Object.assign({}, shape.about, encoding));
  const keys = cliKeys(shape.about, place, source.document.notes);
  const file = kind === "multipart" && isFile(source, shape);
  const partType = asText(contentType ?? shape.about.contentMediaType)?.split(",")[0];
  const sendsJson = kind !== "json" && !file && !style && partType !== undefined && isJson(partType);
  const { flag, schema } = file ? fileFlag(shape) : flagFor(source.shapes, shape, kind !== "json" && !sendsJson);
  const valueShape = flag.multiple ? source.shapes(shape.items) : shape;
  if (kind === "json" && flag.type === "string" && valueShape.types.length > 1) {
    source.document.notes.push({ place, message: `The flag for "${name}" sends text. --input can send a number.` });
  }
  const required = isRequired && offer.shape.required.includes(name);
  const secret = flag.type === "string" && shape.about.format === "password";
  const isLongText = flag.type === "string" && !flag.multiple && !flag.choices && !file && LONG_TEXT.test(name);
  return {
    title: keys.name ?? name,
    isRenamed: keys.name !== undefined,
    shape,
    binding: {
      in: "body",
      name,
      style: sendsJson ? "json" : style,
      explode,
      file: file || undefined,
      contentType: file && partType && !isRange(partType) ? partType : undefined,
      schema,
    },
    flag: Object.assign(flag, {
      description: describeInput(undefined, shape),
      required: required || undefined,
      unless: required ? "input" : undefined,
      negatable: flag.negatable || (flag.multiple && !file) || shape.nullable || undefined,
      fromFile: isLongText || undefined,
      secret: secret || undefined,
      deprecated: shape.about.deprecated === true ? DEPRECATED : undefined,
      hidden: (keys.hidden && !required) || undefined,
    }),
  };
}

/** An MCP caller must not be able to send any file of the machine away. */
function fileFlag({ types }: Shape): ReturnType<typeof flagFor> {
  return { flag: { type: "string", complete: "file", mcp: false, multiple: types.includes("array") || undefined } };
}
