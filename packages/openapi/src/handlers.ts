import { api as client } from "@rungrad/http";
import type { Api, Operation } from "./operation.js";
import { hasNextLink, itemsOf } from "./paging.js";
import { type Context, type Request, requestOf } from "./request/request.js";

/** A plan is data for people. The request that it stands for may hold a file. */
const requests = new WeakMap<object, Request>();

export async function read(api: Api, operation: Operation, context: Context): Promise<unknown> {
  return send(await requestOf(api, operation, context), context);
}

export async function plan(api: Api, operation: Operation, context: Context): Promise<object> {
  return planFor(await requestOf(api, operation, context), context);
}

export async function planFor(request: Request, context: Context): Promise<object> {
  const { operation, path, options } = request;
  const url = (await context.use(client)).url(path, options);
  const details = context.reviewed ? await (await import("./review.js")).reviewOf(request, context) : {};
  const shown = { method: operation.method, url, ...details };
  requests.set(shown, request);
  return shown;
}

export function apply(shown: unknown, context: Context): Promise<unknown> {
  return send(requests.get(shown as object) as Request, context);
}

async function send(request: Request, context: Context): Promise<unknown> {
  const { operation, path, options } = request;
  const { method, paging, answer } = operation;
  const http = await context.use(client);
  if (paging) return itemsOf(http, request, paging, context);
  if (answer === "raw") return (await http.stream(method, path, options)).body;

  const { status, headers, body } = await http.request(method, path, options);
  if (hasNextLink(headers)) {
    context.warn(`This is one page, and the server names another: ${headers.link}`, { code: "truncated" });
  }
  return method === "HEAD" ? { status, headers } : body;
}
