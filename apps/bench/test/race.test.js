import { mkdirSync } from "node:fs";
import { expect, test } from "vitest";
import { interleave, runOnce, timed } from "../src/race.js";
import { workFolder } from "../src/work-folder.js";

test.each([
  [{ exitCode: 1 }, "exited 0"],
  [{ prints: "column" }, "did not print column"],
  [{ repeats: { text: "row", times: 1 } }, "did not print row 1 times"],
  [{ repeats: { text: "row", times: 3 } }, "did not print row 3 times"],
])("a program that does not meet %j is refused", (demand, words) => {
  mkdirSync(workFolder, { recursive: true });
  const entrant = { argv: ["-p", "'row row'"], prints: "row", repeats: { text: "row", times: 2 } };
  expect(String(runOnce(entrant).stdout)).toBe("row row\n");
  expect(() => runOnce({ ...entrant, ...demand })).toThrow(words);
});

test("work that gives a wrong answer is refused", async () => {
  const isFour = (answer) => answer === 4;
  await expect(timed(() => 5, isFour)()).rejects.toThrow("wrong answer: 5");
});

test.each([
  [[9, 1, 2], 2],
  [[4, 1], 2.5],
])("after the round that warms up, the median of %j is %d", async (values, median) => {
  const samples = [1000, ...values];
  expect(await interleave({ only: () => samples.shift() }, values.length)).toEqual({ only: median });
});
