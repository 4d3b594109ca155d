import { CliError, resolveName, UsageError } from "@rungrad/envelope";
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
