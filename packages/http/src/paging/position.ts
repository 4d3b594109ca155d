import { linkedUrl } from "../request/redirect.js";
import { pairsOf } from "../request/url.js";
import type { Answer, ItemsOptions, RequestOptions, Value } from "../types.js";
import { fieldOf, pagingError } from "./fields.js";

/** Where a page is: at a URL that the server gave, or at a value of the paging parameter. */
export type Position = URL | Value;

/** A place that the caller's own query or body names is where the list starts. */
export function firstPosition({ cursor, page, offset, query = [], body, pagingIn }: ItemsOptions): Value {
  const param = (cursor ?? page ?? offset)?.param;
  const pairs = pagingIn === "body" ? Object.entries((body ?? {}) as Record<string, Value>) : pairsOf(query);
  const given = pairs.find(([name]) => name === param)?.[1] ?? undefined;
  if (cursor || !param) return given;
  if (given === undefined) return page ? (page.start ?? 1) : (offset?.start ?? 0);
  return Number(typeof given === "object" && "encoded" in given ? given.encoded : given);
}

export function optionsAt(position: Position, left: number, options: ItemsOptions): RequestOptions {
  const { cursor, page, offset, pageSize, pagingIn, query = [], body } = options;
  const param = (cursor ?? page ?? offset)?.param;
  const paging: Record<string, Value> = {};
  // Pages that are counted must all be of one size.
  if (pageSize) paging[pageSize.param] = cursor || offset ? Math.min(pageSize.size, left) : pageSize.size;
  if (param) paging[param] = position as Value;
  if (pagingIn === "body") return { ...options, body: { ...(body as object), ...paging } };
  return {
    ...options,
    query: [...pairsOf(query).filter(([name]) => !Object.hasOwn(paging, name)), ...pairsOf(paging)],
  };
}

/** Gives `undefined` after the last page. */
export async function positionAfter(
  position: Position,
  answer: Answer,
  count: number,
  options: ItemsOptions,
): Promise<Position> {
  const { cursor, page, offset, next, hasMore } = options;
  if (hasMore !== undefined && !fieldOf(answer, hasMore)) return undefined;
  // A short page is not the end, since a server may give fewer items than it was asked for.
  if (page || offset) return count === 0 ? undefined : Number(position) + (page ? 1 : count);

  const field = cursor?.from ?? next;
  const { link } = answer.headers;
  const found = field !== undefined ? fieldOf(answer, field) : link && (await nextLink(link));
  if (found === undefined || found === null || found === "" || found === false) {
    if (hasMore !== undefined) throw pagingError("The server says that more items follow, but not where.");
    return undefined;
  }
  if (typeof found === "object") throw pagingError("The server's pointer to the next page is not text or a number.");
  if (cursor) return found as Value;
  const url = next === undefined ? linkedUrl(String(found), answer.url) : URL.parse(String(found), answer.url);
  if (!url) throw pagingError("The server's link to the next page is not a URL.");
  return url;
}

/** Node resolves an `import()` anew each time, and a list comes here for every page. */
let links: typeof import("./link.js") | undefined;

async function nextLink(header: string): Promise<string | undefined> {
  links ??= await import("./link.js");
  return links.nextLink(header);
}
