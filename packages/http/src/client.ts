import { type BaseContext, CliError, UsageError, variableOf } from "@rungrad/core";
import { DEFAULT_MAX_BYTES, parsedAnswer, tooLarge } from "./answer/body.js";
import { failureOf } from "./answer/failure.js";
import { asBaseUrl, baseUrlOf } from "./base-url.js";
import { type Call, perform } from "./call.js";
import { itemsOf } from "./paging/items.js";
import { payloadOf } from "./request/body.js";
import { credentialFor } from "./request/credential.js";
import { harmlessHeaders, mergeHeaders } from "./request/headers.js";
import { isWholeUrl, urlOf } from "./request/url.js";
import { settingsOf } from "./settings.js";
import { ACCEPTED_ENCODINGS } from "./transport/decompression.js";
import type { Answer, Client, RequestOptions } from "./types.js";

export function createClient(context: BaseContext): Client {
  const baseUrl = baseUrlOf(context);
  const { options: tool, userUrl } = settingsOf(context);

  function locate(path: string, options: RequestOptions): URL {
    const base = options.server === undefined ? baseUrl : asBaseUrl(String(options.server), "The call's server");
    if (base !== undefined || isWholeUrl(path)) return urlOf(base ?? "", path, options);
    const hint = `Give --api-url, or set ${variableOf(context.cli, "API_URL")}.`;
    throw new UsageError("This command needs the API's URL.", { hint });
  }

  async function prepare(method: string, url: URL, options: RequestOptions, isStreamed: boolean): Promise<Call> {
    const trusted = [baseUrl, options.trustServer ? options.server : undefined];
    const isTrusted = trusted.some((base) => base !== undefined && new URL(base).origin === url.origin);
    const toolHeaders = mergeHeaders(tool.headers);
    const headers = mergeHeaders(
      { accept: isStreamed ? "*/*" : "application/json, */*;q=0.5" },
      isTrusted ? toolHeaders : harmlessHeaders(toolHeaders),
      options.headers,
    );
    const call = await plainCall(context, method, url, { ...options, headers }, isStreamed);
    if (!call.reads && !context.mayWrite) throw writeRefused(context, call);
    const authorize = options.authorize ?? tool.authorize ?? options.defaultAuthorize ?? "bearer";
    return isTrusted ? { ...call, credential: await credentialFor(context, url, authorize, userUrl) } : call;
  }

  async function requestAt<Body>(method: string, url: URL, options: RequestOptions): Promise<Answer<Body>> {
    const call = await prepare(method, url, options, false);
    const maxBytes = options.maxBytes ?? tool.maxBytes ?? DEFAULT_MAX_BYTES;
    return (await perform(context, call, (incoming) =>
      parsedAnswer(incoming, maxBytes, call.headers.accept),
    )) as Answer<Body>;
  }

  const request: Client["request"] = async (method, path, options = {}) =>
    requestAt(method, locate(path, options), options);

  const stream: Client["stream"] = async (method, path, options = {}) => {
    const call = await prepare(method, locate(path, options), options, true);
    return perform(context, call, async ({ discard: _, body, ...answer }) => ({
      ...answer,
      body: download(body, call, options.maxBytes),
    }));
  };

  const shortcut =
    (method: string) =>
    async <Body>(path: string, options?: RequestOptions) =>
      (await request<Body>(method, path, options)).body;

  return {
    baseUrl,
    url: (path, options = {}) => locate(path, options).href,
    get: shortcut("GET"),
    post: shortcut("POST"),
    put: shortcut("PUT"),
    patch: shortcut("PATCH"),
    delete: shortcut("DELETE"),
    request,
    stream,
    async *bytes(path, options) {
      yield* (await stream(options?.method ?? "GET", path, options)).body;
    },
    items: (path, options = {}) =>
      itemsOf(context, options, {
        locate: (changed) => locate(path, changed),
        request: (url, changed) => requestAt(options.method ?? "GET", url, changed),
      }),
  };
}

/** A call with the tool's limits, and with no credential. */
export async function plainCall(
  context: BaseContext,
  givenMethod: string,
  url: URL,
  options: RequestOptions,
  isStreamed: boolean,
): Promise<Call> {
  const { options: tool, timeout } = settingsOf(context);
  const { name, version } = context.cli;
  const method = givenMethod.toUpperCase();
  if (!/^[A-Z-]+$/.test(method)) throw new UsageError(`"${givenMethod}" is not an HTTP method.`);
  const headers = mergeHeaders(
    {
      "user-agent": `${encodeURIComponent(name)}/${encodeURIComponent(version)}`,
      "accept-encoding": isStreamed ? "identity" : ACCEPTED_ENCODINGS,
    },
    options.headers,
  );
  // A signal of its own lets a call clean up after an interruption.
  const runSignals = options.signal && context.signal.aborted ? [] : [context.signal];
  return {
    method,
    url,
    headers,
    payload: await payloadOf(options, options.contentType ?? headers["content-type"]),
    reads: options.reads === true || method === "GET" || method === "HEAD",
    timeout: Math.min(options.timeout ?? timeout, MAX_TIMER_SECONDS),
    isStreamed,
    signals: runSignals.concat(options.signal ?? []),
    retries: options.retries ?? tool.retries ?? 2,
    maxRetryWait: options.maxRetryWait ?? tool.maxRetryWait ?? 20,
  };
}

/** A longer timer would fire at once. */
const MAX_TIMER_SECONDS = 2_000_000;

function writeRefused({ cli, command }: BaseContext, { method, url }: Call): CliError {
  const subject = `${cli.name} ${command}`.trim();
  return new CliError(`"${subject}" may only read at this point, so ${method} ${url.pathname} was not sent.`, {
    code: "internal",
    hint: "Send it from apply, or from a command that declares mutates. If it changes nothing, give the call reads: true.",
  });
}

async function* download(body: AsyncIterable<Uint8Array>, call: Call, maxBytes = Number.POSITIVE_INFINITY) {
  let size = 0;
  try {
    for await (const chunk of body) {
      size += chunk.length;
      if (size > maxBytes) throw tooLarge(maxBytes);
      yield chunk;
    }
  } catch (thrown) {
    throw failureOf(thrown, call, { first: call, isAccepted: true });
  }
}
