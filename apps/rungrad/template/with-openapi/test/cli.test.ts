import { auditCli } from "@rungrad/testing";
import { expect, test } from "vitest";
import { cli } from "../src/cli.js";

test("definitions, examples and links are sound", { timeout: 600_000 }, async () => {
  await expect(auditCli(cli)).resolves.toBeUndefined();
});
