import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { style, table } from "@rungrad/output";
import fc from "fast-check";
import width from "string-width";
import { describe, expect, test } from "vitest";
import { hasTerminal, runInTerminal, runNode } from "../../../test/support/process.js";
import { holdsFor, propertyTimeout } from "../../../test/support/properties.js";
import { project } from "../../../test/support/scratch.js";

const rows = [
  { name: "日本語", size: 5, note: "a rather long note\nwith a break" },
  { name: "e\u0301👍", size: 1200, note: null },
];
const lines = async (columns) => (await table(rows, { columns, color: false })).split("\n");

test("a table aligns by display cells, and numbers to the right", async () => {
  expect(await lines(undefined)).toEqual([
    "NAME    SIZE  NOTE",
    "日本語     5  a rather long note\\nwith a break",
    "e\u0301👍     1200",
  ]);
});

test("a table gives up its widest column first, and becomes a listing if it must", async () => {
  expect((await lines(24))[1]).toBe("日本語     5  a rather …");
  expect((await lines(12))[0]).toBe("- NAME: 日本語");
  expect(await table([], { columns: 80 })).toBe("(none)");
});

test("no line of a table is wider than the terminal", { timeout: propertyTimeout }, async () => {
  const cell = fc.string({
    unit: fc.constantFrom("word ", "a", "日本", "👩‍👩‍👧", "🇩🇪", "e\u0301", "█"),
    maxLength: 30,
  });
  await holdsFor(fc.tuple(cell, cell, fc.integer({ min: 14, max: 80 })), async ([a, b, columns]) => {
    const text = await table([{ a, b }], { columns, color: false });
    expect(Math.max(...text.split("\n").map((line) => width(line)))).toBeLessThanOrEqual(columns);
  });
});

/** The cells that tmux 3.6 moves its cursor by. */
const WIDTHS = [
  ["Devanagari", "हिन्दी", 5],
  ["Devanagari conjuncts", "क्षत्रिय", 6],
  ["Bengali", "শ্রদ্ধা", 5],
  ["Tamil", "தமிழ்", 4],
  ["Thai", "น้ำ", 2],
  ["Arabic with marks", "مَرْحَبًا", 5],
  ["Hebrew with marks", "שָׁלוֹם", 4],
  ["decomposed Hangul", "한국어".normalize("NFD"), 6],
  ["decomposed Latin", "Việt".normalize("NFD"), 4],
  ["half-width kana", "ｶﾞｷ", 3],
  ["zero-width characters", "a\u2060\ufeff\u200bb", 2],
  ["a soft hyphen", "日\u00adb", 4],
  ["a skin tone", "👍🏽", 2],
  ["a family", "👩‍👩‍👧", 2],
  ["a flag", "🇩🇪", 2],
  ["a flag of tags", "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}", 2],
  ["an emoji by selector", "❤\ufe0f", 2],
  ["text by selector", "✔\ufe0e", 1],
  ["a keycap", "1\ufe0f\u20e3", 2],
];

test.each(WIDTHS)("a table measures %s as a terminal does", async (_, text, cells) => {
  const drawn = await table([{ a: text, b: "x" }], { color: false });
  expect(drawn).toBe(`${"A".padEnd(cells)}  B\n${text}  x`);
});

test("a cut leaves a letter its marks", async () => {
  const cutTo = async (a) => (await table([{ a }], { columns: 6, color: false })).split("\n")[1];
  expect(await cutTo("abcde\u0301fgh")).toBe("abcde\u0301…");
  expect(await cutTo("abcd👩‍👩‍👧fgh")).toBe("abcd…");
});

