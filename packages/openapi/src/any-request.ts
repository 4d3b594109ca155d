import { UsageError } from "@rungrad/core";
import { api as client } from "@rungrad/http";
import { planFor } from "./handlers.js";
import type { Api, Operation } from "./operation.js";
import { type Context, type Request, requestOf } from "./request/request.js";

export { apply } from "./handlers.js";

/** Some servers let these replace a request's method, and the gates go by the method. */
const METHOD_OVERRIDE = /^(x-(http-)?method(-override)?|_method)$/i;

export async function planAny(api: Api, context: Context) {
  return planFor(await anyRequest(api, String(context.args.method).toUpperCase(), context), context);
}

export async function download(api: Api, context: Context) {
  const { path, options } = await anyRequest(api, "GET", context);
  return (await context.use(client)).bytes(path, options);
}

async function anyRequest(api: Api, method: string, context: Context): Promise<Request> {
  const { args, flags } = context;
  const operation: Operation = {
    command: { name: "api", summary: "", examples: [], args: [], flags: {} },
    id: "api",
    method,
    url: "",
    effect: /^(GET|HEAD)$/.test(method) ? "read" : "write",
    inputs: [{ input: "body", in: "body", name: "" }],
    body: { mediaType: "application/json" },
    security: api.security,
  };
  const request = await requestOf(api, operation, context);
  const [query, headers] = [flags.query, flags.header] as Record<string, string>[];
  const options = { ...request.options, params: undefined, query, headers };
  const path = String(args.path);

  const { url, baseUrl = "" } = await context.use(client);
  const { origin, searchParams } = new URL(url(path, options));
  if (!baseUrl.startsWith(`${origin}/`)) throw new UsageError(`${origin} is not the API's server.`, "Give a path.");
  const override = [...Object.keys(headers ?? {}), ...searchParams.keys()].find((name) => METHOD_OVERRIDE.test(name));
  if (override) throw new UsageError(`${override} would hide what the request does.`, "Give the method itself.");
  return { ...request, path, options };
}
