import { CliError, createRedactor, fail, succeed } from "@rungrad/envelope";
import fc from "fast-check";
import { expect, test } from "vitest";
import { holdsFor, propertyTimeout } from "../../../test/support/properties.js";

const secret = ' p"a/ss w\\örd+1\n';
const trimmed = secret.trim();

test.each([
  ["as given", secret],
  ["trimmed", trimmed],
  ["JSON-escaped", JSON.stringify(trimmed).slice(1, -1)],
  ["URL-encoded", encodeURIComponent(secret)],
  ["form-encoded", new URLSearchParams({ k: trimmed }).toString().slice(2)],
])("replaces a secret %s", (_, form) => {
  expect(createRedactor([secret]).redact(`<${form}>`)).toBe("<[redacted]>");
});

test("leaves no part of secrets that overlap", () => {
  expect(createRedactor(["abcdef", "defghi"]).redact("-abcdefghi-")).toBe("-[redacted]-");
});

test("replaces a very short secret only as a word, and a blank one not at all", () => {
  expect(createRedactor(["t", " "]).redact("token t")).toBe("token [redacted]");
});

test("replaces each line of a private key", () => {
  const line = "MIIEvQIBADANBgkqhkiG9w0BAQEFAASC";
  expect(createRedactor([`BEGIN\r\n${line}\r\nEND`]).redact(`'${line}\\n' +`)).toBe("'[redacted]\\n' +");
});

test("says how much of a stream's end could start a secret", () => {
  const { unfinished } = createRedactor(["hunter2"]);
  expect([unfinished("is hunt"), unfinished("h"), unfinished("hunted")]).toEqual([4, 1, 0]);
});

test.each([
  ["test", { name: "latest-contest", testing: "tests", test: "testé" }],
  ["1234", { id: 91234, pin: 1234, text: "91234 0.1234 1234.5", 1234: 1 }],
])("the short secret %s leaves other words, numbers and keys of data alone", (short, data) => {
  expect(succeed("go", data, { redactor: createRedactor([short]) })).toEqual({ ok: true, command: "go", result: data });
});

test.each(["test", "a test.", "?key=test&a", "Bearer%20test", "one\\ntest", "密码test是"])(
  "a short secret that stands as a word in %j is replaced, with a warning",
  (text) => {
    expect(succeed("go", text, { redactor: createRedactor(["test"]) })).toMatchObject({
      result: text.replace("test", "[redacted]"),
      warnings: [{ code: "redacted" }],
    });
  },
);

test("a message loses a short secret even inside a word, and a hint and details do not", () => {
  const error = new CliError("latest", { code: "test", hint: "latest test", details: ["latest", "test"] });
  expect(fail("test", error, { redactor: createRedactor(["test"]) })).toMatchObject({
    command: "test",
    error: { code: "test", message: "la[redacted]", hint: "latest [redacted]", details: ["latest", "[redacted]"] },
    warnings: [{ code: "redacted" }],
  });
});

test("a long secret is replaced inside words, keys and numbers, and no entry is lost", () => {
  const [one, two] = ["1234567890123456", "abcdefghijklmnop"];
  const data = { [one]: 1, [two]: 2, pin: Number(one), text: `x${two}x` };
  expect(succeed("go", data, { redactor: createRedactor([one, two]) }).result).toEqual({
    "[redacted]": 1,
    "[redacted] 1": 2,
    pin: "[redacted]",
    text: "x[redacted]x",
  });
});

test("many secrets are found as surely as a few, whole or cut between two pieces", {
  timeout: propertyTimeout,
}, async () => {
  const word = fc.string({ unit: fc.constantFrom(..."ab1"), minLength: 4, maxLength: 24 });
  await holdsFor(fc.tuple(fc.array(word, { minLength: 40, maxLength: 80 }), fc.nat(), fc.nat()), ([all, pick, at]) => {
    const { redact, unfinished } = createRedactor(all);
    const one = all[pick % all.length];
    expect(redact(`<${one}>`)).toMatch(/^<(\[redacted\])+>$/);
    const length = at % one.length;
    expect(unfinished(`<${one.slice(0, length)}`)).toBeGreaterThanOrEqual(length);
  });
});
