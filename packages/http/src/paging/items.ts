import type { BaseContext } from "@rungrad/core";
import type { Items, ItemsOptions } from "../types.js";
import { type Page, pagesOf, type Source } from "./pages.js";

export function itemsOf<Item>(context: BaseContext, options: ItemsOptions<Item>, source: Source): Items<Item> {
  const { item: convert = (json) => json as Item, cursor, page, offset, next } = options;
  if ([cursor, page, offset, next].filter(Boolean).length > 1) {
    throw new TypeError('A list takes only one of "next", "cursor", "page" and "offset".');
  }
  const items = {
    more: true,
    total: undefined as number | undefined,
    [Symbol.asyncIterator]: iterate,
    [Symbol.for("rungrad.batches")]: batches,
  };

  /** Core takes whole pages when it collects the list. */
  async function* batches(): AsyncGenerator<Item[]> {
    for await (const { list, hasMore, total } of pagesOf(context, options, source)) {
      Object.assign(items, { more: hasMore, total });
      yield list.map((json) => convert(json));
    }
  }

  // It is written out because a generator's turn for each item costs more than parsing the item does.
  function iterate(): AsyncIterator<Item> {
    const pages = pagesOf(context, options, source);
    let current: Page = { list: [], hasMore: true };
    let index = 0;
    let turning: Promise<boolean> | undefined;

    async function turnPage(): Promise<boolean> {
      const { value, done } = await pages.next().finally(() => (turning = undefined));
      if (done) return false;
      [current, index] = [value, 0];
      Object.assign(items, { more: value.hasMore, total: value.total });
      return true;
    }

    return {
      async next() {
        while (index >= current.list.length) {
          turning ??= turnPage();
          if (!(await turning)) return { done: true, value: undefined };
        }
        const json = current.list[index++];
        items.more = current.hasMore || index < current.list.length;
        return { done: false, value: convert(json) };
      },
      return() {
        index = current.list.length;
        return pages.return(undefined) as Promise<IteratorReturnResult<undefined>>;
      },
    };
  }
  return items;
}
