import { createRedactor, succeed } from "@rungrad/envelope";
import { expect, test } from "vitest";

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

test("reaches keys and numbers, loses no entry, and leaves the envelope's own words alone", () => {
  const redactor = createRedactor(["4321", "result", "other"]);
  expect(succeed("result", { pin: 4321, result: 1, other: 2 }, { redactor })).toMatchObject({
    command: "result",
    result: { pin: "[redacted]", "[redacted]": 1, "[redacted] 2": 2 },
  });
});
