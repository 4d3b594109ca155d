import { escapeControls, escapeLine, jsonOutput, toText } from "@rungrad/envelope";
import { expect, test } from "vitest";

test.each([
  [null, ""],
  ["plain", "plain"],
  [[], "(none)"],
  [{ a: 1, b: null, c: "", d: [], e: undefined }, "a: 1\nb: null\nc:\nd: (none)"],
  [{ owner: { name: "x", tags: ["a", "b"] } }, "owner:\n  name: x\n  tags:\n    - a\n    - b"],
  [[{ id: 1, name: "a" }, [2, 3]], "- id: 1\n  name: a\n- - 2\n  - 3"],
  [{ note: "one\nadmin: true" }, "note: one\n  admin: true"],
  [{ "a\nb": "\u001b[2J" }, "a\\nb: \\u001b[2J"],
])("lists %j", (data, text) => {
  expect(toText(data)).toBe(text);
});

test("spells out what a terminal would obey, and keeps tabs and line breaks", () => {
  expect(escapeControls("a\tb\r\nc\r\u0007\u009b\u202e")).toBe("a\tb\r\nc\\u000d\\u0007\\u009b\\u202e");
  expect(escapeLine("a\tb\r\nc")).toBe("a\\tb\\r\\nc");
});

test("JSON output has no raw controls or line separators, and the same meaning", () => {
  const text = "\u007f\u009b\u2028";
  expect(jsonOutput(text)).toBe('"\\u007f\\u009b\\u2028"\n');
});
