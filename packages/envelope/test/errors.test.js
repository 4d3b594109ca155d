import { CliError, httpError, resolveName, UsageError } from "@rungrad/envelope";
import { expect, test } from "vitest";

test("instanceof holds across copies of the package, and is exact for subclasses", async () => {
  const copy = await import(`${import.meta.dirname}/../dist/index.js?copy`);
  class Own extends CliError {}
  const [usage, own] = [new copy.UsageError("a"), new Own("a", { code: "b" })];
  expect(copy.UsageError).not.toBe(UsageError);
  expect([usage instanceof UsageError, usage instanceof CliError, own instanceof Own]).toEqual([true, true, true]);
  expect([own instanceof UsageError, usage instanceof Own, null instanceof CliError]).toEqual([false, false, false]);
});

const items = [
  { id: 1, name: "solo" },
  { id: 2, name: "twin" },
  { id: 3, name: "twin" },
];

test("resolveName finds by id or name", () => {
  expect([resolveName(items, "3"), resolveName(items, "solo")]).toEqual([items[2], items[0]]);
});

test.each([
  ["Solo", { code: "not_found" }],
  ["twin", { code: "ambiguous", details: { candidates: items.slice(1) } }],
])("resolveName never guesses at %s", (query, error) => {
  expect(() => resolveName(items, query)).toThrow(expect.objectContaining(error));
});

test.each([
  [401, {}, "unauthenticated", undefined],
  [403, {}, "forbidden", undefined],
  [404, {}, "not_found", undefined],
  [429, { "retry-after": "30" }, "rate_limited", 30],
  [429, { "retry-after": "Thu, 01 Jan 1970 00:00:00 GMT" }, "rate_limited", 0],
  [429, {}, "rate_limited", undefined],
  [403, { "x-ratelimit-remaining": "0", "x-ratelimit-reset": "1" }, "rate_limited", 0],
  [422, {}, "upstream", undefined],
  [503, {}, "upstream", undefined],
])("HTTP %i with %j is %s", (status, headers, code, retryAfterSeconds) => {
  const error = httpError(new Response(null, { status, headers }));
  expect([error.code, error.details]).toEqual([code, { status, retryAfterSeconds }]);
});
