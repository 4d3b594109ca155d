import { expect, test } from "vitest";
import { against, all, serve } from "./support.js";

const ALL = [1, 2, 3, 4, 5];
const from = (start) => ALL.slice(start, start + 2);
const list = (options) => (client) => all(client.items("things", options));
const linked =
  (link) =>
  ({ count }) => ({ headers: count === 1 ? { link } : {}, body: [count] });

test.each([
  ['</v1/things?page=2>; rel="next"', "/v1/things?page=2"],
  ["<?page=2>; rel=next", "/v1/things?page=2"],
  ['<a>; rel="prev"; title="x, <b>; rel=next", <more?ids=1,2;3>; REL="last Next"', "/v1/more?ids=1,2;3"],
  [["<a>; rel=first", "<b>; rel=next"], "/v1/b"],
])("the link %j leads to %s", async (link, url) => {
  const { result, seen } = await against(linked(link), list({ query: { state: "open" } }));
  expect([result, seen.map((request) => request.url)]).toEqual([
    [1, 2],
    ["/v1/things?state=open", url],
  ]);
});

test.each([
  [
    { cursor: { param: "after", from: "meta.next" } },
    ({ after = 0 }) => ({ data: from(+after), meta: { next: after < 4 ? +after + 2 : null } }),
    3,
  ],
  [
    { cursor: { param: "after", from: "data.-1" }, hasMore: "has_more" },
    ({ after = 0 }) => ({ data: from(+after), has_more: after < 4 }),
    3,
  ],
  [
    { next: "@odata.nextLink" },
    ({ at = 0 }) => ({ value: from(+at), "@odata.nextLink": at < 4 && `?at=${+at + 2}` }),
    3,
  ],
  [{ page: { param: "p" }, pageSize: { param: "n", size: 100 } }, ({ p }) => from(p * 2 - 2), 4],
  [{ page: { param: "p", start: 0 }, total: "count" }, ({ p }) => ({ rows: from(p * 2), count: 5 }), 3],
  [{ offset: { param: "skip" }, list: ["a.b"] }, ({ skip }) => (skip < 5 ? { "a.b": from(+skip), c: [0] } : {}), 4],
])("%j gives every item once", async (options, page, requests) => {
  const { result, seen } = await against(({ query }) => ({ body: page(query) }), list(options));
  expect([result, seen.length]).toEqual([ALL, requests]);
});

test("a search by POST pages in its body, from where the caller starts", async () => {
  const options = {
    method: "POST",
    reads: true,
    body: { q: "a", skip: 3 },
    offset: { param: "skip" },
    pagingIn: "body",
  };
  const { seen } = await against(({ count }) => ({ body: count === 1 ? [4, 5] : [] }), list(options), {
    command: { mutates: false },
  });
  expect(seen.map(({ text }) => text)).toEqual(['{"q":"a","skip":3}', '{"q":"a","skip":5}']);
});

const byLink = ({ query: { at = 0 } }) => ({
  headers: { "x-total-count": 5, ...(at < 4 && { link: `<?at=${+at + 2}>; rel=next` }) },
  body: from(+at),
});

test.each([
  [0, true, 0],
  [1, true, 1],
  [2, true, 1],
  [3, true, 2],
  [5, false, 3],
  [9, false, 3],
])("after a limit of %i, more is %s and %i pages were fetched", async (limit, more, pages) => {
  const { result, seen } = await against(byLink, async (client) => {
    const items = client.items("things", { limit, item: String });
    return { items: await all(items), more: items.more, total: items.total };
  });
  expect(result).toEqual({ items: ALL.slice(0, limit).map(String), more, total: limit ? 5 : undefined });
  expect(seen).toHaveLength(pages);
});

test("no page is fetched before it is wanted, and calls of next may overlap", async () => {
  const { result, seen } = await against(byLink, async (client) => {
    const iterator = client.items("things")[Symbol.asyncIterator]();
    const steps = await Promise.all(Array.from({ length: 4 }, () => iterator.next()));
    await iterator.return();
    return [...steps, await iterator.next()].map(({ value }) => value);
  });
  expect([result, seen.length]).toEqual([[1, 2, 3, 4, null], 2]);
});

test("an empty page in the middle is not the end", async () => {
  const answer = ({ count }) => ({
    headers: count < 3 ? { link: `<?p=${count}>; rel=next` } : {},
    body: count === 2 ? [] : [count],
  });
  expect((await against(answer, list())).result).toEqual([1, 3]);
});

test.each([
  [{}, ({ count }) => ({ headers: { link: `<?p=${count % 3}>; rel=next` }, body: [count] }), "circle"],
  [{ cursor: { param: "c", from: "next" } }, () => ({ body: { next: "a", items: [] } }), "circle"],
  [{ page: { param: "ignored" } }, () => ({ body: [1] }), "circle"],
  [{}, linked("next, please"), "Link header cannot be read"],
  [{}, () => ({ body: { a: [], b: [] } }), "several lists"],
  [{ list: "itmes" }, () => ({ body: { items: [1] } }), 'no list at "itmes"'],
  [{ next: "next", hasMore: "more" }, () => ({ body: { items: [1], more: true } }), "but not where"],
])("bad pages %# are an error", async (options, answer, words) => {
  const { error } = await against(answer, list(options));
  expect(error).toMatchObject({ code: "upstream", message: expect.stringContaining(words) });
});

test("a next link to another origin is an error", async () => {
  const other = await serve();
  const { error } = await against(linked(`<${other.url}/x>; rel=next`), list());
  expect([error.message, other.seen]).toEqual([expect.stringContaining("another origin"), []]);
});

test("a command that returns the list has it collected, with its limit and conversion", async () => {
  const work = (client) => client.items("things", { limit: 3, item: String });
  const { result, seen } = await against(byLink, work, { command: { output: "items" } });
  expect([result, seen.length]).toEqual([["1", "2", "3"], 2]);
});
