import { UsageError } from "@rungrad/core";
import { stringify } from "@rungrad/envelope";
import type { Answer, Client, ItemsOptions } from "@rungrad/http";
import { fieldAt, isFields } from "./fields.js";
import type { Paging } from "./operation.js";
import type { Context, Request } from "./request/request.js";

const DEFAULT_MAX_ITEMS = 100;

export const hasNextLink = ({ link = "" }: Answer["headers"]): boolean => /;\s*rel="?[^",]*\bnext\b/i.test(link);

/** The items of a list, up to `--max-items`. */
export async function* itemsOf(
  http: Client,
  request: Request,
  paging: Paging,
  context: Context,
): AsyncIterable<unknown> {
  const { operation, path, options } = request;
  const limit = context.flags.all ? undefined : Number(context.flags["max-items"] ?? DEFAULT_MAX_ITEMS);
  if (limit !== undefined && limit < 1)
    throw new UsageError("--max-items must be at least 1.", "--all gives every item.");

  const binding = operation.inputs.find(({ name, in: place }) => name === paging.parameter && place !== "path");
  const start = binding && context.flags[binding.input];
  const inBody = binding?.in === "body" && { pagingIn: "body" as const, body: request.content };
  const items = http.items(path, {
    ...options,
    ...strategyOf(paging, start),
    method: operation.method,
    ...inBody,
    limit,
  });
  yield* items;
  if (!items.more) return;
  context.warn(`The list stops at ${limit} items, and may have more. Give --all, or a larger --max-items.`, {
    code: "truncated",
  });
}

function strategyOf(paging: Paging, start: unknown): ItemsOptions {
  const { by, parameter: param = "", next = "", last, more } = paging;
  const list = ({ body }: Answer) => {
    if (paging.items) return fieldAt(body, paging.items);
    return isFields(body) && Object.keys(body).length === 0 ? [] : body;
  };
  if (by === "link") return { list };
  if (by === "url") return { list, next, hasMore: more };
  if (by !== "cursor") return counting(paging, list, start);
  const from = last ? (page: Answer) => fieldAt([list(page)].flat().at(-1), last) : next;
  return { list, cursor: { param, from }, hasMore: more };
}

/**
 * Counts pages or items as a cursor, so that the first request has only what was given. Documents declare these
 * parameters on lists that their servers send whole, so a page that repeats the one before it is the end.
 */
function counting(
  { by, parameter = "", first = 1, more }: Paging,
  listIn: (page: Answer) => unknown,
  start: unknown,
): ItemsOptions {
  const state = { position: Number(start ?? (by === "page" ? first : 0)), content: "", count: 0 };
  function list(page: Answer): unknown {
    const found = listIn(page);
    const content = stringify(found);
    const fresh = content === state.content ? [] : found;
    Object.assign(state, { content, count: Array.isArray(fresh) ? fresh.length : 0 });
    return fresh;
  }
  function from({ headers, body }: Answer): number | undefined {
    const saysLast =
      (more && fieldAt(body, more) === false) ||
      (/\brel="?(first|prev|last)/i.test(headers.link ?? "") && !hasNextLink(headers));
    state.position += by === "page" ? 1 : state.count;
    return saysLast || state.count === 0 ? undefined : state.position;
  }
  return { list, cursor: { param: parameter, from } };
}
