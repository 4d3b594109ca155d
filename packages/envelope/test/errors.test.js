import { CliError, UsageError } from "@rungrad/envelope";
import { expect, test } from "vitest";

test("instanceof holds across copies of the package, and is exact for subclasses", async () => {
  const copy = await import(`${import.meta.dirname}/../dist/index.js?copy`);
  class Own extends CliError {}
  const [usage, own] = [new copy.UsageError("a"), new Own("a", { code: "b" })];
  expect(copy.UsageError).not.toBe(UsageError);
  expect([usage instanceof UsageError, usage instanceof CliError, own instanceof Own]).toEqual([true, true, true]);
  expect([own instanceof UsageError, usage instanceof Own, null instanceof CliError]).toEqual([false, false, false]);
});
