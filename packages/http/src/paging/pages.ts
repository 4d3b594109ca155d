import type { BaseContext } from "@rungrad/core";
import { stringify } from "@rungrad/envelope";
import type { Call } from "../request/call.js";
import type { Answer, ItemsOptions, RequestOptions } from "../types.js";
import { listOf, pagingError, totalOf } from "./fields.js";
import { firstPosition, optionsAt, type Position, positionAfter } from "./position.js";

/** How the client reaches the pages of one list. */
export interface Source {
  locate(options: RequestOptions): URL;
  prepare(url: URL, options: RequestOptions): Promise<Call>;
  answerTo(call: Call): Promise<Answer>;
}

/** The items of one page that are within the limit. */
export interface Page {
  list: unknown[];
  /** Whether items may follow these. */
  hasMore: boolean;
  total?: number;
}

const CIRCLE = "The server's pages go round in a circle.";

export async function* pagesOf(
  context: BaseContext,
  options: ItemsOptions,
  source: Source,
): AsyncGenerator<Page, undefined> {
  const { limit = Number.POSITIVE_INFINITY, cursor } = options;
  const isCounted = Boolean(options.page ?? options.offset);
  const visited = new Set<string>();
  const seen: { count: number; total?: number; lastList?: string } = { count: 0 };
  let position: Position = firstPosition(options);
  let call: Call | undefined;

  while (seen.count < limit) {
    const left = limit - seen.count;
    const pageOptions = optionsAt(position, left, options);
    const url: URL = position instanceof URL ? position : source.locate(pageOptions);
    const place = cursor || isCounted ? String(position) : url.href;
    if (visited.has(place)) throw pagingError(CIRCLE);
    visited.add(place);

    // Only the URL differs from page to page, unless the paging is in the body.
    call = call && options.pagingIn !== "body" ? { ...call, url } : await source.prepare(url, pageOptions);
    const answer = await source.answerTo(call);
    const list = listOf(answer, options.list);
    if (isCounted) {
      // A server that ignores the parameter gives the same page for ever.
      const content = stringify(list);
      if (content === seen.lastList) throw pagingError(CIRCLE);
      seen.lastList = content;
    }
    seen.count += list.length;
    seen.total = totalOf(answer, options.total) ?? seen.total;
    // Only a total that the author has named ends a list. Some servers count just one page in `X-Total-Count`.
    const isComplete = isCounted && options.total !== undefined && seen.count >= (seen.total ?? Number.NaN);
    position = isComplete ? undefined : await positionAfter(position, answer, list.length, options);

    const { count, total } = seen;
    context.progress({
      message: "Fetching items",
      done: Math.min(count, limit),
      total: total && Math.min(total, limit),
    });
    yield { list: list.slice(0, left), hasMore: position !== undefined || count > limit, total };
    if (position === undefined) return;
    if (position instanceof URL && position.origin !== url.origin && count < limit) {
      throw pagingError(`The next page is at another origin, ${position.origin}, so it was not fetched.`);
    }
  }
}