describe("colour inside a cell", () => {
  const columns = [
    { header: style("red", "STATE"), value: ({ state }) => `a ${style("green", state)} z` },
    { header: "N", value: () => "x" },
  ];
  const draw = (view, state = "running") => table([{ state }], view, columns);

  test("takes no room, and is dropped where there is no colour", async () => {
    expect(await draw({ color: false })).toBe("STATE        N\na running z  x");
    expect(await draw({ color: true })).toBe(
      `${style("bold", style("red", "STATE"))}        ${style("bold", "N")}\na ${style("green", "running")} z  x`,
    );
  });

  test("is closed where the cell is cut, and kept in a listing", async () => {
    expect((await draw({ color: true, columns: 9 })).split("\n")[1]).toBe("a \u001b[32mrun…\u001b[0m  x");
    expect(await draw({ color: true, columns: 4 })).toBe(
      `- ${style("red", "STATE")}: a ${style("green", "running")} z\n  N: x`,
    );
  });

  test("is the only escape sequence that is not spelled out", async () => {
    expect(await draw({ color: false }, "\u001b[2J")).toBe("STATE          N\na \\u001b[2J z  x");
  });

  test("changes nothing but the colour, wherever the cut falls", { timeout: propertyTimeout }, async () => {
    const piece = fc.tuple(fc.constantFrom("word ", "a", "日本", "हि", "🇩🇪"), fc.constantFrom("", "1", "38;5;208"));
    await holdsFor(fc.tuple(fc.array(piece), fc.integer({ min: 9, max: 30 })), async ([pieces, columns]) => {
      const a = pieces.map(([text, code]) => (code ? `\u001b[${code}m${text}\u001b[0m` : text)).join("");
      const draw = (color) => table([{ a, b: "x" }], { columns, color });
      expect(stripVTControlCharacters(await draw(true))).toBe(await draw(false));
    });
  });
});

describe.skipIf(!hasTerminal)("a real run", () => {
  const main = join(
    project({
      "main.js": `import { runMain } from "@rungrad/core";
        import { output, style, table } from "@rungrad/output";
        const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
        runMain({ name: "t", version: "1", about: "", plugins: [output()], command: {
          name: "go", summary: "Go",
          async run({ progress, log }) {
            progress({ message: "Looking " + "far ".repeat(30) + "日本" });
            await sleep(600);
            log("half way");
            progress({ message: "Copying", done: 1, total: 2 });
            await sleep(300);
            return [{ id: "a" }];
          },
          render: async (rows, view) => style("green", "done") + "\\n" + await table(rows, view),
        } });`,
    }),
    "main.js",
  );
  const erase = "\r\u001b[K";

  test.concurrent("on a terminal has colour, and progress that fits, yields to logs and is cleared", async () => {
    const { screen } = await runInTerminal([main], { columns: 40 });
    expect(screen).toMatch(/Looking (far ){7}f?…/);
    expect(screen).toContain(`${erase}half way\n`);
    expect(screen).toContain("██████████░░░░░░░░░░\u001b[39m 1/2 Copying");
    expect(screen.split(erase).at(-1)).toBe("\u001b[32mdone\u001b[39m\n\u001b[1mID\u001b[22m\na\n");
  });

  test.concurrent("under NO_COLOR and --quiet has neither", async () => {
    expect((await runInTerminal([main, "--quiet"], { env: { NO_COLOR: "1" } })).screen).toBe("done\nID\na\n");
  });

  test.concurrent.each([[[]], [["--fields", "id"]], [["--plain"]], [["--jq", ".[].id"]]])(
    "keeps the colour codes in data off a terminal under %j",
    async (flags) => {
      const source = `import { runMain } from "@rungrad/core";
        import { output, table } from "@rungrad/output";
        runMain({ name: "t", version: "1", about: "", plugins: [output()], command: {
          name: "go", summary: "Go", run: () => [{ id: "\\x1b[31mred" }], render: (rows, view) => table(rows, view),
        } });`;
      const { screen } = await runInTerminal([join(project({ "main.js": source }), "main.js"), ...flags]);
      expect(screen).toContain("\\u001b[31mred");
      expect(screen).not.toContain("\u001b[31m");
    },
  );

  test.concurrent("in a pipe has neither", async () => {
    expect(await runNode([main])).toMatchObject({ stdout: "done\nID\na\n", stderr: "half way\n" });
  });
});
