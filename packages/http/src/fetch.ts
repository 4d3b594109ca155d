import type { BaseContext } from "@rungrad/core";
import { perform } from "./perform.js";
import { plainCall } from "./request/plain-call.js";
import { DEFAULT_MAX_BYTES } from "./transport/size-limit.js";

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
  return perform(context, { ...call, accepts }, async ({ status, headers, bytes }) => {
    const body = (await bytes(DEFAULT_MAX_BYTES)) as Uint8Array<ArrayBuffer>;
    return new Response(body.length > 0 ? body : null, { status, headers: headers as Record<string, string> });
  });
}
