import { CliError } from "@rungrad/core";
import { messageOf, parseJson } from "@rungrad/envelope";
import { DEFAULT_MAX_BYTES } from "../transport/size-limit.js";
import type { Incoming } from "../transport/transport.js";
import type { Answer, RequestOptions } from "../types.js";

const UTF8 = new TextDecoder("utf-8", { fatal: true });

/** Throws if the bytes are not text in the character set that the answer names, or else in UTF-8. */
export function textOf(bytes: Uint8Array, { headers }: Incoming): string {
  const charset = /;\s*charset="?(?!utf-?8)([\w.:-]+)/i.exec(headers["content-type"] ?? "")?.[1];
  return (charset ? new TextDecoder(charset, { fatal: true }) : UTF8).decode(bytes);
}

/** How an answer is read. */
interface Reading extends Pick<RequestOptions, "maxBytes" | "parseJson"> {
  /** What the request asked for. */
  accept?: string;
}

/** Reads an answer as JSON, or as text if it is some other text. */
export async function parsedAnswer(incoming: Incoming, reading: Reading): Promise<Answer> {
  const { status, headers, url } = incoming;
  const bytes = await incoming.bytes(reading.maxBytes ?? DEFAULT_MAX_BYTES);
  const type = headers["content-type"]?.split(";")[0]?.trim().toLowerCase() ?? "";
  try {
    return {
      status,
      headers,
      url,
      body: bytes.length === 0 ? null : await parse(textOf(bytes, incoming), type, reading),
    };
  } catch (cause) {
    // The parser's own message quotes a piece of the text, and part of a secret would not be known as one.
    const problem = cause instanceof SyntaxError ? "It is not valid JSON" : messageOf(cause);
    throw new CliError(`The answer (HTTP ${status}, ${type || "no type"}) cannot be read. ${problem}.`, {
      code: "upstream",
      hint: "Check that --api-url names the API itself.",
      details: { status },
    });
  }
}

async function parse(
  text: string,
  type: string,
  { accept = "", parseJson: read = parseJson }: Reading,
): Promise<unknown> {
  if (/[/+]json$/.test(type)) return text.trim() === "" ? null : read(text);
  if (type !== "" && accept.includes(type)) return text;
  try {
    // Many servers send JSON under another type.
    if (/^\s*[[{]/.test(text)) return await read(text);
  } catch {
    // So it is text that only starts like JSON.
  }
  // A sign-in page in the API's place must not pass for a result.
  if (type === "text/html" && text.trimStart().startsWith("<")) throw new Error("It is a web page");
  return text;
}
