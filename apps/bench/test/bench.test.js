import { join } from "node:path";
import { expect, test } from "vitest";
import { runNode } from "../../../test/support/process.js";

// No time is asserted. The benchmark itself fails if a program does not print what it should.
test("every framework's program does the same work", async () => {
  const { stdout } = await runNode([
    join(import.meta.dirname, "../dist/main.js"),
    "start-up",
    "built",
    "listings",
    "--rounds=1",
    "--json",
  ]);
  const { result } = JSON.parse(stdout);
  expect(Object.keys(result[0].ms)).toEqual(["rungrad", "cac", "citty", "stricli", "commander"]);
  expect(result).toHaveLength(10);
});
