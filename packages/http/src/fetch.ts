import type { BaseContext } from "@rungrad/core";
import { allBytes, DEFAULT_MAX_BYTES } from "./answer/body.js";
import { perform } from "./call.js";
import { plainCall } from "./client.js";

/** The plugin's `fetch`. It is not held to reading, since a token may have to be refreshed in the middle of a plan. */
export async function fetchFor(context: BaseContext, url: string | URL, init: RequestInit = {}): Promise<Response> {
  const request = new Request(url, { ...init, signal: undefined });
  const options = {
    headers: Object.fromEntries(request.headers),
    body: request.body ? await request.arrayBuffer() : undefined,
    signal: init.signal ?? undefined,
  };
  const call = await plainCall(context, request.method, new URL(url), options, false);
  const accepts = (status: number) => status >= 400 || request.redirect !== "follow";
  return perform(context, { ...call, accepts }, async ({ status, headers, body }) => {
    const bytes = await allBytes(body, DEFAULT_MAX_BYTES);
    const present = Object.entries(headers).filter((header): header is [string, string] => header[1] !== undefined);
    return new Response(bytes.length > 0 ? (bytes as Uint8Array<ArrayBuffer>) : null, { status, headers: present });
  });
}
