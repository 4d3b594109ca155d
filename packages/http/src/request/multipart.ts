import { PassThrough, Readable } from "node:stream";
import MultipartEncoder from "form-data";
import type { Payload } from "../transport/transport.js";
import type { Part } from "../types.js";
import { binaryPayload } from "./body.js";

export function multipartPayload(parts: readonly Part[], type = "multipart/form-data"): Payload {
  const contents = parts.map(({ name, value, filename, contentType }) => {
    if (/[\r\n]/.test(contentType ?? "")) throw new TypeError(`The type of the part "${name}" has a line break.`);
    const payload = binaryPayload(value, contentType);
    const fileName = filename ?? (payload && ((value as Partial<File>).name || name));
    const label = { filepath: fileName, contentType: payload?.type ?? contentType, knownLength: payload?.length };
    return { name, value, payload, label };
  });
  const boundary = new MultipartEncoder().getBoundary();

  function encoder(contentOf: (payload: Payload) => unknown): MultipartEncoder {
    const form = new MultipartEncoder();
    form.setBoundary(boundary);
    for (const { name, value, payload, label } of contents)
      form.append(name, payload ? contentOf(payload) : String(value), label);
    return form;
  }

  const isRepeatable = contents.every(({ payload }) => payload?.isRepeatable !== false);
  return {
    type: `${type.replace(/;\s*boundary=[^;]*/i, "")}; boundary=${boundary}`,
    length: isRepeatable ? encoder(() => "").getLengthSync() : undefined,
    isRepeatable,
    open() {
      const form = encoder((payload) => Readable.from(chunksOf(payload), { objectMode: false }));
      // The encoder is a stream of the old kind, which cannot be iterated.
      const bytes = new PassThrough();
      form.on("error", (error) => bytes.destroy(error));
      return form.pipe(bytes);
    },
  };
}

async function* chunksOf({ open }: Payload): AsyncGenerator<Uint8Array> {
  const content = open();
  yield* content instanceof Uint8Array ? [content] : content;
}
