// To reach these limits takes a minute and some gigabytes.
import { join } from "node:path";
import { expect, test } from "vitest";
import { runNode } from "../support/process.js";
import { project } from "../support/scratch.js";

const folder = project({
  "main.js": `import { runMain } from "@rungrad/core";
    import { output } from "@rungrad/output";
    const results = {
      small: () => 1,
      large: () => Array.from({ length: 700_000 }, (_, id) => ({ id, name: "item", tags: ["a"], at: {} })),
      huge: () => Array(401).fill("x".repeat(1e6)),
    };
    const commands = Object.entries(results).map(([name, run]) => ({ name, summary: name, run }));
    runMain({ name: "t", version: "1", about: "", plugins: [output()], commands });`,
});
const jq = (command, expression) =>
  runNode([join(folder, "main.js"), command, "--jq", expression], { timeout: 300_000 });

test("a result that takes jq more than 256 MiB is filtered", async () => {
  expect(await jq("large", "length + 0, .[-1].id")).toMatchObject({ code: 0, stdout: "700000\n699999\n", stderr: "" });
});

test("a result past the limit is refused with the cause", async () => {
  expect(await jq("huge", "keys")).toMatchObject({ code: 2, stderr: expect.stringContaining("more than 400 MB") });
});

test.each([
  ['"x" * 1.5e9', "it needs more than 1.0 GB of memory"],
  ['"x" * 1e6 | limit(1e4; repeat(.))', "it gave more than 400 MB of output"],
  ["range(1e12)", "it gave more than 10 million outputs"],
])("%s is stopped before it fills the memory", async (expression, reason) => {
  expect(await jq("small", expression)).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining(reason) });
});
