import stringWidth from "string-width";
import { expect, test } from "vitest";
import { prepareWidths, widthOf } from "../src/width.js";

test("a line without sequences is measured exactly before the rules for them load", async () => {
  await prepareWidths(["日本語"]);
  expect(["日本語の名前", "a 👍", "e\u0301", "a\u00adb é日"].map(widthOf)).toEqual([12, 4, 1, 7]);
  await prepareWidths(["👩‍👩‍👧"]);
  expect(["👩‍👩‍👧", "❤️", "🇯🇵 a"].map(widthOf)).toEqual([2, 2, 4]);
});

test("a single character is as wide as string-width says, but for the soft hyphen", async () => {
  await prepareWidths(["❤️"]);
  const characters = Array.from({ length: 0x21000 }, (_, code) => String.fromCodePoint(code));
  expect(characters.filter((character) => widthOf(character) !== stringWidth(character))).toEqual(["\u00ad"]);
});
