import { CliError } from "@rungrad/core";
import { messageOf, parseJson } from "@rungrad/envelope";
import type { Incoming } from "../transport/transport.js";
import type { Answer } from "../types.js";

export const DEFAULT_MAX_BYTES = 64 * 2 ** 20;

export function tooLarge(maxBytes: number): CliError {
  return new CliError(`The answer is larger than ${maxBytes} bytes, so it was refused.`, { code: "upstream" });
}

export async function allBytes(body: AsyncIterable<Uint8Array>, maxBytes: number): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (size > maxBytes) throw tooLarge(maxBytes);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks, size);
}

/** Throws if the bytes are not text in the character set that the answer names, or else in UTF-8. */
export function textOf(bytes: Uint8Array, { headers }: Incoming): string {
  const charset = /;\s*charset="?([\w.:-]+)/i.exec(headers["content-type"] ?? "")?.[1] ?? "utf-8";
  return new TextDecoder(charset, { fatal: true }).decode(bytes);
}

/** Reads an answer as JSON, or as text if it is some other text. `accept` is what the request asked for. */
export async function parsedAnswer(incoming: Incoming, maxBytes: number, accept = ""): Promise<Answer> {
  const { status, headers, url } = incoming;
  const bytes = await allBytes(incoming.body, maxBytes);
  const type = headers["content-type"]?.split(";")[0]?.trim().toLowerCase() ?? "";
  try {
    return { status, headers, url, body: bytes.length === 0 ? null : parse(textOf(bytes, incoming), type, accept) };
  } catch (cause) {
    throw new CliError(
      `The answer (HTTP ${status}, ${type || "no type"}) cannot be read as JSON: ${messageOf(cause)}.`,
      {
        code: "upstream",
        hint: "Check that --api-url names the API itself.",
        details: { status },
      },
    );
  }
}

function parse(text: string, type: string, accept: string): unknown {
  if (/[/+]json$/.test(type)) return text.trim() === "" ? null : parseJson(text);
  if (type !== "" && accept.includes(type)) return text;
  try {
    // Many servers send JSON under another type.
    if (/^\s*[[{]/.test(text)) return parseJson(text);
  } catch {
    // So it is text that only starts like JSON.
  }
  // A sign-in page in the API's place must not pass for a result.
  if (type === "text/html" && text.trimStart().startsWith("<")) throw new Error("it is a web page");
  return text;
}
