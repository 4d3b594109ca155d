import { homedir } from "node:os";
import { join } from "node:path";
import { fromCommander } from "@rungrad/adapters";
import { Command } from "commander";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { checked } from "./support.js";

beforeEach(() => {
  const variables = { SHIP_TOKEN: "hunter2hunter2", SHIP_PORT: "4000", DB: "pg://u:pw@db/x", STAGE: "production" };
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
});
afterEach(() => vi.unstubAllEnvs());

const flagOf = (...option) => checked(fromCommander(new Command("t").option(...option))).command("").flags[0];
const cycle = {};
cycle.self = cycle;

test.each([
  ["a secret variable", "--header", "Bearer hunter2hunter2"],
  ["any long variable", "--url", "pg://u:pw@db/x"],
  ["the variable of its own name", "--port", 4000],
  ["a flag that is named as a secret", "--api-key", "abc"],
  ["a secret field", "--login", { user: "a", password: "b" }],
  ["the working folder", "--dir", process.cwd()],
  ["a file in the home folder", "--files", [join(homedir(), ".ship")]],
  ["the clock", "--at", Date.now()],
  ["the calendar", "--log", `run-${new Date().toISOString()}.log`],
  ["no JSON", "--since", new Date()],
  ["a number that JSON lacks", "--max", Number.POSITIVE_INFINITY],
  ["a cycle", "--tree", cycle],
])("a default is left out if it is from %s", (_, name, value) => {
  expect(flagOf(`${name} <value>`, "Text", value)).not.toHaveProperty("default");
});

test.each([
  ["production"],
  ["2001-02-03"],
  ["/etc/ship.conf"],
  ["./dist"],
  [0],
  [""],
  [false],
  [["a", 1]],
  [{ a: null }],
])("the default %j is kept", (value) => expect(flagOf("--with <value>", "Text", value).default).toEqual(value));

test("text loses its colours, secrets and this machine's folders", () => {
  const text = `\x1b[1mReads\x1b[22m ${join(process.cwd(), "a")} with hunter2hunter2`;
  expect(flagOf("--x", text).description).toBe("Reads ./a with [redacted]");
});
