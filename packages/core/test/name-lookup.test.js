import { resolveName } from "@rungrad/core";
import { expect, test } from "vitest";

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
