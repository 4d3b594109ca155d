import { type BaseContext, CliError, UsageError, variableOf } from "@rungrad/core";
import { parsedAnswer } from "./answer/body.js";
import { streamedAnswer } from "./answer/download.js";
import { asBaseUrl, baseUrlOf } from "./base-url.js";
import { itemsOf } from "./paging/items.js";
import { perform } from "./perform.js";
import type { Call } from "./request/call.js";
import { credentialFor } from "./request/credential.js";
import { harmlessHeaders, mergeHeaders } from "./request/headers.js";
import { plainCall } from "./request/plain-call.js";
import { isWholeUrl, urlOf } from "./request/url.js";
import { settingsOf } from "./settings.js";
import type { Answer, Client, RequestOptions } from "./types.js";

export function createClient(context: BaseContext): Client {
  const baseUrl = baseUrlOf(context);
  const { options: tool, userUrl } = settingsOf(context);
  const origin = baseUrl && new URL(baseUrl).origin;
  const toolHeaders = mergeHeaders(tool.headers);

  function locate(path: string, options: RequestOptions): URL {
    const base = options.server === undefined ? baseUrl : asBaseUrl(String(options.server), "The call's server");
    if (base !== undefined || isWholeUrl(path)) return urlOf(base ?? "", path, options);
    const hint = `Give --api-url, or set ${variableOf(context.cli, "API_URL")}.`;
    throw new UsageError("This command needs the API's URL.", { hint });
  }

  async function prepare(method: string, url: URL, options: RequestOptions, isStreamed: boolean): Promise<Call> {
    const { server, trustServer } = options;
    const isTrusted = url.origin === origin || (trustServer && server && url.origin === new URL(server).origin);
    const headers = mergeHeaders(
      { accept: isStreamed ? "*/*" : "application/json, */*;q=0.5" },
      isTrusted ? toolHeaders : harmlessHeaders(toolHeaders),
      options.headers,
    );
    const call = await plainCall(context, method, url, { ...options, headers }, isStreamed);
    if (!call.reads && !context.mayWrite) throw writeRefused(context, call);
    const authorize = options.authorize ?? tool.authorize ?? options.defaultAuthorize ?? "bearer";
    return isTrusted ? { ...call, credential: () => credentialFor(context, url, authorize, userUrl) } : call;
  }

  function answerTo<Body>(call: Call, options: RequestOptions): Promise<Answer<Body>> {
    const { maxBytes = tool.maxBytes, parseJson = tool.parseJson } = options;
    const reading = { maxBytes, parseJson, accept: call.headers.accept };
    return perform(context, call, (incoming) => parsedAnswer(incoming, reading) as Promise<Answer<Body>>);
  }

  const request: Client["request"] = async (method, path, options = {}) =>
    answerTo(await prepare(method, locate(path, options), options, false), options);

  const stream: Client["stream"] = async (method, path, options = {}) => {
    const call = await prepare(method, locate(path, options), options, true);
    return perform(context, call, async (incoming) => streamedAnswer(context, call, incoming, options.maxBytes));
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
        prepare: (url, changed) => prepare(options.method ?? "GET", url, changed, false),
        answerTo: (call) => answerTo(call, options),
      }),
  };
}

function writeRefused({ cli, command }: BaseContext, { method, url }: Call): CliError {
  const subject = `${cli.name} ${command}`.trim();
  return new CliError(`"${subject}" may only read at this point, so ${method} ${url.pathname} was not sent.`, {
    code: "internal",
    hint: "Send it from apply, or from a command that declares mutates. If it changes nothing, give the call reads: true.",
  });
}
