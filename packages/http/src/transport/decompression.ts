export const ACCEPTED_ENCODINGS = "gzip, deflate, br";

export function encodingsOf(contentEncoding: string | undefined): string[] {
  // Some servers name a character set here, or "none".
  return contentEncoding?.toLowerCase().match(/\b(gzip|deflate|br|zstd|compress)\b/g) ?? [];
}

/** The body of an answer, with its `Content-Encoding` undone. */
export function decompressed(
  body: AsyncIterable<Uint8Array>,
  contentEncoding: string | undefined,
): AsyncIterable<Uint8Array> {
  return encodingsOf(contentEncoding).reduceRight<AsyncIterable<Uint8Array>>(decode, body);
}

async function* decode(source: AsyncIterable<Uint8Array>, encoding: string): AsyncGenerator<Uint8Array> {
  const chunks = source[Symbol.asyncIterator]();
  // An answer to HEAD names its encoding and has no bytes.
  const first = await chunks.next();
  if (first.done) return;
  const decoder = decoderFor(encoding, first.value);
  decoder.write(first.value);
  // A failure on either side reaches the reader through the decoder.
  process.getBuiltinModule("node:stream").pipeline({ [Symbol.asyncIterator]: () => chunks }, decoder, () => {});
  yield* decoder;
}

function decoderFor(encoding: string, [firstByte = 0]: Uint8Array) {
  const zlib = process.getBuiltinModule("node:zlib");
  if (encoding === "gzip") return zlib.createGunzip();
  if (encoding === "br") return zlib.createBrotliDecompress();
  // Some servers leave out the zlib header that `deflate` calls for.
  if (encoding === "deflate") return (firstByte & 15) === 8 ? zlib.createInflate() : zlib.createInflateRaw();
  throw new Error(`it is compressed with ${encoding}, which was not asked for`);
}
