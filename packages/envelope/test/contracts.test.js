import { CliError, fail, formatOutcome, readEnvelope, spec1Contract, succeed, UsageError } from "@rungrad/envelope";
import { describe, expect, test } from "vitest";

const refusal = (code, options) => fail("go", new CliError("No.", { code, ...options }));

describe("the output contract", () => {
  test("a success is one line with its keys in order", () => {
    expect(formatOutcome(succeed("item list", { b: 1, a: 2 }, { meta: { id: 1 } }), { json: true })).toEqual({
      stdout: '{"ok":true,"command":"item list","result":{"b":1,"a":2},"meta":{"id":1}}\n',
      stderr: "",
      exitCode: 0,
    });
  });

  test("a failure has hint and details only if there are any", () => {
    const json = (outcome) => formatOutcome(outcome, { json: true }).stdout;
    expect(json(refusal("full"))).toBe('{"ok":false,"command":"go","error":{"code":"full","message":"No."}}\n');
    expect(json(refusal("full", { hint: "H", details: [1] }))).toContain('"message":"No.","hint":"H","details":[1]}');
  });

  test("as text, a failure is on stderr", () => {
    const reply = formatOutcome(refusal("full", { hint: "Do\u001b", details: 1, explanation: "Why" }), { json: false });
    expect(reply).toEqual({ stdout: "", stderr: "error: No.\nWhy\nhint: Do\\u001b\n", exitCode: 1 });
  });

  test("a result that JSON cannot hold is internal, and says that the command ran", () => {
    expect(succeed("go", [Number.NaN]).error).toEqual({
      code: "internal",
      message: expect.stringMatching(/command ran.*result\[0\]/),
    });
  });

  const hostile = new Proxy({}, { get: () => JSON.parse("{") });
  test.each([["text"], [null], [undefined], [Symbol("s")], [{ status: 1 }], [Object.create(null)], [new Error("")]])(
    "any thrown value is an internal failure with a message: %#",
    (thrown) => expect(fail("go", thrown).error).toEqual({ code: "internal", message: expect.stringMatching(/\w/) }),
  );
  test("so is one that throws when it is looked at", () => expect(fail("go", hostile).error.code).toBe("internal"));
});

test.each([
  [refusal("usage"), 2, 1],
  [refusal("ambiguous"), 2, 1],
  [refusal("confirmation_required"), 2, 1],
  [fail("go", new UsageError("No.", { code: "own" })), 2, 1],
  [refusal("upstream"), 1, 2],
  [refusal("constructor"), 1, 2],
  [refusal("unauthenticated"), 1, 3],
  [refusal("forbidden"), 1, 4],
  [refusal("not_found"), 1, 5],
  [refusal("rate_limited"), 1, 6],
])("$0.error.code exits $1, or $2 under rungrad-spec/1", (outcome, standard, spec1) => {
  expect(formatOutcome(outcome, { json: false }).exitCode).toBe(standard);
  expect(formatOutcome(outcome, { json: false, contract: spec1Contract }).exitCode).toBe(spec1);
});

test("rungrad-spec/1 prints the bare result, and a failure on stderr", () => {
  const reply = (outcome) => formatOutcome(outcome, { json: true, contract: spec1Contract });
  expect(reply(succeed("go", { a: 1 })).stdout).toBe('{\n  "a": 1\n}\n');
  expect(JSON.parse(reply(succeed("go", 1, { meta: { id: 2 } })).stdout)).toEqual({ data: 1, meta: { id: 2 } });
  const { stdout, stderr } = reply(refusal("not_found"));
  expect([stdout, JSON.parse(stderr)]).toEqual(["", { error: "No.", exit_code: 5, code: "not_found" }]);
});

describe("readEnvelope", () => {
  test("keeps a large integer, and takes a BOM and CRLF", () => {
    expect(readEnvelope('\uFEFF{"ok":true,"command":"a","result":[9007199254740993,1.5]}\r\n', 0).result).toEqual([
      9007199254740993n,
      1.5,
    ]);
  });

  test.each([
    ["", "empty"],
    ["noise\n{}", "more than one line"],
    ["{", "not JSON"],
    ["null", '"ok"'],
    ['{"ok":true,"command":null,"result":1}', '"command"'],
    ['{"ok":true,"command":"a"}', '"result"'],
    ['{"ok":false,"command":null,"error":null}', '"error"'],
    ['{"ok":true,"command":"a","result":1}', "exit code is 1"],
  ])("refuses %j", (text, reason) => {
    expect(() => readEnvelope(text, 1)).toThrow(reason);
  });
});
