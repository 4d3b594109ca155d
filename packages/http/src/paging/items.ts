import type { BaseContext } from "@rungrad/core";
import { stringify } from "@rungrad/envelope";
import { linkedUrl } from "../request/redirect.js";
import { pairsOf } from "../request/url.js";
import type { Answer, Items, ItemsOptions, RequestOptions, Value } from "../types.js";
import { fieldOf, listOf, pagingError, totalOf } from "./page.js";

/** How the client reaches the pages of one list. */
interface Source {
  locate(options: RequestOptions): URL;
  request(url: URL, options: RequestOptions): Promise<Answer>;
}

/** Where a page is: at a URL that the server gave, or at a value of the paging parameter. */
type Position = URL | Value;

export function itemsOf<Item>(context: BaseContext, options: ItemsOptions, source: Source): Items<Item> {
  const { limit = Number.POSITIVE_INFINITY, cursor, page, offset, next } = options;
  if ([cursor, page, offset, next].filter(Boolean).length > 1) {
    throw new TypeError('A list takes only one of "next", "cursor", "page" and "offset".');
  }
  const counter = page ?? offset;

  const items = {
    more: true,
    total: undefined as number | undefined,
    async *[Symbol.asyncIterator]() {
      const visited = new Set<string>();
      let position: Position = firstPosition(options);
      let previous: string | undefined;
      for (let done = 0, hasNext = true; hasNext && done < limit; ) {
        const pageOptions = optionsAt(position, limit - done, options);
        const url: URL = position instanceof URL ? position : source.locate(pageOptions);
        const place = cursor || counter ? String(position) : url.href;
        if (visited.has(place)) throw pagingError(CIRCLE);
        visited.add(place);

        const answer = await source.request(url, pageOptions);
        const list = listOf(answer, options.list) as Item[];
        // A server that ignores the parameter gives the same page for ever.
        const content = counter && list.length > 0 ? stringify(list) : undefined;
        if (content !== undefined && content === previous) throw pagingError(CIRCLE);
        previous = content;

        items.total = totalOf(answer, options.total) ?? items.total;
        const following: Position = await positionAfter(position, answer, list.length, options);
        hasNext = following !== undefined && !(counter && isComplete(done + list.length, items.total, options));
        const wanted = Math.min(list.length, limit - done);
        const total = items.total === undefined ? undefined : Math.min(items.total, limit);
        context.progress({ message: "Fetching items", done: done + wanted, total });
        items.more = hasNext;
        for (let index = 0; index < wanted; index++) {
          items.more = hasNext || index + 1 < list.length;
          yield list[index] as Item;
        }
        done += wanted;
        if (following instanceof URL && following.origin !== url.origin && done < limit) {
          throw pagingError(`The next page is at another origin, ${following.origin}, so it was not fetched.`);
        }
        position = following;
      }
    },
  };
  return items;
}

const CIRCLE = "The server's pages go round in a circle.";

/** A place that the caller's own query or body names is where the list starts. */
function firstPosition({ cursor, page, offset, query = [], body, pagingIn }: ItemsOptions): Value {
  const param = (cursor ?? page ?? offset)?.param;
  const pairs = pagingIn === "body" ? Object.entries((body ?? {}) as Record<string, Value>) : pairsOf(query);
  const given = pairs.find(([name]) => name === param)?.[1] ?? undefined;
  if (cursor || !param) return given;
  if (given === undefined) return page ? (page.start ?? 1) : (offset?.start ?? 0);
  return Number(typeof given === "object" && "encoded" in given ? given.encoded : given);
}

function optionsAt(position: Position, left: number, options: ItemsOptions): RequestOptions {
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
async function positionAfter(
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
  const found = field !== undefined ? fieldOf(answer, field) : link && (await import("./link.js")).nextLink(link);
  if (found === undefined || found === null || found === "" || found === false) {
    if (hasMore !== undefined) throw pagingError("The server says that more items follow, but not where.");
    return undefined;
  }
  if (typeof found === "object") throw pagingError("The server's pointer to the next page is not text or a number.");
  if (cursor) return found as Value;
  const reference = String(found);
  const url =
    next === undefined
      ? linkedUrl(reference, answer.url)
      : URL.canParse(reference, answer.url) && new URL(reference, answer.url);
  if (!url) throw pagingError("The server's link to the next page is not a URL.");
  return url;
}

/** Only a total that the author has named ends a list. Some servers count just the page in `X-Total-Count`. */
function isComplete(done: number, total: number | undefined, options: ItemsOptions): boolean {
  return options.total !== undefined && total !== undefined && done >= total;
}
