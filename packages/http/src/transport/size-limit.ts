import { CliError } from "@rungrad/core";

export const DEFAULT_MAX_BYTES = 64 * 2 ** 20;

export function tooLarge(maxBytes: number): CliError {
  return new CliError(`The answer is larger than ${maxBytes} bytes, so it was refused.`, { code: "upstream" });
}

export async function* atMost(chunks: AsyncIterable<Uint8Array>, maxBytes: number): AsyncGenerator<Uint8Array> {
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > maxBytes) throw tooLarge(maxBytes);
    yield chunk;
  }
}

export async function allBytes(chunks: AsyncIterable<Uint8Array>, maxBytes: number): Promise<Uint8Array> {
  const all: Uint8Array[] = [];
  for await (const chunk of atMost(chunks, maxBytes)) all.push(chunk);
  return Buffer.concat(all);
}
