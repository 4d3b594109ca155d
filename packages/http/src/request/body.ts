import type { Readable } from "node:stream";
import { toJson } from "@rungrad/envelope";
import type { Payload } from "../transport/transport.js";
import type { RequestOptions } from "../types.js";
import { queryText } from "./url.js";

const FORM = "application/x-www-form-urlencoded";
const BYTES = "application/octet-stream";

/** By its tag, since naming the global `FormData` makes Node load all of `fetch`. */
function isKind<T>(value: unknown, ...tags: string[]): value is T {
  return tags.includes(String((value as { [Symbol.toStringTag]?: string } | null)?.[Symbol.toStringTag]));
}

export async function payloadOf(options: RequestOptions, type: string | undefined): Promise<Payload | undefined> {
  const { body, form, multipart } = options;
  if ([body, form, multipart].filter((given) => given !== undefined).length > 1) {
    throw new TypeError('A call takes only one of "body", "form" and "multipart".');
  }
  // A stream that fails before it is read must not end the process. Reading it throws that failure.
  for (const { value } of multipart ?? [{ value: body }])
    if (isStream(value)) (value as Partial<Readable>).on?.("error", () => {});
  const parts = isKind<FormData>(body, "FormData") ? [...body].map(([name, value]) => ({ name, value })) : multipart;
  if (parts) return (await import("./multipart.js")).multipartPayload(parts, type);
  const fields = body instanceof URLSearchParams ? body : form;
  if (fields) return inMemory(Buffer.from(queryText(fields)), type ?? FORM);
  if (body === undefined) return undefined;
  if (typeof body === "string" && type) return inMemory(Buffer.from(body), type);
  return binaryPayload(body, type) ?? inMemory(Buffer.from(toJson(body)), type ?? "application/json");
}

export function binaryPayload(body: unknown, type: string | undefined): Payload | undefined {
  if (body instanceof ArrayBuffer) return inMemory(Buffer.from(body), type ?? BYTES);
  if (ArrayBuffer.isView(body))
    return inMemory(Buffer.from(body.buffer, body.byteOffset, body.byteLength), type ?? BYTES);
  if (isKind<Blob>(body, "Blob", "File")) {
    return { type: type ?? (body.type || BYTES), length: body.size, isRepeatable: true, open: () => slicesOf(body) };
  }
  return isStream(body) ? { type: type ?? BYTES, isRepeatable: false, open: () => body } : undefined;
}

function isStream(value: unknown): value is AsyncIterable<Uint8Array> {
  return typeof value === "object" && value !== null && Symbol.asyncIterator in value;
}

function inMemory(bytes: Uint8Array, type: string): Payload {
  return { type, length: bytes.length, isRepeatable: true, open: () => bytes };
}

const SLICE_BYTES = 1 << 20;

/** A blob's own stream reads ahead without a limit. */
async function* slicesOf(blob: Blob): AsyncGenerator<Uint8Array> {
  for (let start = 0; start < blob.size; start += SLICE_BYTES) {
    yield new Uint8Array(await blob.slice(start, start + SLICE_BYTES).arrayBuffer());
  }
}
