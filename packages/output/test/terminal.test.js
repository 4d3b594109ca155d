import { join } from "node:path";
import { table } from "@rungrad/output";
import fc from "fast-check";
import width from "fast-string-width";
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

  test.concurrent("in a pipe has neither", async () => {
    expect(await runNode([main])).toMatchObject({ stdout: "done\nID\na\n", stderr: "half way\n" });
  });
});
