import { readFileSync } from "node:fs";
import { join } from "node:path";
import { checkDocs, generateDocs, writeDocs } from "@rungrad/docsgen";
import { afterEach, expect, test, vi } from "vitest";
import { manifest } from "../../../test/support/manifests.js";
import { scratch } from "../../../test/support/scratch.js";

const man = { format: "man" };
const dateIn = (page) => page.split(" ")[3];
afterEach(() => vi.unstubAllEnvs());

test.each([
  ["0", "1970-01-01"],
  ["1700006399", "2023-11-14"],
  ["1700006400", "2023-11-15"],
])("SOURCE_DATE_EPOCH=%s dates a man page %s, unless a date is given", (seconds, date) => {
  vi.stubEnv("SOURCE_DATE_EPOCH", seconds);
  expect(dateIn(generateDocs(manifest(), man)[0].content)).toBe(date);
  expect(dateIn(generateDocs(manifest(), { ...man, date: "2001-02-03" })[0].content)).toBe("2001-02-03");
});

test("a page keeps its date unless one is fixed, and a date is never drift", () => {
  const folder = scratch();
  writeDocs(manifest(), folder, { ...man, date: "2001-02-03" });
  vi.stubEnv("SOURCE_DATE_EPOCH", "");
  expect(writeDocs(manifest(), folder, man).written).toEqual([]);
  vi.stubEnv("SOURCE_DATE_EPOCH", "0");
  expect(checkDocs(manifest(), folder, man).ok).toBe(true);
  writeDocs(manifest(), folder, man);
  expect(dateIn(readFileSync(join(folder, "shop.1"), "utf8"))).toBe("1970-01-01");
});

test.each(["today", "1.5", "-1", "1e9", "0x10", " 1", "1700000000000"])(
  "SOURCE_DATE_EPOCH=%s is refused",
  (seconds) => {
    vi.stubEnv("SOURCE_DATE_EPOCH", seconds);
    expect(() => generateDocs(manifest(), man)).toThrow(`SOURCE_DATE_EPOCH is "${seconds}"`);
  },
);

test.each(["2023-02-30", "May 1", "2023-01-01\n.so x"])("the date %j is refused", (date) => {
  expect(() => generateDocs(manifest(), { ...man, date })).toThrow("is not a day");
});
